"""Time is a signal: absence, silence, deadlines and check-ins."""

from datetime import timedelta

import pytest

from huizhen.report.deadlines import to_calendar
from huizhen.state.waiting import next_due

HEADACHE = "I'm 30 and I have had a mild headache for two days"
URGENT = "I'm 30, it burns when I pee and I have had a fever since yesterday"


def lines(desk, section):
    (found,) = (part for part in desk.current.report.sections if part.id == section)
    return " ".join(claim.text for claim in found.claims)


@pytest.mark.parametrize(("hours", "asked"), [(11, False), (13, True)])
def test_a_patient_who_was_away_is_asked_what_changed_and_the_answer_still_counts(
    desk, hours, asked
):
    desk.say(HEADACHE)
    desk.let_pass(hours=hours)
    assert (desk.answer().one("question")["kind"] == "change") == asked
    assert desk.facts()["thunderclap_headache"]["status"] == "absent"
    desk.finish()
    assert [question["kind"] for question in desk.events.of("question")].count("change") == asked


def test_the_time_away_adds_to_the_duration_and_can_raise_the_urgency(desk):
    desk.say(HEADACHE)
    desk.let_pass(days=30)
    desk.answer()
    desk.say("nothing has changed")
    assert desk.facts()["duration"]["value"] == 32
    assert desk.finish()["urgency"] == "routine"


def test_silence_after_an_urgent_finding_is_flagged_once_and_a_message_clears_it(desk):
    desk.say(URGENT)
    assert desk.let_pass(hours=1) == []
    reminder = desk.let_pass(days=5).one("answer")
    assert (reminder["turn"], desk.current.flagged) == (None, True)
    assert "clinician" not in reminder["text"]
    desk.answer()
    assert not desk.current.flagged


def test_silence_in_a_minor_case_is_not_flagged(desk):
    desk.say(HEADACHE)
    assert next_due(desk.current) is None


def test_an_urgent_case_keeps_its_timer_when_set_aside(desk):
    desk.say(URGENT)
    desk.say("never mind")
    assert "set aside" in desk.let_pass(hours=3).one("answer")["text"]
    assert desk.current.flagged


def test_deadlines_are_dated_in_the_patients_zone_and_a_revision_buys_no_time(desk):
    desk.say(URGENT, timezone="Asia/Shanghai")
    desk.finish()
    assert "Tuesday 2027-01-05 17:00 UTC+08:00" in lines(desk, "now")
    assert "At night" in lines(desk, "now")
    desk.let_pass(hours=3)
    desk.say("sorry, I am allergic to aspirin")
    assert "2027-01-05 17:00" in lines(desk, "now")


def test_the_calendar_holds_both_dates_and_no_complaint(desk):
    desk.say(HEADACHE)
    desk.finish()
    calendar = to_calendar(desk.current.report, "c1", desk.clinic.voice("zh"))
    assert "DTSTART:20270111T090000Z\r\n" in calendar
    assert "DTSTART:20270106T090000Z\r\n" in calendar
    assert "头痛" not in calendar


class TestCheckIn:
    @pytest.fixture
    def desk(self, desk):
        desk.say(HEADACHE)
        desk.finish()
        question = desk.let_pass(days=2).one("question")
        assert (question["kind"], question["turn"]) == ("check_in", None)
        return desk

    def test_left_unanswered_it_keeps_nothing_open(self, desk):
        assert (desk.current.concluded, next_due(desk.current)) == (True, None)

    @pytest.mark.parametrize("typed", [True, False])
    def test_better_ends_it(self, desk, typed):
        events = desk.say("much better") if typed else desk.click("better")
        assert not {"expert", "question", "report"} & set(events.kinds)
        assert (desk.current.open_request, next_due(desk.current)) == (None, None)

    @pytest.mark.parametrize("typed", [True, False])
    def test_worse_asks_for_the_danger_signs_again(self, desk, typed):
        desk.say("it's worse") if typed else desk.click("worse")
        assert "thunderclap_headache" in desk.current.open_request.concepts
        assert desk.finish()["urgency"] != "self_care"

    @pytest.mark.parametrize("text", ["better, no headache now", "the headache is gone"])
    def test_recovery_is_no_contradiction(self, desk, text):
        assert "good to hear" in str(desk.say(text))
        assert desk.current.open_request is None

    @pytest.mark.parametrize(
        "text", ["I don't feel any better", "it isn't getting better", "it hasn't got any worse"]
    )
    def test_neither_better_nor_worse_keeps_it_under_watch(self, desk, text):
        desk.say(text)
        assert (
            desk.finish()["event"],
            desk.facts().get("worsening", {}).get("status") == "present",
        ) == ("report", False)
        assert next_due(desk.current) is not None

    def test_denying_what_was_never_there_is_no_recovery(self, desk):
        assert "good to hear" not in str(desk.say("no fever"))

    def test_an_allergy_told_with_the_good_news_is_kept(self, desk):
        desk.say("better, but I am allergic to aspirin")
        assert desk.facts()["drug_allergy"]["status"] == "present"

    def test_self_care_does_not_go_on_past_its_date(self, desk):
        desk.let_pass(days=6)
        desk.click("same")
        assert desk.finish()["urgency"] == "routine"

    def test_another_problem_is_not_taken_for_its_answer(self, desk):
        desk.say("I twisted my ankle")
        assert "headache" not in desk.facts()


def test_worse_reopens_a_case_at_any_time(desk):
    desk.say("我30岁，轻微头痛两天")
    desk.finish()
    desk.now += timedelta(hours=1)
    assert "加重" in desk.say("更严重了").one("question")["text"]


def test_a_question_after_the_report_is_answered_from_it(desk):
    desk.say(HEADACHE)
    desk.finish()
    events = desk.say("what could be the cause of my headache?")
    assert "Tension" in events.one("answer")["text"]
    assert "expert" not in events.kinds


def test_a_check_in_still_comes_after_the_next_consultation_began(desk):
    desk.say(HEADACHE)
    desk.finish()
    desk.say("my son has a cough")
    assert "Headache" in desk.let_pass(days=3).one("answer")["text"]
    assert not desk.current.flagged
