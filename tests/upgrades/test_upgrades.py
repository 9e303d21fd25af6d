"""This code must go on from whatever any released version left. See docs/upgrading.md."""

import asyncio
import json
import subprocess
import tarfile

import pytest
from temporalio.client import WorkflowFailureError

from huizhen.operations.replay import replay_all
from huizhen.operations.rescue import keep_rescuing
from huizhen.settings import Settings
from huizhen.temporal.history import FORMAT
from tests.support.dialogue import eventually
from tests.support.http import HttpPatient
from tests.support.processes import Installation
from tests.upgrades import recordings
from tests.upgrades.pauses import SITES, as_clinician, wait_for_experts
from tests.upgrades.record import refuse_if_released

FIRST = recordings.RECORDED / "0.1.0"
PAUSES = [pause.__name__ for _, pauses in SITES for pause in pauses]
FINISHED = ["check_in_timer", "signed_report"]


@pytest.fixture(scope="module", params=recordings.versions())
def site(request, tmp_path_factory):
    backup = recordings.RECORDED / request.param / recordings.EVERY_PAUSE
    with Installation(tmp_path_factory.mktemp("upgraded") / "data", away_after=60) as site:
        site.run("restore", backup).check_returncode()
        site.serve()
        yield site


def returning(site, user, session):
    patient = HttpPatient(site.url, site.token(user), session)
    patient.next_id = lambda: f"after-{len(patient.events)}"
    wait_for_experts(patient)
    last = patient.state()["last_event"]
    patient.read_until(lambda: len(patient.events) >= last)
    return patient


def finish(site, patient):
    if patient.last_reply()["event"] == "warning":
        patient.click("handover")
    if patient.state()["control"]["shelf"]:
        patient.click("restore")
    if patient.last_reply().get("source") == "review":
        patient.say("Two cups")
    if patient.finish()["event"] == "review":
        as_clinician(site, patient, action="approve")
    patient.read_until(lambda: patient.events.of("report"))


@pytest.mark.parametrize("pause", [one for one in PAUSES if one not in FINISHED])
def test_each_paused_consultation_finishes_with_no_operator(site, pause):
    patient = returning(site, pause, pause)
    before, done = len(patient.events), patient.experts()
    answered = {r["text"] for r in patient.state()["requests"] if r["status"] == "answered"}

    finish(site, patient)

    assert patient.report().status_code == 200
    assert patient.events.of("error") == []
    asked = [event["text"] for event in patient.events[before:] if event["event"] == "question"]
    assert answered.isdisjoint(asked)
    assert not any(expert["rules_only"] for expert in patient.experts().values()), "one crashed"
    assert patient.experts().keys() >= done.keys()
    assert (patient.state()["urgency"] == "emergency") == (pause == "emergency")


def test_reports_uploads_and_the_library_are_whole(site):
    for pause in FINISHED:
        assert "headache" in returning(site, pause, pause).report().text
    signed = returning(site, "signed_report", "signed_report").report("json").json()
    assert (signed["status"], signed["signature"]["by"]) == ("signed", "dr")
    found = site.run("tool", "search_knowledge", "--args", '{"query": "quiet room"}')
    assert json.loads(found.stdout)["passages"][0]["document"] == recordings.DOCUMENT


def test_no_run_of_the_earlier_release_stays_open(site):
    eventually(lambda: "replaced" not in (done := site.run("replay")).stdout and done.stdout, 90)
    assert "Traceback" not in site.log.read_text()


def test_the_first_releases_histories_are_known_to_be_replaced(tmp_path):
    with tarfile.open(FIRST / "histories.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    files = list(map(str, tmp_path.glob("*/*.json")))

    async def replay():
        return [one.result async for one in replay_all(Settings(data=tmp_path), files, False)]

    assert len(files) > len(PAUSES)
    assert asyncio.run(replay()) == ["replaced"] * len(files)


def test_finished_work_of_the_first_release_is_not_redone(tmp_path):
    with Installation(tmp_path / "data", away_after=3650 * 86400) as site:
        site.run("restore", FIRST / "data-with-test-key.zip").check_returncode()
        site.serve()
        assert "headache" in returning(site, "ann", "finished").report().text
        patient = returning(site, "ann", "paused")
        earlier = {question["text"] for question in patient.events.of("question")}
        done = {id_: e for id_, e in patient.experts().items() if e["status"] == "completed"}

        events = patient.answer()

        assert (len(events.of("report")), events.of("error")) == (1, [])
        assert done and done.items() <= patient.experts().items()
        assert not earlier & {question["text"] for question in events.of("question")}
        assert "medications" in {event["name"] for event in events.of("tool")}
        assert "Metformin" in patient.report().text, "the upload was not read"


def test_the_recordings_of_a_released_version_are_kept(tmp_path):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["commit", "--allow-empty", "-m", "First"], ["tag", "v1.2.0"]):
        subprocess.run(["git", *author, *command], cwd=tmp_path, check=True, capture_output=True)
    refuse_if_released(tmp_path, "1.3.0")
    with pytest.raises(SystemExit, match="is released"):
        refuse_if_released(tmp_path, "1.2.0")


def test_a_run_of_this_format_is_left_alone(rules_only):
    patient, installation = rules_only.patient(), rules_only.store.installation
    patient.say("I have a cough")
    run = rules_only.call(rules_only.workflow(patient).describe()).run_id
    installation.note_workflow_format(FORMAT - 1)

    worker = rules_only.call(started(keep_rescuing(rules_only.client, rules_only.store)))
    eventually(lambda: installation.workflow_format() == FORMAT)
    worker.get_loop().call_soon_threadsafe(worker.cancel)

    assert rules_only.call(rules_only.workflow(patient).describe()).run_id == run


async def started(coroutine):
    await asyncio.sleep(1)  # Temporal's list of runs lags a little
    return asyncio.create_task(coroutine)


def test_an_expert_that_an_earlier_release_only_queued_ends(rules_only):
    queue = rules_only.store.installation.task_queue
    run = rules_only.client.execute_workflow("Expert", {"case": {}}, id="queued", task_queue=queue)
    with pytest.raises(WorkflowFailureError):
        rules_only.call(run)
