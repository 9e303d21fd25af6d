"""A message that points at one fact corrects that fact, and no other."""

import pytest

from huizhen.intake.understanding import understand
from huizhen.state.inbox import Amendment, Message


def known(desk, concept):
    return [fact for fact in desk.current.patient.known if fact.concept == concept]


def amend(desk, concept, text="", status=None):
    return desk.say(text, amend=Amendment(fact=known(desk, concept)[0].id, status=status))


def test_a_status_changes_without_a_question(desk):
    desk.say("I have a cough and a fever")
    amend(desk, "fever", status="absent")
    assert [desk.facts()[name]["status"] for name in ("fever", "cough")] == ["absent", "present"]
    assert desk.current.open_request.slot != "confirm"


@pytest.mark.parametrize(
    ("opening", "concept", "text", "value"),
    [
        ("I am 30 years old and have a cough", "age", "52", 52),
        ("咳嗽两天", "duration", "五天", 5),
        ("cough, temperature 37.2", "temperature", "101.3 F", 38.5),
    ],
)
def test_text_is_read_as_the_new_value(desk, opening, concept, text, value):
    desk.say(opening)
    before = known(desk, concept)[0]
    amend(desk, concept, text)
    assert [(fact.value, fact.of) for fact in known(desk, concept)] == [(value, before.of)]


def test_a_fever_goes_with_the_reading_that_showed_it(desk):
    desk.say("cough, temperature 39")
    amend(desk, "temperature", "37")
    assert "fever" not in desk.facts()


def test_sex_is_corrected_by_the_other(desk):
    desk.say("I am a man with a cough")
    amend(desk, "male", "female")
    assert desk.facts().keys() & {"male", "female"} == {"female"}


@pytest.mark.parametrize(
    ("change", "left"),
    [
        ({"text": "codeine"}, ["allergic to ibuprofen", "codeine"]),
        ({"status": "absent"}, ["allergic to ibuprofen"]),
    ],
)
def test_other_allergies_stay(desk, change, left):
    desk.say("I have a cough. I am allergic to penicillin. I am allergic to ibuprofen.")
    amend(desk, "drug_allergy", **change)
    assert [fact.quote for fact in known(desk, "drug_allergy")] == left
    assert "opioid" not in desk.facts()


def test_a_medicine_takes_its_class_with_it_and_the_others_stay(desk):
    desk.say("I have a cough. I take warfarin. I take metformin.")
    amend(desk, "takes_medicines", "bisoprolol")
    assert [f.quote for f in known(desk, "takes_medicines")] == ["take metformin", "bisoprolol"]
    classes = desk.facts().keys() & {"anticoagulant", "metformin", "beta_blocker"}
    assert classes == {"metformin", "beta_blocker"}


def test_an_unknown_or_superseded_fact_is_an_error(desk):
    desk.say("I am 30 years old and have a cough")
    old = known(desk, "age")[0].id
    amend(desk, "age", "31")
    before = desk.current.patient.facts
    for id_ in (old, "f999"):
        events = desk.say("40", amend=Amendment(fact=id_))
        assert "Nothing was changed" in events.one("error")["text"] and "done" in events.kinds
    assert desk.current.patient.facts == before


def test_text_that_is_no_value_is_an_error(desk):
    desk.say("I am 30 years old and have a cough")
    assert "could not read" in amend(desk, "age", "blue").one("error")["text"]
    assert desk.facts()["age"]["value"] == 30


@pytest.mark.parametrize(("choice", "value"), [("yes", 37.5), ("no", 41.5)])
def test_lifting_an_emergency_is_confirmed_first(desk, choice, value):
    desk.say("my temperature is 41.5")
    amend(desk, "temperature", "37.5")
    assert (desk.current.triage.level, desk.current.open_request.slot) == ("emergency", "confirm")
    desk.click(choice)
    assert [fact.value for fact in known(desk, "temperature")] == [value]
    assert (desk.current.triage.level == "emergency") == (choice == "no")


@pytest.mark.parametrize("text", ["41.5", "I have crushing chest pain and I'm sweating"])
def test_an_amendment_can_raise_an_emergency(desk, text):
    desk.say("cough, temperature 37.5")
    assert "warning" in amend(desk, "temperature", text).kinds


def test_it_leaves_nothing_for_a_model(desk):
    desk.say("I have a cough and am allergic to penicillin")
    amendment = Amendment(fact=known(desk, "drug_allergy")[0].id)
    message = Message(id="x", at=desk.now, text="that pink syrup from abroad", amend=amendment)
    assert understand(desk.clinic, desk.current, message).settled


def test_only_the_experts_who_read_allergies_run_again(desk):
    desk.say("I have a cough and am allergic to penicillin. I take amlodipine.")
    desk.finish()
    before = {expert.id: expert.launch for expert in desk.current.experts}
    assert "report" in amend(desk, "drug_allergy", "amlodipine").kinds
    again = {expert.id for expert in desk.current.experts if expert.launch != before[expert.id]}
    readers = {name for name in before if "allergy" in desk.clinic.roster.experts[name].reads}
    assert again == readers and "pharmacist" in again
    assert "allergic" in desk.section("medicines")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Sorry, I meant I'm allergic to aspirin", ["penicillin", "aspirin"]),
        ("Sorry, I forgot, I'm also allergic to aspirin", ["penicillin", "codeine", "aspirin"]),
        ("不好意思，忘了说，我还对阿司匹林过敏", ["penicillin", "codeine", "阿司匹林"]),
    ],
)
def test_a_typed_correction_takes_back_no_more_than_the_last_allergy(desk, text, kept):
    for message in ["I have a cough. I'm allergic to penicillin", "I'm allergic to codeine", text]:
        desk.say(message)
    quotes = [fact.quote for fact in desk.current.patient.known if fact.kind == "allergy"]
    assert all(name in quote for name, quote in zip(kept, quotes, strict=True))
