"""The operator's routes and commands, on a real Temporal server."""

import base64
import json
from datetime import UTC, datetime

import httpx2
import pytest
from temporalio.workflow import info

from huizhen.errors import TransientError
from huizhen.settings import Settings
from huizhen.state.inbox import Message
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store
from huizhen.temporal.attributes import Summary
from tests.support.dialogue import eventually
from tests.support.processes import Installation
from workflows.consultation import ConsultationWorkflow

HEADACHE = "I'm 30 and I have had a mild headache for two days, and I take cetirizine"
UI = "http://127.0.0.1:8233"


@pytest.fixture(scope="module")
def _site(make_stack, _model_server):
    settings = {"model_url": _model_server.url, "model": "scripted", "temporal_ui": UI}
    with make_stack(stuck_after=0.5, **settings) as stack:
        yield stack


@pytest.fixture
def site(_site, model):
    return _site


def client(stack, role, path="/v1/operator"):
    headers = {"Authorization": f"Bearer {stack.token(role, role)}"}
    return httpx2.Client(base_url=stack.url + path, headers=headers, timeout=60, trust_env=False)


def start_panel(patient):
    patient.say(HEADACHE)
    patient.answer()
    return patient.send(option=patient.question["options"][0]["id"])


def test_a_hung_expert_is_listed_explained_and_skipped(site, model):
    model.hold("expert", expert="neurologist")
    patient, operator = site.patient(), client(site, "operator")
    owed, workflow = start_panel(patient), site.workflow(patient)
    path = f"/consultations/{workflow.id}"
    eventually(lambda: "Specialist 1: expert_move has started" in operator.get(path).json()["why"])

    def stuck():
        return [one["session"] for one in operator.get("/consultations?stuck=true").json()]

    eventually(lambda: workflow.id in stuck())
    query = f"WorkflowId = '{workflow.id}' AND HuizhenWaitingOn = 'experts'"
    eventually(lambda: site.call(site.client.count_workflows(query)).count)
    explained = operator.get(f"/consultations/{patient.state()['id']}")
    assert explained.json()["temporal_url"] == f"{UI}/namespaces/default/workflows/{workflow.id}"
    assert {moment["kind"] for moment in explained.json()["timeline"]} == {"expert", "tool"}
    assert not [word for word in ("neurolog", "headache") if word in explained.text.lower()]

    assert operator.post(f"{path}/skip", json={"expert": "pharmacist"}).status_code == 422
    assert operator.post(f"{path}/skip", json={"expert": "specialist-1"}).is_success
    patient.wait(owed)
    assert patient.finish()["event"] == "report"
    assert workflow.id not in stuck()
    skipped = site.client.get_workflow_handle(patient.experts()["neurology"]["launch"])
    eventually(lambda: site.call(skipped.describe()).status.name == "CANCELED")
    history = site.call(workflow.fetch_history())
    summaries = {event.user_metadata.summary.data for event in history.events}
    assert {json.dumps(Summary.EXPERT).encode(), json.dumps(Summary.STORE).encode()} <= summaries


def test_cancel_stops_the_experts_though_the_run_then_closes(site, model):
    model.hold("expert")
    patient = site.patient()
    owed = start_panel(patient)
    eventually(lambda: model.calls_of("expert", "neurologist"))
    expert = site.client.get_workflow_handle(patient.experts()["neurology"]["launch"])
    path = f"/consultations/{site.workflow(patient).id}/cancel"
    assert client(site, "operator").post(path).is_success
    patient.wait(owed)
    eventually(lambda: site.call(expert.describe()).status.name == "CANCELED")
    eventually(lambda: site.call(site.workflow(patient).describe()).status.name == "COMPLETED")


def test_a_repair_that_cannot_be_logged_is_not_made(site, monkeypatch):
    def down(*_):
        raise TransientError("the database is busy or cannot be reached")

    patient = site.patient()
    patient.say(HEADACHE)
    before, path = patient.state()["id"], f"/consultations/{site.workflow(patient).id}/cancel"
    monkeypatch.setattr(site.store.audit, "note", down)
    assert client(site, "operator").post(path).status_code == 503
    assert patient.state()["id"] == before


