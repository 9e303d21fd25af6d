"""Messages reach the medicine check, the record, lab reports and calculators."""

import json
from pathlib import Path

import pytest

from huizhen.intake.reception import receive
from huizhen.intake.triage import screen
from huizhen.report.formats import to_markdown
from huizhen.settings import load_settings
from huizhen.state.inbox import Message
from tests.turn.records import bundle

LINES = Path(__file__).with_name("tasks.txt").read_text().splitlines()
MESSAGES = [line.replace("\\n", "\n").split(" | ") for line in LINES]
VIGNETTES = Path(__file__).parents[3] / "shared/data/triage"


def understood(desk, text, files=()):
    message = Message(id="x", at=desk.now, text=text, attachments=list(files), after_turn=99)
    files = [file for file in desk.store.uploads.of(desk.name.owner) if file.id in files]
    return receive(desk.clinic, load_settings(), "s", desk.current, message, files)


def asked(desk):
    return [request.slot for request in desk.current.requests]


def report(desk):
    return to_markdown(desk.current.report, desk.clinic.voice("en"), "patient")


@pytest.mark.parametrize("when", ["first", "in an interview", "after a report"])
@pytest.mark.parametrize("mode", sorted({mode for mode, _ in MESSAGES}))
def test_a_message_gets_its_mode(desk, mode, when):
    files = [desk.upload(bundle())] if mode == "record" else []
    if when != "first":
        desk.say("I have had a runny nose for two days", attachments=files)
        files = []
    if when == "after a report":
        desk.finish()

    def mode_of(text):
        read = understood(desk, text, files)
        assert read.intent != "emergency", text
        return "general" if read.intent == "general" else "+".join(read.modes) or "symptoms"

    assert [text for wanted, text in MESSAGES if wanted == mode and mode_of(text) != mode] == []


@pytest.mark.skipif(not VIGNETTES.exists(), reason="needs the public vignettes")
def test_a_vignette_is_a_complaint_and_as_urgent_as_its_words(desk):
    for path in sorted(VIGNETTES.glob("*.jsonl")):
        for row in map(json.loads, path.read_text().splitlines()):
            read = understood(desk, row["text"])
            alone = screen(desk.clinic, desk.clinic.reader.read(row["text"]), "en").triage
            assert (read.intent == "emergency") == (alone.level == "emergency"), row["id"]
            assert read.concern is None or alone.level == "emergency", row["id"]


def test_an_unknown_medicine_is_reported_as_unchecked(desk):
    desk.say("I take warfarin and two Zorblax a day. Can I take ibuprofen?")
    desk.finish()
    assert "warfarin with ibuprofen (serious)" in desk.section("medicines").lower()
    assert any("Zorblax" in line and "not" in line for line in report(desk).splitlines())


def test_a_long_list_in_answer_is_checked_to_its_end(desk):
    desk.say("Can I take clarithromycin?")
    names = "amlodipine ramipril Zorblax metformin omeprazole cetirizine folic-acid simvastatin"
    desk.say(", ".join(f"{name} 10 mg every morning with food" for name in names.split()))
    desk.finish()
    assert "simvastatin with clarithromycin" in desk.section("medicines").lower()
    assert "Zorblax" in report(desk)


def test_a_question_about_a_pair_asks_only_for_allergies_and_takes_neither(desk):
    desk.say("Can I take ibuprofen with warfarin?")
    desk.finish()
    assert len(asked(desk)) == 1 and "allerg" in desk.question["text"]
    assert "(serious)" in desk.section("medicines")
    assert not {"takes_medicines", "nsaid"} & desk.facts().keys()


def test_my_medicine_is_taken_and_the_one_asked_about_is_not(desk):
    desk.say("Can I take ibuprofen with my warfarin?")
    assert "anticoagulant" in desk.facts() and "nsaid" not in desk.facts()


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("what is my BMI? I weigh 70 kg and am 175 cm tall", "22.9"),
        ("I'm 5'9\" and 190 lbs, what's my body mass index?", "28.1"),
        ("BMI for 82kg 1.80m", "25.3"),
        ("身高一米七五，体重140斤，体重指数多少", "22.9"),
        ("anion gap: Na 140, Cl 100, HCO3 24", "16 mmol/L"),
        ("corrected calcium if calcium is 2.0 mmol/L and albumin 28 g/L", "2.24"),
    ],
)
def test_a_calculator_asks_for_nothing_that_was_told(desk, text, result):
    desk.say(text)
    assert asked(desk) == []
    assert result in desk.section("scores")


@pytest.mark.parametrize(
    ("text", "word"), [("vitamin D 30", "unit"), ("帮我算一下BMI，身高165，体重60", "单位")]
)
def test_a_bare_value_gets_its_question(desk, text, word):
    desk.say(text)
    desk.finish()
    assert word in desk.question["text"]


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("I take digoxin 125", False),
        ("I take lithium 400 and magnesium 300", False),
        ("my potassium was 6.8 five years ago", False),
        ("I'm on digoxin and my digoxin level is 4.5 ng/mL", True),
        ("troponin T 450 ng/L", True),
        ("ALT 30 U/L, AST 28 U/L, sodium 140 mmol/L. I have crushing chest pain and sweat", True),
    ],
)
def test_only_a_real_danger_warns(desk, text, warns):
    assert ("warning" in desk.say(text).kinds) == warns


def test_a_result_asked_about_in_an_interview_is_answered_in_the_report(desk):
    desk.say("I have a runny nose")
    assert "in the report" in desk.say("TSH 6.8, is that high?").one("answer")["text"]
    desk.finish()
    assert "TSH 6.8 is high" in desk.section("labs")


@pytest.mark.parametrize(("pressure", "warns"), [("55/30", True), ("72/45", False)])
def test_an_infants_pressure_warns_at_the_laboratory_limit(desk, pressure, warns):
    events = desk.say(f"my baby is 6 months old and her blood pressure is {pressure}")
    assert ("warning" in events.kinds) == warns


@pytest.mark.parametrize(
    "texts",
    [
        ["calculate my BMI", "70 kg", "165 cm"],
        ["calculate my BMI", "70 kg, 165 cm"],
        ["I am 165 cm tall", "calculate my BMI", "70 kg"],
        ["Am I overweight? 165 cm, 70 kg"],
    ],
)
def test_a_calculator_takes_its_values_as_they_come(desk, texts):
    for text in texts:
        desk.say(text)
    assert desk.current.control.modes == ["calculate"] and "25.7" in desk.section("scores")


def test_a_request_to_calculate_keeps_its_age_and_sex(desk):
    assert (
        "Creatinine"
        in desk.say("calculate my eGFR, I am a 60 year old man").one("question")["text"]
    )
    assert "report" in desk.say("88 umol/L").kinds


@pytest.mark.parametrize(
    ("text", "concepts"),
    [
        ("I have a cough. 30 year old woman", {"cough", "age", "female"}),
        ("I have a cough. I caught it from a 30 year old woman", {"cough"}),
        ("三个月来胃脘胀满，嗳气", {"belching", "duration"}),
        ("咳嗽，没有过敏", {"cough", "drug_allergy"}),
    ],
)
def test_what_is_told_in_passing_is_kept(desk, text, concepts):
    desk.say(text)
    assert desk.facts().keys() == concepts
