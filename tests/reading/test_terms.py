"""The term syntax, on a small vocabulary of its own."""

import pytest

from huizhen.clinical.vocabulary import Concept, Vocabulary
from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.reading.reader import Reader
from huizhen.text.parser import load_parser

CLASSES = """
pain: {en: [pain, hurt], zh: [痛, 疼]}
ignore: {en: [stroke of luck], zh: [笑死]}
"""
TERMS = {
    "chest_pain": ["chest ~ $pain", "胸痛", "胸口 .. $pain"],
    "arm_pain": ["arm ~ $pain"],
    "belly_pain": ["肚子 .. $pain"],
    "tight_chest": ["chest .. tight|tightness", "胸口闷"],
    "breathless": ["can't breathe", "喘不上气"],
    "blood_in_cough": ["cough .. up .. blood"],
    "poisoning": ["poisoning"],
    "food_poisoning": ["food poisoning"],
    "stroke": ["stroke"],
    "death": ["死"],
    "palpitations": ["palpitations"],
    "infection": ["infection"],
}


@pytest.fixture(scope="module")
def small_reader(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "word_classes.yaml").write_text(CLASSES, encoding="utf-8")
    concepts = {
        name: Concept(label={"en": name, "zh": name}, en=terms) for name, terms in TERMS.items()
    }
    return Reader(Content(site), Vocabulary(concepts))


@pytest.mark.parametrize(
    ("text", "concepts"),
    [
        ("CHEST PAINS", {"chest_pain"}),
        ("hurting in the chest", {"chest_pain"}),
        ("pain in my chest and left arm", {"chest_pain", "arm_pain"}),
        ("chest tightness and arm pain", {"tight_chest", "arm_pain"}),
        ("my chest is fine and my arm hurts", {"arm_pain"}),
        ("chest. pain", set()),
        ("chest freezer delivery men caused great pain", set()),
        ("coughed up some blood", {"blood_in_cough"}),
        ("blood coughed up", set()),
        ("cannot breathe", {"breathless"}),
        ("unable to breathe", {"breathless"}),
        ("couldn’t breathe", {"breathless"}),
        ("food poisoning", {"food_poisoning"}),
        ("a stroke of luck", set()),
        ("palpatations", {"palpitations"}),
        ("an injection", set()),
        ("胸好痛", {"chest_pain"}),
        ("胸口这里有点疼", {"chest_pain"}),
        ("胸口闷肚子疼", {"tight_chest", "belly_pain"}),
        ("喘不上氣", {"breathless"}),
        ("笑死", set()),
    ],
)
def test_matching(small_reader, text, concepts):
    facts = small_reader.read(text).facts
    assert {fact.concept for fact in facts if fact.status == "present"} == concepts


@pytest.mark.parametrize(
    ("term", "problem"),
    [
        ("chest .. ", "empty or malformed"),
        ("a|b|", "empty or malformed"),
        ("a .. b .. c ~ d", "more than 3 parts"),
        ("chest $pain", "join a word class"),
        ("chest .. $nonsense", "no word class named 'nonsense'"),
    ],
)
def test_a_bad_term_is_reported_with_its_line(tmp_path, term, problem):
    (tmp_path / "vocabulary").mkdir()
    text = f'odd:\n  label: {{en: odd, zh: odd}}\n  en: ["{term}"]\n'
    (tmp_path / "vocabulary" / "site.yaml").write_text(text, encoding="utf-8")
    content = Content(tmp_path)
    with pytest.raises(ContentError, match=rf"site\.yaml:3: .*{problem}"):
        Reader(content, Vocabulary.load(content))


def test_a_bad_language_file_is_reported_with_its_line(tmp_path):
    (tmp_path / "language" / "words").mkdir(parents=True)
    (tmp_path / "language" / "words" / "site.yaml").write_text("hedge:\n  en: [(may|might be]\n")
    with pytest.raises(ContentError, match=r"site\.yaml:2: .*write a choice"):
        Reader(Content(tmp_path), Vocabulary.load(Content()))


@pytest.mark.parametrize(
    ("word", "other"),
    [
        ("spotting", "spot"),
        ("severed", "severe"),
        ("guarding", "guard"),
        ("fainted", "faint"),
        ("choking", "choked"),
        ("teething", "teeth"),
        ("panting", "pants"),
        ("winded", "wind"),
        ("tripped", "trip"),
    ],
)
def test_stemming_keeps_different_words_apart(word, other):
    tokenizer = load_parser(Content()).tokenizer
    assert tokenizer.keys(word) != tokenizer.keys(other)
