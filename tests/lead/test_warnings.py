"""What a warning tells this patient to do, and whose numbers it gives."""

import pytest

from huizhen.clinic import Clinic
from huizhen.intake.alarms import screen_text
from tests.lead.conftest import said, tap_all
from tests.support.judges import usual_verdicts

AMBULANCE, HOSPITAL, PERSON = "Call an ambulance now", "Go to an emergency department", "Thank you"
CHEST, EYE = "crushing chest pain and sweating", "new floaters and flashes of light in my eye"


def warning(clinic, text):
    return screen_text(clinic, text).triage.warning


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        (CHEST, AMBULANCE),
        (EYE, HOSPITAL),
        (f"{EYE}, and my face is drooping", AMBULANCE),
        ("I want to kill myself", PERSON),
        ("I want to kill myself and I took an overdose", AMBULANCE),
    ],
)
def test_it_opens_with_the_help_that_is_needed_and_always_has_the_number(clinic, text, opening):
    shown = warning(clinic, text)
    assert opening in shown.splitlines()[0] and "911" in shown
    assert ("988" in shown) is ("kill" in text)


def test_first_aid_for_a_baby_comes_before_that_for_anyone(clinic):
    shown = warning(clinic, "my 3 week old baby has a fever and is very drowsy")
    assert "three months" in shown.splitlines()[1]


@pytest.mark.parametrize(
    ("timezone", "numbers"),
    [
        ("Europe/London", ["999"]),
        ("America/Los_Angeles", ["911"]),
        ("Australia/Sydney", ["000"]),
        ("UTC", ["120", "911", "999", "112"]),
        ("Africa/Lagos", ["120", "911", "999", "112"]),
        (None, ["120", "911", "999", "112"]),
    ],
)
def test_the_numbers_follow_the_patients_time_zone(clinic, timezone, numbers):
    assert [region.emergency for region in clinic.seen_from(timezone).regions] == numbers


def test_a_sites_own_region_holds_everywhere(clinic):
    site = Clinic(clinic.content, "CN").seen_from("Europe/London")
    assert [region.emergency for region in site.regions] == ["120"]


def test_the_receipt_the_event_and_the_lead_have_the_same_numbers(stack, model):
    patient = stack.patient()
    receipt = patient.post(CHEST, timezone="Europe/London").json()
    patient.wait(receipt["id"])
    assert "999" in receipt["warning"] and "911" not in receipt["warning"]
    assert patient.events.one("warning")["text"] == receipt["warning"]
    assert model.calls_of("lead")[0].parts["numbers"][0] == "999 (United Kingdom)"


@pytest.mark.parametrize(("needs", "opening"), [(None, AMBULANCE), ("hospital", HOSPITAL)])
def test_the_lead_says_what_its_own_emergency_needs(desk, lead, needs, opening):
    lead.then(urgency="emergency", because="like a vice", needs=needs, next="answer")
    assert opening in desk.say("something has me like a vice").one("warning")["text"]


@pytest.mark.parametrize(
    ("text", "head", "opening"),
    [
        (f"now I have {CHEST}", {}, AMBULANCE),
        ("I am coming apart", {"because": "coming apart", "needs": "ambulance"}, AMBULANCE),
        ("I am coming apart", {"because": "coming apart"}, HOSPITAL),
    ],
)
def test_a_standing_warning_turns_to_the_ambulance_when_that_is_needed(
    desk, lead, text, head, opening
):
    assert HOSPITAL in desk.say(EYE).one("warning")["text"]
    lead.then(urgency="emergency", next="answer", **head)
    assert opening in desk.say(text).of("warning")[-1]["text"]


def test_a_relatives_history_beside_the_patients_own_gets_only_a_check(clinic):
    text = "49岁，男。两年没体检，血压记不清了。父亲有高血压，60岁脑梗。老婆说我打呼噜会憋气。"
    alarm = screen_text(clinic, text, model_reads=True, aside=True)
    assert alarm.check and not alarm.triage.warning


@pytest.mark.parametrize(
    ("text", "warns"),
    [("呼吸大概30次", False), ("呼吸30次，嘴唇发紫", True), ("呼吸80次", True), ("血氧80%", True)],
)
def test_a_reading_that_suits_a_small_child_is_no_warning_in_mid_conversation(clinic, text, warns):
    alarm = screen_text(clinic, text, model_reads=True, aside=True)
    assert bool(alarm.triage.warning) is warns
    assert warns or "成年人" in alarm.check


