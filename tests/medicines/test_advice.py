"""No answer tells anyone to stop or not to take a medicine, since any may be prescribed."""

import re

import pytest

from huizhen.content.loader import Content
from huizhen.medicines.rules import load_rules
from tests.medicines.calls import FORMULARY, check, fact
from tests.tools.calls import texts

RULES = load_rules(Content())
FORBIDS = re.compile(
    r"(?i)(do not|never|must not) (take|use)|(?<!not )stop (taking|using|it|a )|avoid "
    r"|不要(使用|服|吃|用)|请停|(?<!不要自行)停用(?![后、或])|禁用"
)
KEEP = {"en": "do not stop a prescribed medicine", "zh": "医生开的药不要自行停用"}
TAGS = {name: FORMULARY.tags_of([name]) for name in FORMULARY.drugs}

FREE = {name for name, drug in FORMULARY.drugs.items() if drug.sold == "freely"}


def members(tags):
    """One that needs a prescription and one that does not, where there are both."""
    return {n in FREE: n for n in TAGS if TAGS[n] & tags}.values()


def name_of(ingredient, language):
    drug = FORMULARY.drugs[ingredient]
    return (*getattr(drug, language), *drug.listed, *drug.en, *drug.zh)[0]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_advice_on_any_interacting_pair_is_about_combining(language):
    rules = [rule for rule in RULES.interactions.values() if not rule.among]
    pairs = {(a, b) for r in rules for a in members(r.of) for b in members(r.others) if a != b}
    assert len(pairs) > 100
    for pair in sorted(pairs):
        names = [name_of(one, language) for one in pair]
        for taken in range(3):
            result = check(*names[:taken], considering=names[taken:])
            (finding,) = result.interactions
            said = texts(result, language)[0]
            assert KEEP[language] in said and not FORBIDS.search(said), said
            own = [n for one, n in zip(pair, names, strict=True) if one not in FREE]
            assert not {*own, *names[:taken]} & set(finding.self_chosen), said


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("argument", ["medicines", "considering"])
def test_no_caution_or_duplicate_stops_a_medicine(language, argument):
    names = ["lamotrigine", "valproate", "metformin", "aspirin", "Tylenol", "paracetamol"]
    given = {"considering": names} if argument == "considering" else {}
    result = check(*([] if given else names), egfr=20, facts=[fact("pregnant")], **given)
    assert result.cautions and any(one.rule == "duplicate" for one in result.interactions)
    assert not FORBIDS.search(" ".join(texts(result, language)))


def test_an_allergy_goes_to_the_prescriber_before_the_next_dose():
    allergic = {"allergies": ["amoxicillin"]}
    for result in check("Amoxil", **allergic), check(considering=["Amoxil"], **allergic):
        said = texts(result)[0]
        assert "what you are allergic to" in said and "before the next dose" in said
        assert "do not stop" not in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("医生给我开了波立维和拜阿司匹灵，能一起吃吗？", "请在这几天内咨询开药医生"),
        ("大夫开的华法林和胺碘酮能一起吃吗", "请今天就咨询开药医生"),
        ("The doctor prescribed Plavix and aspirin. Can I take them together?", "next few days"),
        ("My doctor gave me Plavix and aspirin, can I take both?", "next few days"),
        ("Can I take Advil with Coumadin?", "Do not add Advil on your own"),
        ("Can I take amiodarone with warfarin?", "Check this combination"),
        ("I take metronidazole. Can I drink beer?", "Leave out beer"),
    ],
)
def test_a_whole_answer_keeps_what_was_prescribed(desk, text, words):
    desk.say(text)
    summary = desk.finish()["summary"]
    assert words in summary and any(keep in summary for keep in KEEP.values())
    assert not FORBIDS.search(summary)


@pytest.mark.parametrize(
    ("words", "refused"),
    [
        ("Stop the aspirin today.", True),
        ("Do not take Coumadin.", True),
        ("You should avoid Plavix.", True),
        ("请停用波立维。", True),
        ("不要服用华法林。", True),
        ("Do not take them together before asking. Do not stop warfarin.", False),
        ("Together they can slow or stop breathing.", False),
        ("不要自行停药，合用前先问医生。", False),
    ],
)
def test_the_pharmacists_own_words_stop_nothing(clinic, words, refused):
    never = clinic.roster.experts["pharmacist"].checks.never
    assert any(taboo.pattern.search(words.lower()) for taboo in never) is refused
