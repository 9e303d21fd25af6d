import pytest
from hypothesis import given

from huizhen.text.phrases import PhraseBook, Words
from huizhen.text.tokens import runs
from tests.support.texts import seeded, texts


def test_runs_are_words_and_stretches_of_chinese():
    assert runs("Crohn’s 腹瀉,B12_low") == ["crohn", "腹泻", "b12", "low"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Coughing", "coughs"), ("don't", "do not"), ("頭暈", "头晕"), ("x-ray", "X ray")],
)
def test_spellings_of_a_phrase_have_the_same_keys(parser, one, other):
    assert parser.tokenizer.keys(one) == parser.tokenizer.keys(other)


@seeded
@given(text=texts)
def test_tokens_lie_in_the_text_in_order(parser, text):
    tokens = parser.tokenizer.split(text)
    assert tokens.starts == sorted(tokens.starts)
    for key, start, end in zip(tokens.keys, tokens.starts, tokens.ends, strict=True):
        assert key
        assert 0 <= start < end <= len(text)


def test_the_longest_phrase_hides_those_that_it_overlaps():
    book = PhraseBook((name.split(), name) for name in ("chest", "chest pain", "pain"))
    keys = ["no", "chest", "pain"]
    assert [found[:2] for found in book.every(keys)] == [(1, 3), (1, 2), (2, 3)]
    assert book.longest(keys) == [(1, 3, ["chest pain"])]
    assert (book.at(keys, 0), book.at(keys, 1)) == (None, (3, "chest pain"))


def test_choices_are_spelled_out():
    assert list(Words(zh=["头(很|)痛"]).spelled_out()) == ["头很痛", "头痛"]


def test_a_chinese_phrase_may_not_take_part_of_a_word(parser):
    assert parser.parse("这个人参加了").cuts_a_word(2, 4)
    assert not parser.parse("我吃人参了").cuts_a_word(2, 4)
