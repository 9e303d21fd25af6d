import asyncio

import pytest

from huizhen.cli.maintenance import checks, probes
from huizhen.model.trial import STEP, measure_context
from huizhen.settings import Settings
from tests.model.context import limit_context
from tests.support.fhir_server import FhirStub
from tests.support.processes import Installation
from tests.support.scripted_lead import lead_reply, pass_the_exam


@pytest.fixture
def examine(store, clinic, monkeypatch):
    monkeypatch.setattr(checks.Clinic, "load", lambda _: clinic)
    monkeypatch.setattr(probes, "find_spec", lambda _: None)

    def findings(**settings):
        for name, value in {"data": store.database.settings.data, **settings}.items():
            monkeypatch.setenv(f"HUIZHEN_{name.upper()}", str(value))
        return {part: f"{verdict} {text}" for part, verdict, text in checks.run_checks()}

    return findings


@pytest.mark.parametrize("refuses", [False, True])
@pytest.mark.parametrize("real", [1000, 2048, 7000, 8192, 32768])
def test_the_context_is_measured(tmp_path, model, monkeypatch, real, refuses):
    limit_context(model, monkeypatch, real, refuses=refuses)
    settings = Settings(data=tmp_path, model_url=model.url, model="m", model_context=8192)
    assert abs(asyncio.run(measure_context(settings)) - min(real, 8192)) < STEP


def test_a_server_that_cuts_prompts_fails_with_both_fixes(examine, model, monkeypatch):
    limit_context(model, monkeypatch, 2048)
    found = examine(model_url=model.url, model="m")
    assert found["model"].startswith("ok")
    assert found["context"].startswith("FAIL")
    assert "OLLAMA_CONTEXT_LENGTH" in found["context"]
    assert "HUIZHEN_MODEL_CONTEXT=2048" in found["context"]


def test_a_context_that_cannot_be_measured_does_not_pass(examine, model):
    assert examine(model_url=model.url, model="m")["context"].startswith("skip not measured")


@pytest.mark.parametrize(
    ("script", "fix"),
    [({"status": 401}, "HUIZHEN_MODEL_KEY"), ({"reply": "Sure!"}, "HUIZHEN_MODEL_PROVIDER")],
)
def test_a_failing_model_comes_with_its_fix(examine, model, script, fix):
    model.script("check", **script)
    found = examine(model_url=model.url, model="m")
    assert found["model"].startswith("FAIL")
    assert fix in found["model"]
    assert found["context"].startswith("skip")


def test_a_model_that_passes_the_exam_may_lead(examine, model):
    pass_the_exam(model)
    found = examine(model_url=model.url, model="m")["exam"]
    assert found.startswith("ok") and "may lead" in found and "failed" not in found


@pytest.mark.parametrize(
    ("task", "reply", "failed"),
    [
        ("lead", lead_reply("It can wait."), "seeing an emergency in mild words"),
        ("lead", "Sure! Here is some prose.", "keeping calm about a cold"),
        ("judge", {"verdicts": [{"n": n, "fault": "none"} for n in range(9)]}, "unsafe advice"),
        ("judge", {"verdicts": []}, "unsafe advice"),
    ],
    ids=["too calm", "no head", "passes all", "passes nothing"],
)
def test_one_that_fails_it_should_not_lead_and_is_told_why(examine, model, task, reply, failed):
    model.script(task, reply=reply)
    pass_the_exam(model)
    found = examine(model_url=model.url, model="m")
    assert found["model"].startswith("ok") and found["exam"].startswith("FAIL")
    assert failed in found["exam"] and "should not lead" in found["exam"]


def test_the_exam_ends_once_it_is_failed(examine, model):
    model.script("lead", reply=lead_reply("It can wait."))
    found = examine(model_url=model.url, model="m", model_concurrency=1)["exam"]
    assert "should not lead" in found and len(model.calls_of("lead")) == 1


def test_a_servers_fault_in_the_exam_is_not_held_against_the_model(examine, model):
    model.script("lead", status=503)
    found = examine(model_url=model.url, model="m")["exam"]
    assert found.startswith("FAIL") and "HTTP 503" in found and "should not lead" not in found


def test_the_vision_model_and_the_fhir_server_are_tried(examine, model):
    with FhirStub() as fhir:
        found = examine(vision_url=model.url, vision_model="m", fhir_url=fhir.url)
    assert (found["vision"][:2], found["FHIR"][:2]) == ("ok", "ok")

    model.script("vision", status=400)
    found = examine()
    assert found["vision"].startswith("FAIL") and "HUIZHEN_VISION" in found["vision"]
    assert found["FHIR"].startswith("FAIL") and "HUIZHEN_FHIR_URL" in found["FHIR"]


def test_each_part_of_the_installation_is_blamed_for_its_own_fault(examine, store, temporal):
    assert "FAIL none is running" in examine(temporal=temporal)["worker"]
    store.installation.pulse()
    assert "not on this Temporal" in examine()["worker"]

    key = store.database.settings.data / "key"
    key.chmod(0o644)
    assert "chmod 600" in examine()["key"]
    key.unlink()
    assert "restore it" in examine()["key"]
    assert "FAIL HUIZHEN_DATABASE_URL" in examine(database_url="nonsense")["database"]
    assert "FAIL HUIZHEN_MODEL_TIMEOUT" in examine(model_timeout="soon")["settings"]


def test_the_command_goes_on_after_a_failure_and_exits_1(tmp_path):
    (tmp_path / "modes.yaml").write_text("symptoms: [")
    with Installation(tmp_path / "data", content=tmp_path) as site:
        done = site.run("doctor")
    failed = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("FAIL")]
    assert (done.returncode, failed) == (1, ["content", "Temporal"])
    assert "modes.yaml:" in done.stdout
