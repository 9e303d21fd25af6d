import threading
import time
from datetime import timedelta

import httpx2
import pytest
from sqlalchemy import func, select
from temporalio.service import RPCError

from huizhen.store import tables
from tests.support.dialogue import Events, eventually
from tests.support.http import HttpPatient
from tests.support.processes import Installation, free_port
from tests.support.records import sample_bundle

COUGH = "I'm 30 and I have had a mild cough for two days"
EMERGENCY = "crushing chest pain and sweating"
MEGABYTE = 1024 * 1024


@pytest.fixture
def patient(rules_only):
    return rules_only.patient()


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({}, 422, "empty"),
        ({"text": " \n\u3000"}, 422, "empty"),
        ({"text": "a" * 20_001}, 422, "20,000"),
        ({"text": "a" * 2_000_000}, 413, "20,000"),
        ({"attachments": ["nothing"]}, 422, "unknown attachment"),
        ({"text": "hi", "id": ""}, 422, "id"),
        ({"text": ["hi"]}, 422, "text"),
        ({"text": "something else", "id": "m1"}, 409, "different message"),
    ],
)
def test_bad_input_is_refused_by_cause_and_harms_nothing(patient, body, code, cause):
    patient.say(COUGH)
    before = patient.state()
    response = patient.post(**body)
    assert (response.status_code, cause in response.json()["detail"]) == (code, True)
    assert patient.state() == before
    assert patient.finish()["event"] == "report"


@pytest.mark.parametrize("body", [rb'{"id": "a", "text": "\ud800"}', b"{", b"\xff", b"[" * 100_000])
def test_a_body_that_is_not_a_message_is_refused(patient, body):
    headers = {"Content-Type": "application/json"}
    response = patient.http.post(f"{patient.path}/messages", content=body, headers=headers)
    assert response.status_code in (400, 422)


def test_the_longest_message_is_read_to_its_end(patient):
    ending = "。胸口剧痛，出冷汗"
    assert "warning" in patient.say("好" * (20_000 - len(ending)) + ending).kinds


def test_the_reply_holds_a_warning_only_for_a_red_flag_even_in_a_refusal(patient):
    assert patient.post(COUGH).json()["warning"] is None
    assert "911" in patient.post(EMERGENCY).json()["warning"]
    assert "911" in patient.post(EMERGENCY, attachments=["nothing"]).json()["warning"]
    assert "911" in patient.post(EMERGENCY, timezone="GMT+8").json()["warning"]


def test_with_temporal_down_the_answer_is_503_with_the_warning(tmp_path):
    with Installation(tmp_path / "data", temporal=f"127.0.0.1:{free_port()}") as site:
        site.serve("api")
        patient = site.patient()
        patient.http.timeout = 5
        response = patient.post(EMERGENCY)
        assert (response.status_code, site.health()) == (503, 503)
        assert "911" in response.json()["warning"]


def test_an_upload_is_taken_up_to_its_limit_and_no_further(patient):
    def upload(**request):
        response = patient.http.post("/v1/uploads", **request)
        return response.status_code, response.json().get("detail", "")

    def endless():
        yield b'--b\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n'
        yield from (bytes(MEGABYTE) for _ in range(60))

    too_large = (413, "the file is too large: the limit is 50 MB")
    assert upload(files={"file": ("f", bytes(50 * MEGABYTE))})[0] == 200
    assert upload(files={"file": ("f", bytes(50 * MEGABYTE + 1))}) == too_large
    multipart = {"Content-Type": "multipart/form-data; boundary=b"}
    assert upload(content=endless(), headers=multipart) == too_large
    assert upload(files={"file": ("f", b"")}) == (422, "the file is empty")
    assert upload(files={"other": ("f", b"x")})[0] == upload(json={})[0] == 422