def test_retry_all_after_an_outage_redoes_only_those_that_fell_back(site, model, temporal):
    model.script("expert", expert="neurologist", status=404)
    patient = site.patient()
    patient.wait(start_panel(patient))
    assert patient.finish()["degraded"]
    health = client(site, "operator").get("/model").json()
    assert (health["worker_up"], "HTTP 404" in health["last_error"]) == (True, True)

    model.reset()
    done = Installation(site.settings.data, temporal=temporal).run("retry", "--all")
    assert f"{site.workflow(patient).id}  retry" in done.stdout, done.stderr
    patient.read_until(lambda: len(patient.events.of("report")) == 2)
    assert not patient.last_reply()["degraded"]
    assert len(model.calls_of("expert", "neurologist")) == 1
    assert not model.calls_of("expert", "general practitioner")


def test_a_run_whose_tasks_fail_is_explained_and_replaced(site, monkeypatch):
    patient, operator = site.patient(), client(site, "operator")
    patient.say(HEADACHE)
    workflow = site.workflow(patient)
    broken, take_turn = site.call(workflow.describe()).run_id, ConsultationWorkflow._take_turn

    async def faulty(*arguments):
        if info().run_id == broken:
            raise KeyError("zebracorn")
        return await take_turn(*arguments)

    monkeypatch.setattr(ConsultationWorkflow, "_take_turn", faulty)
    sent, path = patient.send("no fever"), f"/consultations/{workflow.id}"
    eventually(lambda: "keeps failing (KeyError)" in operator.get(path).json()["why"])
    assert "zebracorn" not in operator.get(path).text
    assert operator.post(f"{path}/retry").is_success
    patient.wait(sent)
    assert "fever" in patient.facts()


def test_a_worker_does_without_search_attributes_that_it_may_not_add(make_stack, monkeypatch):
    async def refused(client):
        return "permission denied"

    monkeypatch.setattr("huizhen.temporal.attributes._try_to_register", refused)
    with make_stack() as stack:
        patient = stack.patient()
        patient.say(HEADACHE)
        assert "done" in patient.answer().kinds
        shown = stack.call(stack.workflow(patient).describe()).typed_search_attributes
    assert not [pair for pair in shown if pair.key.name.startswith("Huizhen")]


def test_only_an_operator_is_let_in_and_an_unknown_id_is_named(site):
    for role in ("patient", "clinician"):
        assert client(site, role).get("/consultations").status_code == 403
        assert client(site, role).post("/consultations/x/cancel").status_code == 403
    assert client(site, "operator").get("/consultations/x").status_code == 404


def test_the_codec_decrypts_for_a_clinician_only_and_is_audited(site):
    patient = site.patient()
    patient.say(HEADACHE)
    events = json.loads(site.call(site.workflow(patient).fetch_history()).to_json())["events"]
    body = events[1]["workflowExecutionSignaledEventAttributes"]["input"]
    for role in ("patient", "operator"):
        assert client(site, role, "/v1/codec").post("/decode", json=body).status_code == 403

    clinician = client(site, "clinician", "/v1/codec")
    reply = clinician.post("/decode", json=body, headers={"Origin": UI})
    (payload,) = reply.json()["payloads"]
    assert json.loads(base64.b64decode(payload["data"]))["text"] == HEADACHE
    assert base64.b64decode(payload["metadata"]["encoding"]) == b"json/plain"
    assert "decode" in client(site, "operator", "/v1").get("/audit").text
    for origin, allowed in [(UI, UI), ("http://127.0.0.1:9", None)]:
        asked = clinician.options("/decode", headers={"Origin": origin})
        assert asked.headers.get("Access-Control-Allow-Origin") == allowed

    sealed = base64.b64decode(body["payloads"][0]["data"])
    for length in (0, 7, 12, 40):
        body["payloads"][0]["data"] = base64.b64encode(sealed[:length]).decode()
        assert clinician.post("/decode", json=body).status_code == 422


@pytest.mark.slow
def test_the_commands_answer_with_temporal_and_every_worker_down(tmp_path):
    site = Installation(tmp_path / "data")
    message = Message(id="m1", at=datetime.now(UTC), text=HEADACHE)
    store = Store(Settings(data=site.data))
    session = store.sessions.accept(SessionName("ann", "s"), message).session

    listed = site.run("list", "--stuck").stdout
    assert f"{session}  STUCK" in listed
    assert "Temporal cannot be reached" in listed
    assert "No worker is running" in listed
    assert "尚未处理" in site.run("explain", session, "--language", "zh").stdout
