"""Against a real provider on loopback."""

import base64
import hashlib

import httpx2
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from oidc_provider_mock import run_server_in_thread

from api import provider as client
from api.oidc import ATTEMPT_COOKIE
from api.provider import Provider
from huizhen.errors import SetupError
from tests.api.support import browser, second_gateway
from tests.support.processes import free_port

CALLBACK = "http://localhost/auth/oidc/callback"
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:authlib")


@pytest.fixture(scope="module")
def provider():
    with run_server_in_thread(require_client_registration=True, require_nonce=True) as server:
        url = f"http://localhost:{server.server_port}"
        with httpx2.Client(base_url=url, trust_env=False) as http:
            yield http


@pytest.fixture(scope="module")
def gateway_with(site, clinic, provider):
    made = provider.post("/oauth2/clients", json={"redirect_uris": [CALLBACK]}).json()
    registered = {
        "oidc_issuer": str(provider.base_url),
        "oidc_client_id": made["client_id"],
        "oidc_client_secret": made["client_secret"],
    }
    return lambda **settings: second_gateway(site, clinic, **registered | settings)


@pytest.fixture(scope="module")
def _gateway(gateway_with):
    return gateway_with(oidc_role_claim="access.roles", oidc_patient_claim="fhirUser")


@pytest.fixture
def gateway(_gateway):
    _gateway.cookies.clear()
    return _gateway


def consent(gateway, provider, form=None, **changed):
    """Returns where the provider sends the browser back to."""
    url = httpx2.URL(gateway.get("/auth/oidc").headers["location"]).copy_merge_params(changed)
    return provider.post(url, data=form or {"sub": "local"}).headers["location"]


@pytest.mark.parametrize(
    ("claims", "page", "role", "patient"),
    [
        ({}, "/", "patient", None),
        ({"access": {"roles": ["admin", 1]}, "fhirUser": "Patient/p1"}, "/", "patient", "p1"),
        ({"access": {"roles": "not-a-clinician"}, "fhirUser": "p2"}, "/", "patient", "p2"),
        ({"access.roles": "operator"}, "/operator", "operator", None),
        (
            {"access": {"roles": ["clinician"]}, "fhirUser": "Practitioner/7", "name": "李医生"},
            "/clinician",
            "clinician",
            None,
        ),
    ],
)
def test_the_provider_says_who_it_is(gateway, provider, claims, page, role, patient):
    provider.put("/users/local", json=claims).raise_for_status()
    response = gateway.get(consent(gateway, provider))
    assert response.headers["location"] == page
    me, (cookie,) = gateway.get("/v1/me").json(), gateway.cookies.values()
    assert (me["user"], me["role"]) == ("oidc:local@localhost", role)
    assert me["name"] == claims.get("name")
    assert jwt.decode(cookie, options={"verify_signature": False}).get("patient") == patient


def test_the_code_is_redeemed_with_the_challenges_verifier(gateway, provider, monkeypatch):
    forms, redeem = [], Provider._redeem
    monkeypatch.setattr(Provider, "_redeem", lambda *a: forms.append(a[-1]) or redeem(*a))
    url = httpx2.URL(gateway.get("/auth/oidc").headers["location"])
    gateway.get(provider.post(url, data={"sub": "ann"}).headers["location"])
    digest = hashlib.sha256(forms[0]["code_verifier"].encode()).digest()
    assert base64.urlsafe_b64decode(url.params["code_challenge"] + "=") == digest


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"state": "another"}, "start again"),
        ({"nonce": "another"}, "another sign-in"),
        ({"form": {"action": "deny"}}, "did not sign you in"),
    ],
)
def test_a_reply_to_something_else_signs_nobody_in(gateway, provider, changed, cause):
    response = gateway.get(consent(gateway, provider, **changed))
    assert (response.status_code, cause in response.text) == (401, True), response.text
    assert gateway.get("/v1/me").status_code == 401


