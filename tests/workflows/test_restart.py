"""The whole product as separate processes, all killed in the middle of a consultation."""

import json
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support.dialogue import Events, eventually
from tests.support.processes import ROOT, SHARED_DATA, Installation
from tests.support.records import sample_bundle
from tests.workflows.panels import start_panel

MARKER = "zebracorn"


def record(source):
    if source == "own":
        return sample_bundle()
    if not SHARED_DATA.is_dir():
        pytest.skip("needs ../shared/data")
    return min((SHARED_DATA / "fhir-synthea").glob("*_*.json")).read_bytes()


@pytest.mark.parametrize(
    ("text", "source"),
    [
        (f"I have a cough like a {MARKER}", "own"),
        pytest.param(f"我咳嗽三天了，像{MARKER}在叫", "synthea", marks=pytest.mark.long),
    ],
)
def test_every_process_dies_and_only_the_expert_that_asked_goes_on(tmp_path, model, text, source):
    data = record(source)
    with Installation(tmp_path / "data", model_url=model.url, model="scripted") as site:
        site.serve()
        patient = site.patient()
        patient.say(text, attachments=[patient.upload(data, f"{MARKER}.json")])
        patient.reach_expert_question()
        eventually(lambda: all(e["status"] != "running" for e in patient.experts().values()))
        patient.say("how is it going?")  # reads the events so far
        before = [call for call in model.calls if call.task != "check"]
        assert patient.state()["control"]["resume_node"] == "panel"

        site.kill_all()
        site.serve()
        seen = len(patient.events)
        patient.finish()
        events = Events(patient.events[seen:])

        assert events.one("report")["degraded"] is False
        assert {event["id"] for event in events.of("expert")} == {"pharmacist"}
        assert {event["expert"] for event in events.of("tool")} == {"pharmacist"}
        after = [call for call in model.calls if call.task != "check"]
        since = after[len(before) :]
        assert {call.expert for call in since if call.task == "expert"} <= {"pharmacist"}
        assert [call.parts["may"][0] for call in since if call.task == "lead"] == ["conclude"]
        assert max(Counter(json.dumps(call.request) for call in after).values()) == 1
        assert {call["status"] for call in patient.state()["tool_calls"]} == {"succeeded"}
        assert len(patient.experts()) >= 3
        assert "MedicationRequest/" in patient.report().text

    for file in [site.log, *filter(Path.is_file, site.data.iterdir())]:
        for secret in (MARKER, "cough", "respiratory", "Hydrochlorothiazide"):
            assert secret.encode() not in file.read_bytes(), f"{secret} is readable in {file.name}"


@pytest.mark.slow
def test_a_worker_killed_mid_call_repeats_only_that_call(tmp_path, temporal, model):
    settings = {"temporal": temporal, "model_url": model.url, "model": "scripted"}
    with Installation(tmp_path / "data", **settings) as site:
        site.serve("api")
        patient = site.patient()
        first = patient.send(
            "I'm 30 and I have had a mild headache for two days. I take cetirizine"
        )
        assert site.health() == 503
        worker = site.start(sys.executable, ROOT / "worker.py")
        patient.wait(first)
        model.hold("expert", expert="neurologist", times=1)
        started = start_panel(patient, option=patient.question["options"][0]["id"])
        patient.read_until(lambda: any(e["outcome"] for e in patient.events.of("expert")))
        eventually(lambda: model.calls_of("expert", "neurologist"))

        worker.kill()
        assert patient.experts()["neurology"]["status"] == "running"
        site.start(site.program, "worker")
        patient.wait(started)

        assert patient.finish()["degraded"] is False
        assert len(model.calls_of("expert", "general practitioner")) == 1
        assert len(model.calls_of("expert", "neurologist")) == 2


def name_of(process):
    with suppress(psutil.NoSuchProcess):
        return process.name()


@pytest.mark.slow
def test_temporal_stops_with_serve_and_is_revived(tmp_path):
    def servers():
        return [process for process in site.processes() if name_of(process) == "temporal"]

    with Installation(tmp_path / "data") as site:
        first = site.serve()
        patient = site.patient()
        patient.say("I have a cough")
        first.kill()
        eventually(lambda: not servers())

        second = site.serve()
        (server,) = servers()
        assert "question" in patient.answer().kinds

        server.kill()
        eventually(lambda: servers() not in ([], [server]) and site.health() == 200)
        assert "done" in patient.answer().kinds

        second.terminate()
        assert second.wait(30) == 0
        assert site.processes() == []


@pytest.mark.slow
def test_a_second_command_takes_temporal_over_when_the_first_leaves(tmp_path):
    with Installation(tmp_path / "data") as site:
        first = site.start(site.program, "worker")
        eventually(lambda: "Working" in site.log.read_text(), 120)
        site.serve()
        patient = site.patient()
        patient.say("I have a cough")
        first.terminate()
        first.wait(30)
        eventually(lambda: site.health() == 200)
        assert "question" in patient.answer().kinds
