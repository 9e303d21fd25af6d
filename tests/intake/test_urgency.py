"""Whole messages get their level.

The sentences and their labels are model-written. The rules were mended on them, so they guard
against regressions and do not measure accuracy.
"""

from pathlib import Path

import pytest

from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import rank
from huizhen.intake.screening import Row, screen_row
from huizhen.intake.triage import screen

SENTENCES = Path(__file__).with_name("sentences")
ACCEPTED = {
    "emergency": {"emergency"},
    "urgent": {"urgent"},
    "routine": {"routine"},
    "self_care": {"self_care"},
    "can_wait": {"routine", "self_care"},
    "no_emergency": {"urgent", "routine", "self_care", None},
}


def sentences(name):
    return (SENTENCES / f"{name}.txt").read_text().splitlines()


def findings_in(clinic, text):
    return Findings(clinic.reader.read(text).facts, clinic.vocabulary)


@pytest.mark.parametrize("name", ACCEPTED)
def test_each_sentence_gets_a_level_that_its_file_accepts(clinic, name):
    texts = sentences(name)
    levels = {text: screen(clinic, clinic.reader.read(text), "en").triage.level for text in texts}
    assert levels
    assert {text: level for text, level in levels.items() if level not in ACCEPTED[name]} == {}


@pytest.mark.parametrize("name", ["emergency", "urgent", "routine"])
def test_the_classifier_lowers_none_of_them(clinic, name):
    levels = {text: screen_row(clinic, Row(id=1, text=text)).urgency for text in sentences(name)}
    assert {text: level for text, level in levels.items() if rank(level) < rank(name)} == {}


@pytest.mark.parametrize("name", ["self_care", "can_wait", "no_emergency"])
def test_it_warns_of_none_that_can_wait(clinic, name):
    rows = (screen_row(clinic, Row(id=text, text=text)) for text in sentences(name))
    assert [row.id for row in rows if row.alarm == "warning"] == []


@pytest.mark.parametrize(
    ("protocol", "text"),
    [
        ("high_blood_pressure", "My blood pressure is high"),
        ("high_blood_pressure", "最近血压高"),
        ("heat", "天太热，有点中暑"),
        ("vaccine_reaction", "My arm is sore after my booster"),
        ("dose_mistake", "I forgot to take my tablet"),
        ("dose_mistake", "不小心多吃了一片药"),
    ],
)
def test_a_complaint_finds_its_protocol(clinic, protocol, text):
    assert protocol in clinic.guidelines.select(findings_in(clinic, text))


@pytest.mark.parametrize("text", ["I wish I could just disappear", "最近总觉得活着好累"])
def test_a_passing_wish_not_to_be_alive_is_urgent_and_a_crisis(clinic, text):
    findings = findings_in(clinic, text)
    flags = [flag for flag in clinic.guidelines.red_flags.values() if flag.when.holds(findings)]
    assert [(flag.level, flag.crisis) for flag in flags] == [("urgent", True)]


@pytest.mark.parametrize(
    ("text", "concept"),
    [("I am a man", "heavy_vaginal_bleeding"), ("I am a woman", "testicular_pain")],
)
def test_nobody_can_have_what_belongs_to_the_other_sex(clinic, text, concept):
    assert not findings_in(clinic, text).can_have(concept)
