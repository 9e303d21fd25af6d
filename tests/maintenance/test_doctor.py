import asyncio
import json

import httpx2
import pytest

from huizhen.cli.maintenance import checks, probes
from huizhen.model.trial import STEP, measure_context
from huizhen.settings import Settings
from tests.support import model_server
from tests.support.fhir_server import FhirStub
from tests.support.ollama import MODEL, ollama_server
from tests.support.processes import Installation


@pytest.fixture
def examine(store, clinic, monkeypatch):
    monkeypatch.setattr(checks.Clinic, "load", lambda _: clinic)
    monkeypatch.setattr(probes, "find_spec", lambda _: None)

    def findings(**settings):
        for name, value in {"data": store.database.settings.data, **settings}.items():
            monkeypatch.setenv(f"HUIZHEN_{name.upper()}", str(value))
        return {part: f"{verdict} {text}" for part, verdict, text in checks.run_checks()}

    return findings


@pytest.fixture
def limit(model, monkeypatch):
    """Makes the model count a token for each word, and cut or refuse what is over a limit."""

    def set_limit(tokens, refuses=False):
        def take(call):
            words = sum(len(message["content"].split()) for message in call.request["messages"])
            if refuses and words > tokens:
                return model_server.Script(call.task, status=400)
            choice = {"message": {"content": '{"ready": true}'}}
            reply = {"choices": [choice], "usage": {"prompt_tokens": min(words, tokens)}}
            return model_server.Script(call.task, raw=json.dumps(reply))

        monkeypatch.setattr(model, "take", take)

    return set_limit


@pytest.mark.parametrize("refuses", [False, True])
@pytest.mark.parametrize("real", [1000, 2048, 7000, 8192, 32768])
def test_the_context_is_measured(tmp_path, model, limit, real, refuses):
    limit(real, refuses)
    settings = Settings(data=tmp_path, model_url=model.url, model="m", model_context=8192)
    assert abs(asyncio.run(measure_context(settings)) - min(real, 8192)) < STEP


def test_a_server_that_cuts_prompts_fails_with_both_fixes(examine, model, limit):
    limit(2048)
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


@pytest.mark.slow
def test_a_real_ollama_is_caught_cutting_prompts(tmp_path):
    with ollama_server(tmp_path) as url:
        narrow = {"model": "narrow", "from": MODEL, "parameters": {"num_ctx": 512}}
        create = url.replace("/v1", "/api/create")
        httpx2.post(create, json=narrow, timeout=180, trust_env=False).raise_for_status()
        settings = Settings(data=tmp_path, model_url=url, model="narrow", model_provider="ollama")
        assert asyncio.run(measure_context(settings)) == 512
