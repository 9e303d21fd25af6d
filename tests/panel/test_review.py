"""Clinician sign-off."""

import pytest

from huizhen.settings import Policy
from huizhen.state.consultation import as_the_patient_sees
from tests.support.desk import Desk, under

HEADACHE = "I'm 30 and have had a mild headache for two days"
URGENT = "I'm 30, it burns when I pee and I have had a fever since yesterday"


def desk_with(clinic, review):
    return Desk(under(clinic, Policy(review=review)))


@pytest.fixture
def held(clinic):
    desk = desk_with(clinic, "all")
    desk.say(HEADACHE)
    assert desk.finish()["event"] == "review"
    yield desk
    assert desk.failures == []


def test_only_what_cannot_wait_reaches_the_patient(held):
    assert held.events.of("report") == []
    assert held.events.kinds[-1] == "done"
    assert "looked after at home" in held.last_reply()["text"]
    assert "stiff neck" in held.last_reply()["text"]
    seen = as_the_patient_sees(held.current, held.clinic.policy).model_dump_json()
    assert "Tension" in held.current.model_dump_json() and "Tension" not in seen
    assert "Tension" not in held.say("why do I have it?").one("answer")["text"]


@pytest.mark.parametrize(("text", "event"), [(HEADACHE, "report"), (URGENT, "review")])
def test_flagged_holds_only_the_cases_that_call_for_it(clinic, text, event):
    desk = desk_with(clinic, "flagged")
    desk.say(text)
    assert desk.finish()["event"] == event


def test_an_approval_releases_that_version(held):
    event = held.act().one("report")
    assert (event["status"], event["turn"]) == ("signed", None)
    assert held.current.report.sections == held.current.review.draft.sections
    assert held.act(by="another") == []
    assert held.current.report.signature.by == "dr"


def test_an_edit_is_recorded_with_its_author_and_what_it_removed_stays_out(held):
    before = held.current.review.draft.causes[0].name
    held.act(sections={"causes": ["Too little sleep."]})
    (act,) = held.current.review.log
    assert (act.by, act.edits[0].after) == ("dr", ["Too little sleep."])
    assert before in act.edits[0].before[0]
    assert before not in as_the_patient_sees(held.current, held.clinic.policy).model_dump_json()
    (claim,) = next(s.claims for s in held.current.report.sections if s.id == "causes")
    assert (claim.sources[0].kind, claim.sources[0].ref) == ("clinician", "dr")


def test_a_clinician_can_raise_the_urgency(held):
    assert (
        held.act(urgency="urgent", reason="I want to see this.").one("report")["urgency"]
        == "urgent"
    )
    assert "within 24 hours" in held.section("now") and "I want to see this." in held.section("now")
    assert held.current.review.status == "approved"


def test_a_question_goes_back_and_its_answer_makes_a_new_version(held):
    assert held.act("ask", question="How much coffee?").one("question")["source"] == "review"
    assert held.current.control.resume_node == "review"
    assert held.act(version=1) == []
    assert "review" in held.say("about six cups").kinds
    review = held.current.review
    assert (review.status, review.version) == ("waiting", 3)
    assert "six cups" in review.draft.model_dump_json()


@pytest.mark.parametrize("approved", [False, True])
def test_a_new_fact_voids_the_version(held, approved):
    if approved:
        held.act()
    held.say("I also have asthma")
    held.finish()
    assert held.current.report.status == "awaiting_review"
    assert held.act(version=1) == []
    assert "asthma" in held.current.review.draft.model_dump_json()
    assert held.act().one("report")["status"] == "signed"


def test_an_approval_outlasts_a_message_that_adds_nothing(held):
    held.act()
    held.say("thanks")
    held.say("I have a mild headache")
    assert held.current.report.status == "signed"


def test_an_emergency_never_waits(held):
    assert held.say("now my face droops and I can't move my arm").kinds[0] == "warning"
    assert held.current.review.status == "void"


def test_an_overdue_review_escalates_once(held):
    assert held.let_pass(hours=3) == []
    assert "overdue" in held.let_pass(hours=2).one("answer")["text"]
    assert held.current.review.escalated_at is not None
    assert held.let_pass(hours=12) == []


def test_a_consultation_that_was_set_aside_can_still_be_signed(held):
    first = held.current.id
    held.say("a different problem: my mother has a cough")
    question = held.current.open_request
    assert "Go back to it" in held.act(consultation=first).one("answer")["text"]
    assert held.current.open_request == question
    assert held.click("restore").one("report")["status"] == "signed"


def test_a_clinicians_own_consultation_is_not_held(clinic):
    desk = desk_with(clinic, "all")
    assert "report" in desk.say("TSH 8.2 mIU/L, 45 year old woman", by_clinician=True).kinds


def test_a_raised_urgency_keeps_the_clinicians_own_line_and_reaches_a_case_set_aside(held):
    first, draft = held.current.id, held.current.review.draft
    now = [*(claim.text for claim in draft.sections[0].claims), "Come at three."]
    held.say("never mind")
    events = held.act(consultation=first, urgency="urgent", reason="Why.", sections={"now": now})
    told = events.of("answer")[-1]["text"]
    assert "24 hours" in told and "Come at three." in told and "at home" not in told
    assert held.current.control.shelf[0].urgency == "urgent"


@pytest.mark.parametrize("review", ["off", "all"])
def test_no_report_stays_calmer_than_the_case(clinic, review):
    desk = desk_with(clinic, review)
    desk.say(HEADACHE)
    desk.finish()
    desk.say("now I have crushing chest pain and can't breathe")
    report = desk.current.report
    assert (report.urgency, report.status) == ("emergency", "outdated")
    assert "ambulance" in report.summary and "at home" not in report.model_dump_json()
    assert desk.click("handover").kinds[-1] == "done"
    assert desk.current.report.status != "outdated"
