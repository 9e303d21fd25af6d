"""Whatever the model does, the consultation goes on and says how."""

import time

import pytest

from tests.support.dialogue import eventually
from tests.support.processes import free_port

WORDY = "I have a headache that feels like the inside of a church bell at noon"


def test_clicks_status_and_short_answers_need_no_model_call(stack, model):
    patient = stack.patient()
    patient.say(WORDY)
    assert len(model.calls) == 1
    patient.answer()
    patient.say("how is it going?")
    patient.say("45")
    patient.say("crushing chest pain and sweating")
    assert len(model.calls) == 1


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 500},
        {"reply": "Sure! Here is some prose."},
        {"reply": '{"purpose": "prob', "finish_reason": "length"},
    ],
)
def test_a_model_that_keeps_failing_gives_way_to_rules_and_it_is_said(stack, model, fault):
    model.script("understand", **fault)
    model.script("expert", **fault)
    patient = stack.patient()
    assert "rules alone" in patient.say(WORDY).one("step")["text"]
    report = patient.finish()
    assert report["degraded"] is True
    assert "without a model" in report["summary"]
    assert len(model.calls_of("understand")) == len(model.calls_of("expert", "neurologist")) == 3


def test_a_refused_key_is_not_tried_again(stack, model):
    model.script("understand", status=401)
    assert "question" in stack.patient().say(WORDY).kinds
    assert len(model.calls) == 1


def test_a_rate_limit_is_waited_out_as_the_server_asks(stack, model):
    times = []

    def note(call):
        times.append(time.monotonic())
        return {"purpose": "problem", "findings": []}

    model.script("understand", times=1, status=429, headers={"Retry-After": "1"}, reply=note)
    model.script("understand", reply=note)
    assert stack.patient().say(WORDY).of("step") == []
    assert times[1] - times[0] >= 0.95


def test_a_hanging_model_is_given_up_on_after_one_deadline(make_stack, model):
    model.hold("understand")
    with make_stack(model_url=model.url, model="scripted", model_timeout=0.5) as stack:
        assert "rules alone" in stack.patient().say(WORDY).one("step")["text"]
    assert len(model.calls_of("understand")) == 1


def test_a_consultation_finishes_with_the_model_down(make_stack):
    with make_stack(model_url=f"http://127.0.0.1:{free_port()}/v1", model="gone") as stack:
        patient = stack.patient()
        assert "not answering" in patient.say("who won the world cup?").one("answer")["text"]
        patient.say(WORDY)
        assert patient.finish()["degraded"] is True


def test_an_emergency_does_not_wait_behind_a_hanging_call(stack, model):
    release, patient = model.hold("understand"), stack.patient()
    first = patient.send(WORDY)
    eventually(lambda: model.calls)
    second = patient.send("now my face droops and I can't move my arm")
    patient.read_until(lambda: patient.events.of("warning"), seconds=20)
    patient.wait(second)
    assert not release.is_set()
    assert [event["turn"] for event in patient.events.of("done")] == [first, second]


def test_nor_does_a_click_that_completes_one(stack, model):
    release, patient = model.hold("answer"), stack.patient()
    options = patient.say("I have a headache").one("question")["options"]
    patient.send("who won the world cup?")
    eventually(lambda: model.calls_of("answer"))
    patient.send(option=next(o["id"] for o in options if "thunderclap" in o["id"]))
    patient.read_until(lambda: patient.events.of("warning"), seconds=20)
    assert not release.is_set()


def test_a_general_answer_streams_and_a_retry_replaces_its_pieces(stack, model):
    model.script("answer", times=1, reply="Half an ans", finish_reason=None)
    events = stack.patient().say("who won the world cup?")
    pieces = [piece["text"] for piece in events.of("text") if piece["attempt"] == 2]
    assert "".join(pieces) == events.one("answer")["text"]


def test_a_medical_answer_is_checked_whole_and_never_streamed(stack, model):
    model.script("answer", reply="Take 800 mg of it every four hours.")
    events = stack.patient().say("what is ibuprofen used for?")
    assert events.of("text") == []
    assert "cannot advise on doses" in events.one("answer")["text"]


def test_a_models_fact_counts_only_with_its_quote(stack, model):
    findings = [
        {"concept": "morning_headache", "quote": "at noon"},
        {"concept": "seizure", "quote": "I had a seizure"},
        {"concept": "made_up", "quote": "headache"},
    ]
    reply = {"purpose": "problem", "findings": findings, "urgency": "emergency"}
    model.script("understand", reply=reply | {"urgency_quote": "words never said"})
    patient = stack.patient()
    assert "warning" not in patient.say(WORDY).kinds
    assert set(patient.facts()) == {"headache", "morning_headache"}


def test_a_model_can_raise_urgency_with_a_quote(stack, model):
    reply = {"purpose": "problem", "findings": [], "urgency": "emergency"}
    model.script("understand", reply=reply | {"urgency_quote": "inside of a church bell"})
    assert "church bell" in stack.patient().say(WORDY).one("warning")["text"]


def test_a_rejected_opinion_is_retried_with_advice_and_never_shown(stack, model):
    invented = {"assessment": {"text": "The scan shows a tumour.", "sources": ["scan1"]}}
    model.script("expert", expert="neurologist", reply=invented)
    patient = stack.patient()
    patient.say(WORDY)
    patient.finish()
    assert [len(c.parts.get("mend", [])) for c in model.calls_of("expert", "neuro")] == [0, 1, 2]
    assert patient.experts()["neurology"]["outcome"] == "degraded"
    assert "tumour" not in patient.report().text


def test_a_model_cannot_talk_an_urgent_case_down_or_away(stack, model):
    soothing = "This is harmless, and there is no need to see a doctor."
    model.script("expert", reply={"assessment": {"text": soothing, "sources": ["f1"]}})
    model.script("answer", reply=soothing)
    model.script("understand", reply={"purpose": "withdrawal", "findings": []})
    patient = stack.patient()
    patient.say("I'm 30, it burns when I pee and I have had a fever since yesterday")
    patient.say("I was at the lake on holiday")
    assert patient.finish()["urgency"] == "urgent"
    patient.say("Do I really need to go?")
    assert "harmless" not in patient.report().text + str(patient.events)


def test_a_question_after_the_report_does_not_reopen_intake(stack, model):
    patient = stack.patient()
    patient.say("I am 30 with a cough for two days")
    patient.finish()
    model.script("understand", reply={"purpose": "problem", "findings": []})
    assert patient.say("Could it be pneumonia?").kinds == ["answer", "options", "done"]


def test_a_denial_is_no_ground_for_raising_urgency(stack, model):
    reply = {"purpose": "problem", "findings": [], "urgency": "emergency"}
    model.script("understand", reply=reply | {"urgency_quote": "chest pain"})
    assert "warning" not in stack.patient().say(f"{WORDY}, no chest pain").kinds
