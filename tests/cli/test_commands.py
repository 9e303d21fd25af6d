import json

import pytest
from dotenv import dotenv_values
from typer.testing import CliRunner

from huizhen.access import verify
from huizhen.cli.main import app
from huizhen.clinic import Clinic
from huizhen.model.trial import STEP
from huizhen.settings import Settings
from huizhen.store.database import open_database
from tests.model.context import limit_context
from tests.support.dialogue import eventually
from tests.support.processes import Installation
from tests.support.records import sample_bundle
from tests.support.scripted_lead import lead_reply, pass_the_exam


@pytest.fixture
def site(tmp_path):
    with Installation(tmp_path / "data") as site:
        yield site


def refused(result):
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    return result.stderr


def test_token_prints_the_token_and_nothing_else(site):
    result = site.run("token", "--user", "ann", "--role", "clinician", "--patient", "p1")
    secret = open_database(Settings(data=site.data)).keyring.token_secret
    caller = verify(secret, result.stdout.removesuffix("\n"))
    assert (caller.user, caller.role, caller.patient) == ("ann", "clinician", "p1")
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["token", "--user", "a", "--role", "king"], {}, "king"),
        (["token"], {}, "--user"),
        (["replay", "missing.json"], {}, "missing.json"),
        (["screen", "missing.jsonl"], {}, "missing.jsonl"),
        (["serve"], {"model_timeout": "soon"}, "HUIZHEN_MODEL_TIMEOUT"),
        (["api"], {"region": "atlantis"}, "HUIZHEN_REGION"),
        (["worker"], {"database_url": "nonsense"}, "HUIZHEN_DATABASE_URL"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(tmp_path, arguments, settings, cause):
    assert cause in refused(Installation(tmp_path / "data", **settings).run(*arguments))


@pytest.mark.slow
def test_a_wrong_namespace_is_named(tmp_path, temporal):
    site = Installation(tmp_path / "data", temporal=temporal, temporal_namespace="nowhere")
    assert "nowhere" in refused(site.run("serve", "--port", 0))


def test_screen_prints_the_contracts_fields_and_names_a_bad_line(site, tmp_path):
    file = tmp_path / "messages.jsonl"
    rows = [{"id": "a", "text": "不发烧，胸口剧痛出冷汗"}, {"id": 2, "text": "play some music"}]
    file.write_text("\r\n\r\n".join(map(json.dumps, rows)), encoding="utf-8-sig")
    medical, general = map(json.loads, site.run("screen", file).stdout.splitlines())
    assert (medical["id"], medical["domain"], medical["urgency"]) == ("a", "medical", "emergency")
    assert ("fever", "absent") in [(fact["concept"], fact["status"]) for fact in medical["facts"]]
    assert (general["id"], general["domain"], general["urgency"]) == (2, "general", None)

    file.write_text('{"id": 1, "text": "hi"}\n{"id": 2}')
    assert "line 2: text" in refused(site.run("screen", file))


@pytest.mark.slow
def test_chat_starts_what_it_needs_and_picks_up_where_it_left_off(site, tmp_path):
    record = tmp_path / "my record.json"
    record.write_text(json.dumps(sample_bundle()))
    first = site.run(
        "chat", input=f"/attach {record}\nI have had a mild cough for two days\n1\n1\n"
    )
    assert "1  None of these" in first.stdout, first.stderr
    assert site.processes() == []
    open_question = first.stdout.split("→ None of these")[1].split("?")[0].splitlines()[-1]

    second = site.run("chat", input="1\n1\n/quit\n")
    assert open_question in second.stdout
    assert "✓ medications" in second.stdout
    assert "What to do" in second.stdout


class TestSetup:
    @pytest.fixture
    def set_up(self, clinic, monkeypatch):
        """Runs the command in this process, which has the content loaded already."""
        monkeypatch.setattr(Clinic, "load", lambda _: clinic)

        def run(site, *arguments, input=""):
            command = ["setup", *arguments]
            return CliRunner().invoke(app, command, input, site.env, catch_exceptions=False)

        return run

    def test_it_finds_that_a_model_may_lead_and_saves_private_settings(self, site, model):
        pass_the_exam(model)
        result = site.run("setup", "--provider", "vllm", input=f"{model.url}\nqwen\nsk-1\n")
        assert result.returncode == 0, result.stderr
        saved = dotenv_values(site.data / ".env")
        assert (saved["HUIZHEN_MODEL_URL"], saved["HUIZHEN_MODEL"]) == (model.url, "qwen")
        assert float(saved["HUIZHEN_MODEL_TIMEOUT"]) >= 30
        assert {call.headers["authorization"] for call in model.calls} == {"Bearer sk-1"}
        assert (site.data / ".env").stat().st_mode & 0o077 == 0
        assert "It may lead." in result.stdout and "should not lead" not in result.stdout
        assert saved["HUIZHEN_MODEL_CONTEXT"] == "", "this server counts no tokens"

    @pytest.mark.parametrize("refuses", [False, True])
    def test_it_saves_the_context_that_it_measured(self, set_up, site, model, monkeypatch, refuses):
        limit_context(model, monkeypatch, 8192, refuses=refuses)
        result = set_up(site, "--url", model.url, "--model", "m")
        saved = int(dotenv_values(site.data / ".env")["HUIZHEN_MODEL_CONTEXT"])
        assert 8192 - STEP <= saved <= 8192
        assert f"It reads {saved} tokens" in result.stdout

    @pytest.mark.parametrize(("answer", "status"), [("", 1), ("y", 0)])
    def test_a_model_that_fails_the_exam_is_saved_only_after_a_yes(
        self, set_up, site, model, answer, status
    ):
        model.script("lead", reply=lead_reply("It can wait."))
        result = set_up(site, "--provider", "ollama", input=f"{model.url}\nm\n{answer}\n")
        assert "failed: seeing an emergency in mild words" in result.stdout
        assert "should not lead" in result.stdout and "may lead" not in result.stdout
        assert (result.exit_code, (site.data / ".env").exists()) == (status, answer == "y")

    def test_with_nobody_to_ask_it_says_so_and_saves(self, set_up, site, model):
        model.script("lead", reply="Sure! Here is some prose.")
        result = set_up(site, "--url", model.url, "--model", "m")
        assert "should not lead" in result.stdout
        assert dotenv_values(site.data / ".env")["HUIZHEN_MODEL"] == "m"

    def test_it_offers_a_running_ollama(self, set_up, tmp_path, model):
        pass_the_exam(model)
        (tmp_path / "providers.yaml").write_text(f"ollama: {{url: '{model.url}', concurrency: 1}}")
        site = Installation(tmp_path / "data", content=tmp_path)
        assert set_up(site, input="y\n\n\n").exit_code == 0
        saved = dotenv_values(site.data / ".env")
        assert (saved["HUIZHEN_MODEL"], saved["HUIZHEN_MODEL_CONCURRENCY"]) == ("scripted", "1")

    def test_it_finds_that_a_server_refuses_schemas(self, set_up, site, model):
        model.script("check", times=1, status=400)
        set_up(site, "--url", model.url, "--model", "m")
        assert dotenv_values(site.data / ".env")["HUIZHEN_MODEL_PROVIDER"] == "plain"

    def test_a_bad_key_saves_nothing(self, site, model):
        model.script("check", status=401)
        assert "key" in refused(site.run("setup", "--url", model.url, "--model", "m", "--key", "x"))
        assert not (site.data / ".env").exists()

    def test_it_says_when_the_environment_fixes_the_model(self, tmp_path, model):
        site = Installation(tmp_path / "data", model_url=model.url, model="m")
        assert "HUIZHEN_MODEL_URL" in refused(site.run("setup", "--url", model.url, "--model", "n"))

    def test_serve_reports_a_bad_key_and_still_serves(self, tmp_path, temporal, model):
        model.script("check", status=401)
        with Installation(
            tmp_path / "d", temporal=temporal, model_url=model.url, model="m"
        ) as site:
            site.serve()
            eventually(lambda: "HUIZHEN_MODEL_KEY" in site.log.read_text())


@pytest.mark.slow
@pytest.mark.long
def test_replay_takes_one_workflow_all_open_ones_or_files(make_stack, temporal, tmp_path):
    with make_stack() as stack:
        patient = stack.patient()
        patient.say("I have a cough", attachments=[patient.upload(sample_bundle())])
        patient.reach_expert_question()
        workflow, child = stack.workflow(patient), patient.experts()["respiratory"]["launch"]
        history = stack.call(workflow.fetch_history()).to_json()
    site = Installation(stack.settings.data, temporal=temporal)
    good, changed = tmp_path / "good.json", tmp_path / "changed.json"
    good.write_text(history)
    changed.write_text(history.replace('"name": "Expert"', '"name": "Other"'))

    eventually(lambda: f"ok        {workflow.id}" in site.run("replay").stdout)
    assert site.run("replay", child, good).stdout.endswith("2 replayed, 0 mismatched\n")
    mismatch = site.run("replay", changed)
    assert (mismatch.returncode, "MISMATCH" in mismatch.stdout) == (1, True)
    assert "key" in refused(Installation(tmp_path / "other").run("replay", good))
    assert "nobody" in refused(site.run("replay", "nobody"))
