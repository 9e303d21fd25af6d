"""Why a consultation waits, and what each repair does to it, on the graph in memory."""

from dataclasses import replace
from datetime import timedelta

import pytest

from huizhen.errors import InputError
from huizhen.operations.diagnosis import Diagnosis, PendingActivity, ServiceStatus, WorkflowStatus
from huizhen.operations.repairs import plan
from huizhen.operations.views import Panel
from huizhen.state.inbox import ExpertResult
from huizhen.state.waiting import next_due, wait_of
from huizhen.store.waits import SessionStatus
from huizhen.temporal.attributes import changes
from tests.support.dialogue import Events

HEADACHE = "I'm 30 and I have had a mild headache for two days, and I take cetirizine"
LONG = timedelta(minutes=6)


def start_panel(desk, text=HEADACHE):
    """Returns the message that starts the experts."""
    sent = desk.send(text)
    while not desk.current.running:
        sent = desk.send(option=desk.question["options"][0]["id"])
    return sent


def diagnose(desk, idle=timedelta(0), sightings=None, **scene):
    standing = SessionStatus("s", desk.current, since=desk.now - idle, last_turn_at=desk.now - idle)
    scene = ServiceStatus(desk.now, timedelta(minutes=5), **scene)
    return Diagnosis(standing, scene, Panel(desk.clinic, desk.current), sightings or {})


def why(diagnosis, language="en"):
    return diagnosis.overview(diagnosis.panel.clinic.voice(language)).why


def repair(desk, action, expert=None, **how):
    start = len(desk.events)
    desk.handle(plan(diagnose(desk, **how), action, expert, "op"))
    return Events(desk.events[start:])


def dones(desk):
    return [event["turn"] for event in desk.events.of("done")]


def fail_for_good(desk, name):
    for _ in range(2):
        desk.handle(ExpertResult(launch=desk.current.expert(name).launch, failed=True))


def test_waiting_for_a_patient_is_never_stuck(desk):
    desk.say(HEADACHE)
    diagnosis = diagnose(desk, timedelta(days=30), worker_up=False, temporal_up=False)
    assert not diagnosis.stuck
    assert "intake question" in why(diagnosis)


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ({"idle": LONG}, "Nothing has moved for over 300 s"),
        ({"worker_up": False}, "No worker is running"),
        ({"temporal_up": False}, "Temporal cannot be reached"),
        (
            {"sightings": {"s": WorkflowStatus(True, failing="KeyError")}},
            "keeps failing (KeyError)",
        ),
    ],
)
def test_work_that_cannot_move_is_stuck_and_says_why(desk, how, words):
    start_panel(desk)
    assert not diagnose(desk).stuck
    diagnosis = diagnose(desk, **how)
    assert diagnosis.stuck
    assert words in why(diagnosis)
    assert "正在等待" in why(diagnosis, "zh")


def test_a_timer_that_did_not_fire_is_stuck(desk):
    desk.say("crushing chest pain and sweating")
    desk.now = next_due(desk.current) + LONG
    assert diagnose(desk).stuck
    assert "reminder is due" in why(diagnose(desk))


def test_a_long_backlog_is_not_stuck_while_turns_are_made(desk):
    desk.say(HEADACHE)
    diagnosis = diagnose(desk)
    moving = replace(diagnosis.standing, unhandled=9, oldest_unhandled=desk.now - LONG)
    assert not replace(diagnosis, standing=moving).stuck
    assert replace(diagnosis, standing=replace(moving, last_turn_at=desk.now - LONG)).stuck


@pytest.mark.parametrize(
    "text", [HEADACHE, "I'm 30 and I have felt low and anxious for a month", "我胸口剧痛，出冷汗"]
)
def test_an_operator_sees_no_specialty_slot_or_urgency(desk, text):
    desk.say(text)
    desk.finish()
    state, panel = desk.current, Panel(desk.clinic, desk.current)
    seen = {
        e.launch: WorkflowStatus(True, pending=[PendingActivity("a", 2, True, "b")])
        for e in state.running
    }
    overview = diagnose(desk, LONG, seen).overview(desk.clinic.voice("en"))
    shown = "".join(
        v.model_dump_json() for v in [overview, *panel.views.values(), *panel.decisions()]
    )
    specialists = [e for e in state.experts if e.id not in ("general_practice", "pharmacist")]
    slots = [slot for decision in state.control.decisions for slot in decision.signals.missing]
    for secret in ["emergency", *(f'"{slot}"' for slot in slots)]:
        assert secret not in shown
    for expert in specialists:
        assert expert.id not in shown
        assert expert.name.zh not in shown


