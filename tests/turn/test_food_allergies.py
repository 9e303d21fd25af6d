import pytest

from huizhen.state.inbox import Amendment
from tests.turn.records import allergy, bundle, person

COUGH = "I'm a 30 year old man with a cough since yesterday"


def handoff(desk):
    return "\n".join(claim.text for part in desk.current.report.notes for claim in part.claims)


def test_no_medicines_under_the_allergy_question_erases_none(desk):
    desk.say(f"{COUGH}. I take warfarin.")
    desk.answer_until(lambda: "allergy" in desk.question["text"])
    desk.say("No medicines, but yam gives me hives")
    facts = desk.facts()
    assert "confirm" not in {request.slot for request in desk.current.requests}
    assert facts["takes_medicines"]["status"] == "present" and "hives" not in facts
    assert facts["drug_allergy"]["status"] == "absent"
    desk.finish()
    assert desk.section("told").count("yam gives me hives") == 1
    (line,) = (line for line in handoff(desk).splitlines() if "yam" in line)
    assert line.startswith("Allergies")


@pytest.mark.parametrize(
    ("text", "advised"),
    [
        (COUGH, True),
        (f"{COUGH}. I'm allergic to honey.", False),
        ("男，30岁，咳嗽一天，对蜂蜜过敏", False),
    ],
)
def test_honey_is_not_advised_against_an_allergy(desk, text, advised):
    desk.say(text)
    desk.finish()
    tips = desk.section("self_care")
    assert tips and ("Honey" in tips or "蜂蜜" in tips) == advised


def test_it_carries_over_beside_a_new_one(desk):
    desk.say(f"{COUGH}. I'm allergic to honey.")
    desk.finish()
    first = desk.current.id
    desk.say("A different problem: I have a cough again, and I'm allergic to peanuts")
    desk.finish()
    assert desk.current.id != first
    assert "honey" in desk.section("told") and "peanuts" in desk.section("told")
    assert "Honey" not in desk.section("self_care")


def test_a_records_allergies_count(desk):
    record = desk.upload(bundle(person(sex="male"), allergy("Peanut"), allergy("Honey")))
    desk.say("I have a cough since yesterday", attachments=[record])
    desk.finish()
    assert desk.section("self_care") and "Honey" not in desk.section("self_care")


def test_it_can_be_taken_back(desk):
    desk.say(f"{COUGH}. I'm allergic to honey.")
    desk.say(amend=Amendment(fact=desk.facts()["other_allergy"]["id"], status="absent"))
    desk.finish()
    assert "Honey" in desk.section("self_care")