def test_one_user_never_reaches_anothers_session_or_upload(rules_only):
    ann, bob = rules_only.patient(session="shared"), rules_only.patient(session="shared")
    upload = ann.upload(sample_bundle())
    ann.say(COUGH, attachments=[upload])
    ann.finish()

    assert bob.http.get(bob.path).status_code == 404
    assert bob.report().status_code == bob.http.delete(bob.path).status_code == 404
    assert bob.post("hello", attachments=[upload]).status_code == 422
    assert bob.say("hello").kinds == ["answer", "options", "done"]
    assert ann.report().status_code == 200


def test_every_route_needs_a_valid_token_of_the_right_role(rules_only, stack):
    invalid = [
        "nonsense",
        stack.token("ann"),
        rules_only.token("a", lifetime=timedelta(seconds=-1)),
    ]
    with httpx2.Client(base_url=rules_only.url, trust_env=False) as http:

        def answer(verb, path, token):
            return http.request(
                verb, path, headers={"Authorization": f"Bearer {token}"}
            ).status_code

        paths = http.get("/openapi.json").json()["paths"]
        routes = [(verb, path) for path in paths if "/v1" in path for verb in paths[path]]
        assert len(routes) >= 6
        for verb, path in routes:
            assert http.request(verb, path).status_code == 401, path
            assert {answer(verb, path, token) for token in invalid} == {401}, path
            tags = paths[path][verb]["tags"]
            shut_out = {
                "operators": ["patient", "clinician"],
                "clinicians": ["patient", "operator"],
                "owners": ["patient", "clinician"],
            }
            for role in (
                [] if (verb, path) == ("get", "/v1/me") else shut_out.get(tags[0], ["operator"])
            ):
                assert answer(verb, path, rules_only.token("ann", role)) == 403, path


def test_a_stream_opened_before_the_first_message_gets_it_all(rules_only, patient):
    early = HttpPatient(rules_only.url, rules_only.token(patient.name.owner), patient.name.name)
    listener = threading.Thread(target=early.wait, args=["m1"])
    listener.start()
    time.sleep(0.2)
    patient.say(COUGH)
    listener.join(30)
    assert early.events == patient.events != []


def test_a_stream_resumes_from_any_event_with_no_gap_or_repeat(patient):
    patient.say(COUGH)
    patient.finish()
    whole = patient.events
    for seen in range(len(whole)):
        patient.events = Events(whole[:seen])
        patient.read_until(lambda: len(patient.events) == len(whole))
        assert patient.events == whole


def test_a_patients_words_stay_text_in_every_format(patient):
    assert patient.report().status_code == 404
    patient.say(f"{COUGH}. I take cetirizine")
    patient.reach_expert_question()
    patient.say("<script>x</script> [a](b)")

    assert "<script>x" in patient.report("json").text
    assert r"\<script\>x\</script\> \[a\](b)" in patient.report("markdown").text
    assert "&lt;script&gt;" in patient.report("html").text
    document = patient.report("fhir")
    assert "<script>" not in document.text + patient.report("html").text
    assert document.json()["entry"][0]["resource"]["resourceType"] == "Composition"
    assert patient.report("pdf").status_code == 422


def test_erasing_removes_rows_uploads_and_runs(make_stack):
    with make_stack() as stack:
        patient = stack.patient()
        patient.say(COUGH, attachments=[patient.upload(sample_bundle())])
        patient.reach_expert_question()
        old = stack.workflow(patient)
        child = stack.client.get_workflow_handle(patient.experts()["respiratory"]["launch"])

        assert patient.http.delete(patient.path).status_code == 204
        assert patient.http.get(patient.path).status_code == 404
        with stack.store.database.read() as connection:
            for table in (tables.consultations, tables.events, tables.messages, tables.uploads):
                assert connection.scalar(select(func.count()).select_from(table)) == 0

        def gone(handle):
            try:
                stack.call(handle.describe())
            except RPCError:
                return True

        eventually(lambda: gone(old) and gone(child), seconds=180)
        patient.events = Events()
        patient.say("hello")
        assert stack.workflow(patient).id != old.id
