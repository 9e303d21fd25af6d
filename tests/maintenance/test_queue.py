"""A slow model makes a queue."""

from sqlalchemy import select

from huizhen.store import tables
from huizhen.temporal.history import ModelAccess
from tests.support.dialogue import eventually
from workflows.policies import model_call

STORY = "I'm 30 and have had a runny nose for two days"


def ready_for_the_panel(stack, questions):
    patient = stack.patient()
    patient.say(STORY)
    for _ in range(questions - 1):
        patient.answer()
    return patient


def test_experts_queue_while_an_emergency_and_a_click_go_straight_through(make_stack, model):
    with make_stack(model_url=model.url, model="scripted", model_concurrency=1) as stack:
        scout = stack.patient()
        scout.say(STORY)
        scout.finish()
        questions = len([q for q in scout.events.of("question") if not q["asked_by"]])
        queued = [ready_for_the_panel(stack, questions) for _ in range(3)]
        clicking = ready_for_the_panel(stack, 1)
        model.reset()
        release = model.hold("expert")

        sent = [one.send(option=one.question["options"][0]["id"]) for one in queued]
        eventually(lambda: model.calls and all(one.state()["experts"] for one in queued))
        assert stack.patient().say("I have crushing chest pain and I can't breathe").of("warning")
        assert clicking.answer().of("question")
        assert len(model.calls) == 1, "the only slot is still taken"

        release.set()
        for patient, message in zip(queued, sent, strict=True):
            patient.wait(message)
            assert patient.finish()["degraded"] is False
        with stack.store.database.read() as connection:
            assert set(connection.scalars(select(tables.model_calls.c.error))) == {None}


def test_time_in_the_queue_does_not_count_against_an_experts_call():
    limits = model_call(ModelAccess(task_queue="model", timeout=1), may_queue=True)
    assert limits.get("schedule_to_start_timeout") is None
    assert limits.get("schedule_to_close_timeout") is None
