import pytest
from hypothesis import given

from huizhen.text.folding import Folding, fold, fold_name, folded, is_han, normalize
from tests.support.texts import seeded, texts


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("頭痛發燒", "头痛发烧"),
        ("白朮 乾薑", "白术 干姜"),
        ("ＨｂＡ１ｃ", "hba1c"),
        ("Ménière’s", "meniere's"),
        ("5 µg, 5 μg", "5 ug, 5 ug"),
        ("war\u200bfa\u00adrin®", "warfarin"),
        ("10⁹/L", "10^9/l"),
        ("150\u202f000", "150000"),
        ("6，85mmol/L", "6,85mmol/l"),
        ("体温38，5天了", "体温38, 5天了"),
    ],
)
def test_ways_of_writing_fold_into_one(written, expected):
    assert fold(written) == expected


def test_normalizing_keeps_case_and_script():
    assert normalize("頭痛 ＨｂＡ１ｃ–７") == "頭痛 HbA1c-7"


def test_a_name_folds_alike_whatever_its_spacing():
    assert fold_name("St. John’s-Wort") == fold_name("st johns wort")


def test_further_variants_can_be_given():
    assert Folding({"冇": "没"})("冇發燒").text == "没发烧"


def test_only_chinese_characters_are_han():
    assert [is_han(text) for text in ("痛", "痛a", "a痛", "。", "")] == [True] * 2 + [False] * 3


def test_a_stretch_is_quoted_as_it_was_written():
    text = folded("5㎎\u200b 頭痛")
    start = text.text.index("头痛")
    assert (text.quote(1, 3), text.quote(start, start + 2)) == ("㎎", "頭痛")


@seeded
@given(texts)
def test_folding_twice_changes_nothing_more(text):
    assert fold(fold(text)) == fold(text)


@seeded
@given(texts)
def test_each_folded_character_knows_its_place(text):
    whole = folded(text)
    places = [whole.span(at, at + 1) for at in range(len(whole.text))]
    assert places == sorted(places)
    for character, (start, end) in zip(whole.text, places, strict=True):
        assert end == start + 1
        assert character in fold(text[start:end]) + "^ "  # these two are added beside digits
