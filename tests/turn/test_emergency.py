"""A standing emergency belongs to the session, and only the patient's own answer lifts it."""

import random

import pytest

from huizhen.clinic import Clinic
from huizhen.content.loader import Content
from tests.support.desk import Desk

CHEST_PAIN = "I have crushing chest pain"
SITE_FLAG = """
site:
  when: sore_throat
  reason: {en: The ward says so., zh: 病区规定。}
  advice: {en: Come in., zh: 请来院。}
"""
OPENINGS = [CHEST_PAIN, "我爸突然说话不清，半边身子没力气", "call 911", "I have a sore throat"]
MESSAGES = [
    "I feel sick and dizzy",
    "My wife is driving me, she has a cough",
    "I have a different problem",
    "a different problem: I have a runny nose",
    "never mind, stop",
    "it is for my mother",
    "my son has an itchy rash",
    "my son is worse",
    "I feel much better now",
    "sorry, I meant a mild headache",
    "no chest pain",
    "how is it going?",
    "thanks",
    "what is the capital of France?",
    "Can I take ibuprofen with aspirin?",
    "换个问题，我有点流鼻涕",
    "算了，不问了",
    "现在好多了",
    "不知道",
    "没错",
    "嗯",
    "sorry I meant 4.1",
    "no",
]


@pytest.fixture(scope="module")
def stricter(tmp_path_factory):
    """A site's content with a red flag of its own."""
    site = tmp_path_factory.mktemp("site")
    (site / "red_flags").mkdir()
    (site / "red_flags" / "site.yaml").write_text(SITE_FLAG)
    return Clinic(Content(site))


def stands(desk, events):
    assert events.kinds[0] == "warning"
    assert desk.current.highest_urgency == "emergency"


def options_that_lift(desk):
    request = desk.current.open_request
    return {request.option_id(o) for o in request.options if o.lifts} if request else set()


@pytest.mark.parametrize("seed", range(30))
def test_nothing_but_the_patients_answer_lifts_it(clinic, stricter, seed):
    """Each turn starts from the stored state, as it does after a restart."""
    dice, desk = random.Random(seed), Desk(stricter)
    stands(desk, desk.say(dice.choice(OPENINGS)))
    (told,) = desk.current.emergencies
    # "It is for my mother" can make it another person's, and "call 911" names nobody.
    whose = (
        {told.relation, "mother"} if desk.current.patient.who else {"self", "mother", "son", "wife"}
    )
    for _ in range(14):
        desk.clinic = dice.choice([clinic, stricter])
        if dice.random() < 0.15:
            desk.let_pass(days=dice.choice([0.1, 1, 30]))
        offered = [option["id"] for event in desk.events for option in event.get("options", [])]
        clicks = [id_ for id_ in offered if id_ not in options_that_lift(desk)]
        if dice.random() < 0.5:
            events = desk.say(option=dice.choice(clicks[-8:] if dice.random() < 0.7 else clicks))
        else:
            events = desk.say(dice.choice(MESSAGES))
        stands(desk, events)
        state = desk.current
        (standing,) = (one for one in state.emergencies if one.consultation == told.consultation)
        assert standing.relation in whose
        if state.started and (state.patient.who or "self") == standing.relation:
            assert state.triage.level == "emergency"
    assert desk.failures == []


def test_what_is_told_after_the_summary_joins_the_emergency(desk):
    desk.say(CHEST_PAIN)
    first = desk.current.id
    desk.click("handover")
    stands(desk, desk.say("I feel sick and dizzy"))
    assert (desk.current.id, desk.current.triage.level) == (first, "emergency")
    assert "dizziness" in desk.facts()


def test_another_persons_consultation_goes_on_beneath_the_warning(desk):
    desk.say(CHEST_PAIN)
    events = desk.say("My wife is driving me, she has a cough")
    stands(desk, events)
    assert events.of("question")
    assert desk.current.triage.level != "emergency"


@pytest.mark.parametrize("answer", ["yes", "seen"])
@pytest.mark.parametrize(
    "since", [None, "a different problem: I have a runny nose", "my son has a cough", "never mind"]
)
def test_the_patient_lifts_it_from_any_consultation(desk, since, answer):
    desk.say(CHEST_PAIN)
    if since:
        desk.say(since)
    assert "crushing chest" in desk.click("mistake").one("question")["text"]

    events = desk.click(answer)

    assert events.of("warning") == []
    assert events.of("question")
    assert desk.current.highest_urgency != "emergency"
    assert desk.let_pass(days=1).of("warning") == []


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "yes it was a mistake",
        "a doctor has seen to it",
        "I went to the ER and they treated me, it's over",
        "说错了",
        "已經看過醫生了，處理好了",
    ],
)
def test_the_answer_may_be_typed(desk, text):
    desk.say(CHEST_PAIN)
    desk.click("mistake")
    assert desk.say(text).of("warning") == []
    assert desk.current.emergencies == []


@pytest.mark.parametrize("text", ["没错", "嗯", "it's over", "sorry what", "看过医生了，还是疼"])
def test_an_unclear_answer_lifts_nothing_and_is_asked_again(desk, text):
    desk.say(CHEST_PAIN)
    asked = desk.click("mistake").one("question")
    events = desk.say(text)
    stands(desk, events)
    assert events.one("question")["request"] == asked["request"]


def test_correcting_one_value_leaves_the_other_grounds(desk):
    for text in (CHEST_PAIN, "my potassium is 7.1", "sorry I meant 4.1", "yes"):
        stands(desk, desk.say(text))


def test_above_anothers_consultation_the_warning_says_whose_it_is(desk):
    own = desk.say("my dad's face is drooping and he can't lift his arm").one("warning")["text"]
    events = desk.say("a different problem: I have a cough myself")
    assert events.one("warning")["text"] == f"For your father: {own}"


def test_each_persons_emergency_is_lifted_by_itself(desk):
    desk.say(CHEST_PAIN)
    assert len(desk.say("my son is having a seizure").of("warning")) == 2
    desk.click("mistake")
    stands(desk, desk.click("seen"))
    assert [one.relation for one in desk.current.emergencies] == ["self"]


@pytest.mark.parametrize(
    "text",
    [
        "This is an emergency, I need an ambulance",
        "call 911",
        "can you send an ambulance?",
        "救命！快叫救护车",
        "能幫我打120嗎",
        "I need emergency help",
        "can u call 911",
        "I don't know what's wrong call an ambulance",
        "I've had pain since yesterday call an ambulance",
        "AMBULANCE!!!",
        "help!!! somebody help",
        "救护车！快！",
        "救命啊",
        "救命能叫救护车吗",
        "ambulance, quick!",
        "快打幺二零",
    ],
)
def test_asking_for_an_ambulance_is_warned(desk, text):
    stands(desk, desk.say(text))


@pytest.mark.parametrize(
    "text",
    [
        "When should I call an ambulance?",
        "I have a cough, and I don't need an ambulance",
        "I have a cough, and my doctor said to call 999 if it gets worse",
        "They called an ambulance two weeks ago, and now I have a bruise",
        "my neighbour called 911 last month",
        "when I was a kid my mom had to call 911 for me",
        "can someone help me with my acne",
        "what is an emergency?",
        "how quickly should I call an ambulance?",
        "要不要马上叫救护车",
        "咳嗽要不要叫救护车",
        "有点咳嗽，不用叫救护车",
    ],
)
def test_speaking_of_an_ambulance_is_not(desk, text):
    assert desk.say(text).of("warning") == []
