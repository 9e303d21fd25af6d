"""A client of the site's OpenID Connect provider, for the authorization code flow with PKCE."""

import base64
import hashlib
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import httpx2
import jwt
from pydantic import AnyHttpUrl, BaseModel, ValidationError

from huizhen.access import OIDC_PREFIX, Caller, Role
from huizhen.errors import InputError, SetupError, TransientError
from huizhen.schema import Frozen
from huizhen.settings import Settings

Reply = TypeVar("Reply", bound=BaseModel)

ALGORITHMS = [*(f"{a}{bits}" for a in ("RS", "PS", "ES") for bits in (256, 384, 512)), "EdDSA"]
STAFF: tuple[Role, ...] = ("clinician", "operator")
TIMEOUT_SECONDS = 10
CLOCK_LEEWAY_SECONDS = 60


class Attempt(NamedTuple):
    """One sign-in's three random values, which only the browser that began it holds."""

    state: str
    nonce: str
    verifier: str


class _Discovery(Frozen):
    issuer: str
    authorization_endpoint: AnyHttpUrl
    token_endpoint: AnyHttpUrl
    jwks_uri: AnyHttpUrl
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _Tokens(Frozen):
    id_token: str


class _Keys(Frozen):
    keys: list[dict[str, Any]]


class Provider:
    """The provider's client. It caches nothing: sign-ins are rare, and keys change at any time."""

    def __init__(self, settings: Settings, issuer: AnyHttpUrl) -> None:
        if not settings.oidc_client_id:
            raise SetupError("HUIZHEN_OIDC_ISSUER needs HUIZHEN_OIDC_CLIENT_ID")
        self._settings = settings
        self._issuer = str(issuer).rstrip("/")
        self._host = issuer.host
        self._client_id = settings.oidc_client_id

    def sign_in_url(self, attempt: Attempt, callback: str) -> str:
        digest = hashlib.sha256(attempt.verifier.encode()).digest()
        query = {
            "response_type": "code",
            "scope": "openid profile",
            "client_id": self._client_id,
            "redirect_uri": callback,
            "state": attempt.state,
            "nonce": attempt.nonce,
            "code_challenge": base64.urlsafe_b64encode(digest).decode().rstrip("="),
            "code_challenge_method": "S256",
        }
        return str(
            httpx2.URL(str(self._discover().authorization_endpoint)).copy_merge_params(query)
        )

    def identify(self, attempt: Attempt, callback: str, code: str) -> Caller:
        discovery = self._discover()
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": callback,
            "code_verifier": attempt.verifier,
        }
        claims = self._verified(discovery, self._redeem(discovery, form))
        if (
            claims["nonce"] != attempt.nonce
            or claims.get("azp", self._client_id) != self._client_id
        ):
            raise InputError("the provider's ID token is for another sign-in")
        roles = _claim(claims, self._settings.oidc_role_claim)
        return Caller(
            sub=f"{OIDC_PREFIX}{claims['sub']}@{self._host}",
            name=next(iter(_claim(claims, "name")), None),
            role=next((role for role in STAFF if role in roles), "patient"),
            patient=self._patient(claims),
        )

    def _patient(self, claims: dict[str, Any]) -> str | None:
        """The claim is an id, or a reference such as SMART's `fhirUser`, which may be to staff."""
        name = self._settings.oidc_patient_claim
        match next(iter(_claim(claims, name) if name else []), "").split("/"):
            case [id_] | [*_, "Patient", id_]:
                return id_ or None
        return None

    def _discover(self) -> _Discovery:
        discovery = _fetch(_Discovery, f"{self._issuer}/.well-known/openid-configuration")
        if discovery.issuer.rstrip("/") != self._issuer:
            raise SetupError(f"HUIZHEN_OIDC_ISSUER: the provider calls itself {discovery.issuer}")
        return discovery

    def _redeem(self, discovery: _Discovery, form: dict[str, str]) -> str:
        secret, auth = self._settings.oidc_client_secret, None
        if secret is None:
            form = form | {"client_id": self._client_id}
        elif "client_secret_basic" in discovery.token_endpoint_auth_methods_supported:
            auth = quote(self._client_id, safe=""), quote(secret.get_secret_value(), safe="")
        else:
            form = form | {"client_id": self._client_id, "client_secret": secret.get_secret_value()}
        return _fetch(_Tokens, str(discovery.token_endpoint), form, auth).id_token

    def _verified(self, discovery: _Discovery, id_token: str) -> dict[str, Any]:
        published = _fetch(_Keys, str(discovery.jwks_uri)).keys
        try:
            keys, header = jwt.PyJWKSet(published), jwt.get_unverified_header(id_token)
            key = keys[header["kid"]] if "kid" in header else keys.keys[0]
            return jwt.decode(
                id_token,
                key.key,
                ALGORITHMS,
                audience=self._client_id,
                issuer=discovery.issuer,
                leeway=CLOCK_LEEWAY_SECONDS,
                options={"require": ["sub", "exp", "iat", "nonce"]},
            )
        except (jwt.PyJWTError, KeyError, TypeError) as error:
            raise InputError(f"the provider's ID token is not valid: {error}") from error


def _claim(claims: dict[str, Any], name: str) -> list[str]:
    """A name with dots may be a path, as in Keycloak's `realm_access.roles`."""
    value: object = claims
    for step in [name] if name in claims else name.split("."):
        value = value.get(step) if isinstance(value, dict) else None
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]


def _fetch(
    shape: type[Reply],
    url: str,
    form: dict[str, str] | None = None,
    auth: tuple[str, str] | None = None,
) -> Reply:
    try:
        method = "POST" if form else "GET"
        response = httpx2.request(
            method, url, data=form, auth=auth, timeout=TIMEOUT_SECONDS, trust_env=False
        )
        if form and response.is_client_error:
            raise InputError(
                f"the provider refused the sign-in ({response.status_code}). If a second try "
                "fails too, check HUIZHEN_OIDC_CLIENT_ID and HUIZHEN_OIDC_CLIENT_SECRET"
            )
        return shape.model_validate_json(response.raise_for_status().content)
    except (httpx2.HTTPError, ValidationError) as error:
        raise TransientError(f"HUIZHEN_OIDC_ISSUER: no usable answer from {url}") from error