def test_only_the_browser_that_began_can_finish(gateway, provider):
    back = consent(gateway, provider)
    gateway.cookies.clear()
    assert gateway.get(back).status_code == 401


@pytest.mark.parametrize("algorithm", ["RS256", "HS256", "none"])
def test_an_id_token_that_the_provider_did_not_sign_fails(
    gateway, provider, monkeypatch, algorithm
):
    redeem = Provider._redeem
    key = {"RS256": rsa.generate_private_key(65537, 2048), "HS256": b"k" * 32}.get(algorithm)

    def signed_anew(*arguments):
        claims = jwt.decode(redeem(*arguments), options={"verify_signature": False})
        return jwt.encode(claims, key, algorithm)

    monkeypatch.setattr(Provider, "_redeem", signed_anew)
    response = gateway.get(consent(gateway, provider))
    assert (response.status_code, "not valid" in response.text) == (401, True)


@pytest.fixture
def sign_in_with(gateway, provider, monkeypatch):
    """Signs in at a provider whose ID token has these claims and headers. None drops a claim."""
    key, redeem, fetch = rsa.generate_private_key(65537, 2048), Provider._redeem, client._fetch
    published = jwt.algorithms.RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)
    keys = client._Keys(keys=[{"kty": "unknown"}, published])
    monkeypatch.setattr(
        client, "_fetch", lambda shape, *a: keys if shape is client._Keys else fetch(shape, *a)
    )

    def sign_in(changes, headers=None):
        def signed_anew(*arguments):
            claims = jwt.decode(redeem(*arguments), options={"verify_signature": False}) | changes
            kept = {name: value for name, value in claims.items() if value is not None}
            return jwt.encode(kept, key, "RS256", headers)

        monkeypatch.setattr(Provider, "_redeem", signed_anew)
        return gateway.get(consent(gateway, provider))

    return sign_in


@pytest.mark.parametrize(
    "changes",
    [
        {"iss": "https://another.example"},
        {"aud": "another"},
        {"azp": "another"},
        {"exp": 1},
        {"iat": 2**40},
        *({name: None} for name in ("iss", "aud", "sub", "exp", "iat", "nonce")),
    ],
    ids=str,
)
def test_an_id_token_with_a_wrong_or_missing_claim_fails(gateway, sign_in_with, changes):
    assert sign_in_with(changes).status_code == 401
    assert gateway.get("/v1/me").status_code == 401


def test_a_providers_own_headers_and_claims_do_no_harm(gateway, sign_in_with):
    sign_in_with({"amr": "pwd"}, {"x5c": ["A" * 2000], "tenant": "clinic"})
    assert gateway.get("/v1/me").json()["user"] == "oidc:local@localhost"


def test_an_attempt_with_no_nonce_fails(gateway, provider):
    back = consent(gateway, provider)
    state, _, verifier = gateway.cookies[ATTEMPT_COOKIE].split(".")
    gateway.cookies.clear()
    response = gateway.get(back, headers={"Cookie": f"{ATTEMPT_COOKIE}={state}..{verifier}"})
    assert (response.status_code, "start again" in response.text) == (401, True)


def test_a_wrong_setting_is_named(site, gateway_with, provider):
    assert browser(site).get("/auth/options").json() == {"oidc": False}
    assert "HUIZHEN_OIDC_ISSUER" in browser(site).get("/auth/oidc").text
    down = gateway_with(oidc_issuer=f"http://127.0.0.1:{free_port()}").get("/auth/oidc")
    assert (down.status_code, "HUIZHEN_OIDC_ISSUER" in down.text) == (503, True)
    wrong = gateway_with(oidc_client_secret="wrong")
    assert "HUIZHEN_OIDC_CLIENT_SECRET" in wrong.get(consent(wrong, provider)).text
    with pytest.raises(SetupError, match="HUIZHEN_OIDC_CLIENT_ID"):
        gateway_with(oidc_client_id=None)
