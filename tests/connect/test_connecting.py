"""The owner connects a model to a running installation."""

import pytest
from dotenv import dotenv_values

from huizhen.access import LOCAL_USER
from tests.api.support import second_gateway
from tests.support.dialogue import eventually
from tests.support.model_server import ModelServer
from tests.support.owner import Owner, dead_address
from tests.support.scripted_lead import lead_reply, pass_the_exam

KEY = "sk-it's-a-\\secret"


@pytest.fixture
def owner(connectable):
    return Owner(connectable.url, connectable.token(LOCAL_USER))


def audited(stack, count):
    entries = stack.store.audit.latest(count, None, None)
    return [(entry.user, entry.action, entry.subject) for entry in reversed(entries)]


def test_an_open_consultation_gains_a_model_and_loses_it(connectable, owner, model, clinic, caplog):
    ann = connectable.patient()
    ann.say("I have had a mild cough for three days")
    elsewhere = second_gateway(connectable, clinic)
    pass_the_exam(model)

    assert owner.attempt("connect", url=model.url, model="m", key=KEY)["stage"] == "connected"
    me = elsewhere.get("/v1/me", headers=ann.http.headers).json()
    assert (me["model"], me["owner"]) == ({"name": "m", "host": "127.0.0.1"}, False)
    assert ann.say("I also have a runny nose").of("answer")[-1]["formatted"]
    assert {call.headers["authorization"] for call in model.calls} == {f"Bearer {KEY}"}

    owner.disconnect()
    model.reset()
    ann.say("I am 30")
    assert ann.finish()["event"] == "report"
    assert (owner.model, model.calls_of("lead"), ann.events.of("error")) == (None, [], [])
    assert audited(connectable, 3) == [
        (LOCAL_USER, f"{action} model", "m at 127.0.0.1")
        for action in ("try", "connect", "disconnect")
    ]
    saved = (connectable.settings.data / ".env").read_text()
    assert "secret" not in "".join([saved, caplog.text, *(one.text for one in owner.replies)])


def test_the_next_model_takes_over_a_call_and_gets_no_old_key(connectable, owner, model):
    pass_the_exam(model)
    owner.attempt("connect", url=model.url, model="first", key=KEY)
    model.reset()
    model.hold("lead")
    ann = connectable.patient()
    sent = ann.send("I have had a mild cough for three days")
    eventually(lambda: model.calls_of("lead"))

    with ModelServer() as other:
        pass_the_exam(other)
        owner.attempt("connect", url=other.url, model="second")
        ann.wait(sent)
        assert ann.events.of("answer")[-1]["formatted"]
        assert {call.headers["authorization"] for call in other.calls} == {"Bearer none"}
        owner.disconnect()


def test_an_unfit_model_needs_a_second_yes(connectable, owner, model):
    model.script("lead", reply=lead_reply("It can wait."))
    operator = Owner(connectable.url, connectable.token("ops", "operator"))
    dropped = owner.attempt("connect", url=model.url, model="weak")
    attempt = owner.attempt("connect", url=model.url, model="weak")
    assert (attempt["stage"], owner.model) == ("unfit", None)
    assert "seeing an emergency in mild words" in [name["en"] for name in attempt["mistakes"]]

    assert owner.confirm(dropped).status_code == 422
    assert operator.confirm(attempt).json()["stage"] == "connected"
    assert owner.model["name"] == "weak"
    assert audited(connectable, 1) == [("ops", "connect unfit model", "weak at 127.0.0.1")]


def test_a_failure_names_its_cause_and_a_redirect_is_not_followed(owner, model):
    def cause(url=model.url):
        return owner.attempt("connect", url=url, model="m", key=KEY)["cause"]

    with ModelServer() as other, dead_address() as dead:
        model.script("check", times=1, status=401, reply=f"Wrong key: {KEY}")
        model.script("check", status=307, headers={"Location": f"{other.url}/chat/completions"})
        assert [cause(), cause(), cause(dead)] == ["key", "reply", "unreachable"]
        assert (other.calls, owner.model) == ([], None)
    assert not any("secret" in reply.text for reply in owner.replies)


@pytest.mark.parametrize(
    "wrong",
    [
        {"url": "my server"},
        {"model": " "},
        {"model": "${HUIZHEN_DATA}"},
        {"key": "secret\nHUIZHEN_REVIEW=off"},
        {"key": "secret密钥"},
        {"provider": "nobody"},
    ],
)
def test_what_cannot_be_saved_is_refused(owner, model, wrong):
    reply = owner.http.post("/model/connect", json={"url": model.url, "model": "m", **wrong})
    assert (reply.status_code, "secret" in reply.text) == (422, False)


def test_only_the_patient_local_is_the_owner(connectable):
    for user, role in [("ann", "patient"), ("Local", "patient"), (LOCAL_USER, "clinician")]:
        reply = Owner(connectable.url, connectable.token(user, role)).http.delete("/model")
        assert (reply.status_code, "ask whoever runs this" in reply.text) == (403, True)


def test_it_offers_a_running_ollama_and_no_download_without_serve(owner):
    offers = owner.http.get("/model/offers").json()
    assert (offers["running"], offers["fetchable"]) == (["scripted"], None)
    assert owner.http.post("/model/fetch", json={"model": "any"}).status_code == 422


def test_a_model_that_the_environment_fixes_is_left_alone(connectable, owner, model, monkeypatch):
    monkeypatch.setenv("HUIZHEN_MODEL_KEY", "for another address")
    assert owner.http.get("/model/offers").json()["fixed_by"] == ["HUIZHEN_MODEL_KEY"]
    tried = owner.http.post("/model/connect", json={"url": model.url, "model": "m"})
    for reply in (tried, owner.http.delete("/model")):
        assert (reply.status_code, "HUIZHEN_MODEL_KEY" in reply.text) == (422, True)
    assert "HUIZHEN_MODEL" not in dotenv_values(connectable.settings.data / ".env")
