import time

import pytest
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from huizhen.errors import SetupError, TransientError
from tests.fhir.calls import fetch
from tests.support.fhir_server import FhirStub, outcome


@pytest.fixture
def smart(stub, connect, tmp_path):
    def make(key=None, **settings):
        key = key or ec.generate_private_key(ec.SECP384R1())
        path = tmp_path / "key.pem"
        path.write_bytes(
            key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
        )
        stub.public_key, stub.token = key.public_key(), "not granted yet"
        client = {"fhir_client_id": "clinic", "fhir_private_key": path, "fhir_key_id": "k1"}
        return connect(stub.url, **client | settings)

    return make


def test_check_gives_the_version_and_ignores_proxies(stub, connect, monkeypatch):
    with FhirStub() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        monkeypatch.setenv("NO_PROXY", "")
        assert connect(f"{stub.url}/").check() == "4.0.1"
    assert proxy.requests == []


@pytest.mark.parametrize(
    ("path", "status", "body", "message"),
    [
        ("metadata", 404, b"", "HUIZHEN_FHIR_URL"),
        ("metadata", 200, b"<html>", "HUIZHEN_FHIR_URL"),
        ("metadata", 200, {"resourceType": "Conformance", "fhirVersion": "1.0.2"}, "FHIR 1.0.2"),
        ("Patient", 401, b"", "set HUIZHEN_FHIR_TOKEN"),
        ("Patient", 403, b"", "search for patients"),
    ],
)
def test_check_names_the_fix(stub, server, path, status, body, message):
    stub.script(f"GET {path}", status, body)
    with pytest.raises(SetupError, match=message):
        server.check()


def test_a_server_that_is_down(connect):
    with FhirStub() as stub:
        server = connect(stub.url)
    with pytest.raises(TransientError, match="cannot reach"):
        server.check()


def test_a_bearer_token(stub, connect):
    stub.token = "secret"
    assert fetch(connect(stub.url, fhir_token="secret\n"))[1] == []
    stub.script("GET Condition", 401, outcome("login", diagnostics="secret"))
    with pytest.raises(SetupError, match=r"renew HUIZHEN_FHIR_TOKEN$") as error:
        fetch(connect(stub.url, fhir_token="secret"))
    assert "secret" not in str(error.value)


def test_wrong_settings_are_named(stub, connect, smart, tmp_path):
    key, public, locked = ec.generate_private_key(ec.SECP384R1()), tmp_path / "a", tmp_path / "b"
    public.write_bytes(
        key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo)
    )
    passphrase = pem.BestAvailableEncryption(b"secret")
    locked.write_bytes(key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, passphrase))
    for message, attempt in {
        "set HUIZHEN_FHIR_URL": lambda: connect(None),
        "no password or query": lambda: connect(f"{stub.url}?key=1"),
        "token alone": lambda: connect(stub.url, fhir_token="Bearer abc"),
        "needs all of": lambda: smart(fhir_key_id=None),
        "not both": lambda: smart(fhir_token="abc"),
        "P-384": lambda: smart(ec.generate_private_key(ec.SECP256R1())),
        "private key": lambda: smart(fhir_private_key=public),
        "no passphrase": lambda: smart(fhir_private_key=locked),
        "PEM": lambda: smart(fhir_private_key=__file__),
    }.items():
        with pytest.raises(SetupError, match=message):
            attempt()


@pytest.mark.parametrize("algorithm", ["RS384", "ES384"])
def test_one_assertion_serves_many_calls(stub, smart, algorithm):
    server = smart(rsa.generate_private_key(65537, 2048) if algorithm == "RS384" else None)
    assert (server.check(), fetch(server)[1]) == ("4.0.1", [])
    [sent] = stub.assertions
    named = [sent[name] for name in ("alg", "typ", "kid", "iss", "sub")]
    assert named == [algorithm, "JWT", "k1", "clinic", "clinic"]
    assert sent["iat"] < time.time() < sent["exp"] <= sent["iat"] + 300
    assert sent["grant_type"] == ["client_credentials"]
    assert sent["client_assertion_type"][0].endswith("client-assertion-type:jwt-bearer")
    assert "system/Observation.read" in sent["scope"][0].split()


def test_a_token_revoked_midway_is_renewed_once_for_all_threads(stub, smart):
    server = smart()
    server.check()
    stub.script("GET Patient/sample", body=stub.resources["Patient/sample"])
    stub.token = "revoked"
    assert fetch(server)[1] == []
    assert len({one["jti"] for one in stub.assertions}) == len(stub.assertions) == 2


def test_a_second_refusal_is_final(stub, smart):
    stub.script("GET Patient/sample", 401)
    with pytest.raises(SetupError, match="did not let Huizhen in"):
        fetch(smart())
    assert len(stub.assertions) == 2


def test_an_expired_token_is_not_used(stub, smart):
    stub.token_seconds = 0
    smart().check()
    assert len(stub.assertions) == len(stub.asked("GET (metadata|Patient)")) == 2


def test_a_given_token_url_and_scope(stub, smart):
    smart(fhir_token_url=f"{stub.url}/token", fhir_scope="system/*.rs").check()
    assert (stub.asked("GET .well-known.*"), stub.assertions[0]["scope"]) == ([], ["system/*.rs"])


def test_discovery_never_sends_an_assertion_elsewhere_in_clear(stub, smart):
    with FhirStub() as other:
        for body in (b"<html>", {"token_endpoint": 3}, {"token_endpoint": f"{other.url}/token"}):
            stub.script("GET .well-known.*", body=body, times=1)
            with pytest.raises(SetupError, match="HUIZHEN_FHIR_TOKEN_URL"):
                smart().check()
    assert other.requests == []


@pytest.mark.parametrize(
    ("error", "setting"), [("invalid_scope", "SCOPE"), ("invalid_client", "KEY_ID")]
)
def test_a_refused_assertion_names_the_setting(stub, smart, error, setting):
    stub.script("POST token", 400, {"error": error})
    with pytest.raises(SetupError, match=f"HUIZHEN_FHIR_{setting}"):
        smart().check()
