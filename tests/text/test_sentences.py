import pytest
from hypothesis import given

from huizhen.text.sentences import clauses, ends_a_sentence, full_sentences, sentences
from tests.support.texts import seeded, texts


@pytest.mark.parametrize(
    ("cut", "marked"),
    [
        (sentences, "It is 38.5. |Why? |no idea; |none\n|at all"),
        (sentences, "Dr. Li said so, e.g. St. John's wort. |Take .5 of it"),
        (sentences, "他说：“头痛。”|发烧，咳嗽！|怎么办"),
        (sentences, "chest pain.|no fever"),
        (clauses, "Potassium 6,85, |platelets 150,000. |Fine"),
        (clauses, "发烧、咳嗽，|不吐。"),
        (full_sentences, "E. coli is common; see nih.gov for more. |Is it? |Yes"),
        (full_sentences, "1．太阳病；发热。|不恶寒；\n|名温病"),
    ],
)
def test_text_is_cut_at_the_marked_places(cut, marked):
    assert cut(marked.replace("|", "")) == marked.split("|")


def test_a_line_ends_a_sentence_only_at_a_full_stop():
    assert all(map(ends_a_sentence, ["Rest.", 'He said "rest!"', "多休息。”"]))
    assert not any(map(ends_a_sentence, ["", "Rest. Then", "Rest;", "Ask Dr.", "多休息，"]))


@pytest.mark.parametrize("cut", [sentences, full_sentences, clauses])
@seeded
@given(text=texts)
def test_the_pieces_join_back_to_the_text(cut, text):
    pieces = cut(text)
    assert "".join(pieces) == text
    assert all(pieces)
