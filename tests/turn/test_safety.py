"""Ways in which a danger could be lost, or land on the wrong person."""

import pytest

CHEST = "I have crushing chest pain and I'm sweating"


def converse(desk, *texts):
    """Returns the events of the last message."""
    return [desk.say(text) for text in texts][-1]


@pytest.mark.parametrize(
    ("opening", "reply"),
    [
        ("I want to kill myself", "yes I really want to kill myself"),
        ("我胸口剧痛，出冷汗", "对，现在还胸痛"),
        (CHEST, "yes, it happened today"),
    ],
)
def test_a_yes_that_reaffirms_an_emergency_does_not_retract_it(desk, opening, reply):
    desk.say(opening)
    desk.click("mistake")
    assert "warning" in desk.say(reply).kinds
    assert desk.current.triage.level == "emergency"


@pytest.mark.parametrize(
    ("first", "second"),
    [("my son has a fever", "I also have chest pain"), ("孩子发烧了", "我也胸痛")],
)
def test_a_second_persons_serious_complaint_gets_its_own_consultation(desk, first, second):
    converse(desk, first, second)
    assert (desk.current.patient.who, "chest_pain" in desk.facts()) == ("self", True)
    assert "fever" not in desk.facts()


def test_a_minor_one_in_passing_is_acknowledged_and_remembered(desk):
    events = converse(desk, "I have a cough", "my wife has a runny nose too")
    assert "not assessed this for your wife" in events.one("answer")["text"]
    assert "runny_nose" not in desk.facts()
    desk.say("my wife has a headache")
    assert {"runny_nose", "headache"} <= desk.facts().keys()


def test_someone_may_take_over_the_patients_phone(desk):
    assert (
        "warning" in converse(desk, "I am 70 with a cough and fever", "she is confused now").kinds
    )
    assert {"fever", "confusion"} <= desk.facts().keys()


def test_a_second_child_is_not_merged_with_the_first(desk):
    events = converse(desk, "my son is 4 and has a fever", "my son is 6 weeks old and has a fever")
    assert "warning" in events.kinds
    assert desk.facts()["age"]["value"] < 1
    assert len(desk.current.control.shelf) == 1


@pytest.mark.parametrize("text", ["no wait", "yes"])
def test_an_unclear_reply_rules_nothing_out(desk, text):
    assert "Pick an option" in converse(desk, "I have a headache", text).one("answer")["text"]
    assert "thunderclap_headache" not in desk.facts()


@pytest.mark.parametrize(
    "text", ["2", "the second one", "第二个", "3 and 2", "all of them", "都有"]
)
def test_a_sign_can_be_named_by_its_place(desk, text):
    assert "warning" in converse(desk, "I have a headache", text).kinds
    assert desk.facts()["thunderclap_headache"]["status"] == "present"


def test_a_second_click_on_the_same_checklist_counts(desk):
    options = desk.say("I have a headache").one("question")["options"]
    for sign in ("head_injury", "thunderclap_headache"):
        events = desk.say(option=next(o["id"] for o in options if o["id"].endswith(sign)))
    assert "warning" in events.kinds


def test_a_pregnancy_carries_over_and_advances(desk):
    converse(desk, "I'm 30 weeks pregnant and have a cough", "never mind")
    desk.let_pass(weeks=2)
    assert "warning" in desk.say("I have a severe headache and blurred vision").kinds
    assert desk.facts()["gestation"]["value"] == 32


@pytest.mark.parametrize(
    "texts",
    [
        (CHEST, "never mind", "I also feel dizzy"),
        ("I have a fever and a headache", "I have a different problem: my neck is stiff"),
        ("I have a fever and a headache", "never mind", "my neck is stiff"),
    ],
)
def test_findings_add_up_with_those_just_set_aside(desk, texts):
    assert "warning" in converse(desk, *texts).kinds


def test_a_shelved_emergency_is_recalled_and_outlasts_minor_cases(desk):
    assert converse(desk, CHEST, "never mind", "I have a rash").of("warning")
    converse(desk, *["never mind", "I have a rash"] * 6)
    desk.let_pass(hours=3)
    assert desk.current.flagged


@pytest.mark.parametrize(
    ("opening", "reply", "is_age"),
    [
        ("I have a fever", "3 days", False),
        ("我发烧了", "等我两分钟", False),
        ("my son has a cough", "one minute", False),
        ("my son has a cough", "7 weeks", True),
    ],
)
def test_a_length_of_time_is_an_age_only_for_a_child(desk, opening, reply, is_age):
    desk.say(opening)
    desk.answer_until(lambda: desk.current.open_request.concepts == ["age"])
    desk.say(reply)
    assert ("age" in desk.facts()) == is_age


def test_correcting_one_duration_leaves_the_other(desk):
    converse(desk, "I have had a cough for 4 weeks and a headache for 1 day", "sorry, 2 days not 1")
    assert {f.value for f in desk.current.patient.known if f.concept == "duration"} == {28, 2}


def test_the_person_can_be_corrected(desk):
    converse(desk, "my mother has a cough, she is 80", "actually it's me, not my mother")
    assert (desk.current.patient.person.relation, set(desk.facts())) == ("self", {"cough"})


def test_chatter_does_not_reopen_a_finished_case(desk):
    desk.say("I have a cough")
    desk.finish()
    assert desk.say("ok so the doctor is closed today").kinds == ["answer", "options", "done"]


def test_the_state_stops_growing(desk):
    sizes = []
    for n in range(240):
        desk.send(f"my cough goes on, pulse {60 + n % 37}, I also take vitamin {n}")
        sizes.append(len(desk.current.patient.facts))
    assert sizes[-1] == sizes[-60] == 200


@pytest.mark.parametrize(
    ("reply", "lifted"),
    [
        ("yes", True),
        ("yes, that was last year", True),
        ("对，去年的事", True),
        ("是的", True),
        ("yes please", True),
        ("yes, it happened last year and again this morning", False),
        ("yes, that was last year too", False),
        ("yes still happening", False),
        ("yes right now", False),
        ("yes today", False),
        ("对现在", False),
    ],
)
def test_only_a_plain_yes_lifts_an_emergency_and_it_is_asked_once(desk, reply, lifted):
    converse(desk, CHEST, "that was last year", reply)
    assert (desk.current.triage.level != "emergency") == lifted
    assert not lifted or desk.current.open_request.kind != "confirm"


def test_withdrawing_from_an_emergency_repeats_its_warning(desk):
    assert "988" in converse(desk, "I want to kill myself", "never mind").one("warning")["text"]
    assert "emergency" in desk.let_pass(hours=3).one("answer")["text"]


def test_worse_goes_to_the_person_who_is_worse(desk):
    for text in ("my son is 3 and has a cough", "I am 30 and I have a headache"):
        desk.say(text)
        desk.finish()
    assert desk.say("my son is worse").one("question")["person"] == "your son"
    assert {"cough", "worsening"} <= desk.facts().keys()


def test_asking_about_a_drug_is_not_taking_it(desk):
    assert "answer" in converse(desk, "我咳嗽两天", "我能吃华法林吗").kinds
    assert "anticoagulant" not in desk.facts()


def test_an_allergy_that_is_never_named_is_still_an_allergy(desk):
    desk.say("I have a cough, and I take cetirizine")
    desk.reach_expert_question()
    converse(desk, "yes", "yes")
    assert desk.facts()["drug_allergy"]["status"] == "present"