def test_only_what_changed_is_sent_to_temporal(desk):
    def changed(old):
        return {update.key.name for update in changes(old, wait_of(desk.current), desk.now)}

    desk.say(HEADACHE)
    assert len(changed(None)) == 5
    asked = wait_of(desk.current)
    assert changed(asked) == set()
    desk.say("how is it going?")
    assert changed(asked) == {"HuizhenNode"}


def test_a_skipped_expert_is_named_in_the_report_and_done_comes_once(desk):
    owed = start_panel(desk)
    name = desk.current.expert("neurology").name.en
    repair(desk, "skip", "specialist-1")
    desk.wait(owed)
    desk.finish()
    assert desk.experts()["neurology"]["outcome"] == "skipped"
    assert f"{name} did not finish" in desk.current.report.model_dump_json()
    assert dones(desk).count(owed) == 1


@pytest.mark.parametrize(
    ("text", "guard"),
    [(HEADACHE, "pharmacist"), ("我30岁，怕冷乏力三个月了，想用中医调理一下", "tcm_safety")],
)
def test_everyone_but_a_safety_expert_can_be_skipped(desk, text, guard):
    start_panel(desk, text)
    while not desk.current.concluded:
        views = Panel(desk.clinic, desk.current).views
        with pytest.raises(InputError, match="safety expert"):
            repair(desk, "skip", guard)
        if skippable := [view.id for view in views.values() if view.may_skip]:
            repair(desk, "skip", skippable[0])
        elif desk.current.running:
            desk.handle(desk.result_of(desk.current.running[0]))
        else:
            desk.send(option=desk.question["options"][0]["id"])
    assert desk.current.expert(guard).attempts > 0
    assert len(set(dones(desk))) == len(dones(desk))


def test_a_repair_that_waited_leaves_a_finished_expert_alone(desk):
    start_panel(desk)
    late = [plan(diagnose(desk), action, "specialist-1", "op") for action in ("skip", "retry")]
    desk.handle(desk.result_of(desk.current.expert("neurology")))
    finished = desk.current.expert("neurology")
    for action in late:
        desk.handle(action)
    assert desk.current.expert("neurology") == finished


def test_retry_leaves_working_experts_alone_unless_they_hang(desk):
    owed = start_panel(desk)
    launches = {expert.launch for expert in desk.current.running}
    repair(desk, "retry", worker_up=False)
    assert {expert.launch for expert in desk.current.running} == launches
    repair(desk, "retry", idle=LONG)
    assert len({expert.launch for expert in desk.current.running} - launches) == len(launches)
    desk.wait(owed)
    assert dones(desk).count(owed) == 1


def test_retry_after_the_report_redoes_only_what_failed(desk):
    owed = start_panel(desk)
    fail_for_good(desk, "neurology")
    desk.wait(owed)
    desk.finish()
    asked, given = len(desk.events.of("question")), dones(desk)
    assert wait_of(desk.current).degraded

    assert "looking again" in repair(desk, "retry").one("answer")["text"]
    while desk.current.running:
        desk.handle(desk.result_of(desk.current.running[0]))

    assert not wait_of(desk.current).degraded
    assert desk.experts()["general_practice"]["attempts"] == 1
    assert [report["turn"] for report in desk.events.of("report")][1:] == [None]
    assert (len(desk.events.of("question")), dones(desk)) == (asked, given)
    with pytest.raises(InputError, match="nothing to retry"):
        repair(desk, "retry")


def test_cancel_tells_the_patient_and_gives_the_owed_done(desk):
    start_panel(desk)
    owed = desk.send(option=desk.question["options"][0]["id"])
    events = repair(desk, "cancel")
    assert "have stopped this consultation" in events.of("answer")[0]["text"]
    assert events.one("done")["turn"] == owed
    assert not desk.current.running
    with pytest.raises(InputError, match="nothing to cancel"):
        repair(desk, "cancel")
    desk.click("restore")
    assert desk.finish()["event"] == "report"


def test_a_cancelled_emergency_warns_and_keeps_its_timer(desk):
    desk.say("crushing chest pain and sweating")
    due = next_due(desk.current)
    assert "warning" in repair(desk, "cancel").kinds
    assert next_due(desk.current) == due
    desk.let_pass(days=1)
    assert desk.current.flagged


def test_no_name_shows_an_emergency_or_its_reminder(desk):
    desk.say("crushing chest pain and sweating")
    desk.let_pass(days=1)
    assert desk.current.control.node == "remind"
    shown = f"{wait_of(desk.current).node} {diagnose(desk).panel.decisions()}"
    assert not [name for name in ("emergency", "remind", "timer") if name in shown]