@pytest.mark.parametrize(("who", "checked"), [("儿子两岁", False), ("我45岁", True)])
def test_the_worker_judges_that_reading_by_the_age_that_it_knows(desk, lead, who, checked):
    desk.say(f"{who}，咳嗽五天了")
    lead.then(right=[], next="answer")
    assert bool(tap_all(desk, "no", text="呼吸大概30次").of("check")) is checked


def lift(desk, text):
    (request,) = desk.current.open_requests
    return desk.say(text, options=[request.option_id(request.options[1])])


def test_words_sent_with_the_lifting_of_a_warning_are_no_longer_under_it(desk, lead):
    lead.then(urgency="emergency", mistaken=True, next="answer")
    desk.say(CHEST)
    lead.then(right=[], next="answer")
    lift(desk, "that was a line from my play")
    assert lead.prompts[-1]["lowest_urgency"][0] != "emergency" and "ask" in lead.prompts[-1]["may"]


def test_in_a_crisis_the_question_is_whether_they_are_safe(desk, lead):
    lead.then(urgency="emergency", mistaken=True, next="answer")
    question = desk.say("I want to kill myself").one("question")
    assert "safe" in question["text"] and "misread" not in str(question)
    assert not lift(desk, "it passes").of("warning")


def test_what_was_told_under_a_misread_warning_rejoins_the_case_that_it_broke_off(desk, lead):
    desk.say("I have had a cough for a week")
    first = desk.current.id
    lead.then(urgency="emergency", mistaken=True, next="answer")
    desk.say("my father is having a stroke now, I smoke ten a day")
    assert desk.current.id != first
    lead.then(resume=first).then("I see.", right=[], next="answer")
    events = lift(desk, "I meant that he had one")
    assert desk.current.id == first and not desk.current.control.shelf
    assert "ten a day" in str(lead.prompts[-1]["conversation"]) and said(events) == "I see."


def test_a_warning_that_the_lead_did_not_expect_is_followed_by_its_words(desk, lead):
    told = {"right": [], "facts": [{"concept": "facial_droop", "quote": "melted"}], "next": "panel"}
    lead.then(**told).then(**told).then("Please call now.", urgency="emergency", next="answer")
    events = desk.say("my reflection has melted")
    assert events.kinds.count("warning") == 1 and said(events) == "Please call now."
    assert events.kinds[-1] == "done"


def test_a_reason_is_given_once_for_sentences_that_go_together(desk, lead):
    lead.then("See a.com/x first. Then see https://b.com too. Rest.", right=[], next="answer")
    words = said(desk.say("what is a bruise?"))
    assert words.count("left out") == 1 and ".com" not in words and words.endswith("Rest.")


def test_a_crisis_told_with_answers_stays_in_its_consultation(desk, lead):
    lead.then(next="ask", ask=[{"text": "Any dark thoughts?", "options": ["Yes", "No"]}])
    desk.say("I wake at three every night")
    before, yes = desk.current.id, desk.question["options"][0]["id"]
    events = desk.say(
        "I have saved up pills to kill myself. Do not tell my daughter", options=[yes]
    )
    assert events.of("warning") and desk.current.id == before and not desk.current.control.shelf


def test_a_warning_keeps_its_words_once_the_lead_has_spoken(desk, lead):
    lead.then(next="ask", ask=[{"text": "Since when?", "options": ["Today"]}])
    desk.say("my back hurts")
    lead.then(urgency="emergency", because="crushing chest pain", next="answer")
    desk.say("now I have crushing chest pain and I am sweating")
    desk.say("can I drive?")
    assert len({event["text"] for event in desk.events.of("warning")}) == 1


def test_in_a_crisis_the_doctor_may_be_tomorrows(desk, lead):
    words = "Stay with your sister tonight. Tomorrow, see a doctor with her."
    lead.then(words, urgency="emergency", because="kill myself", needs="person", next="answer")
    floors = []
    desk.judge = lambda parts: floors.extend(parts["lowest_urgency"]) or usual_verdicts(parts)
    desk.say("I keep thinking that I want to kill myself")
    desk.let_pass(seconds=1)
    assert set(floors) == {"urgent"}
    assert "Tomorrow, see a doctor" in desk.events.of("answer")[-1]["text"]


@pytest.mark.parametrize("aside", [False, True])
def test_the_crisis_line_for_a_wish_to_die_waits_for_no_model(clinic, aside):
    def check(text):
        return screen_text(clinic, text, model_reads=True, aside=aside).check

    assert "988" in check("everyone would get on fine without me")
    assert "988" in check("sometimes wish i wouldn't wake up, but no plan")
    assert check("this diet is hopeless") is None
