"""A client of the site's OpenID Connect provider, for the authorization code flow with PKCE.

Authlib builds the requests and checks the ID token. It is imported at the first sign-in.
"""

from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import httpx2
from pydantic import AnyHttpUrl, BaseModel, ValidationError

from huizhen.access import OIDC_PREFIX, Caller, Role
from huizhen.errors import InputError, SetupError, TransientError
from huizhen.schema import Frozen
from huizhen.settings import Settings

Reply = TypeVar("Reply", bound=BaseModel)

ALGORITHMS = [*(f"{a}{bits}" for a in ("RS", "PS", "ES") for bits in (256, 384, 512)), "EdDSA"]
MAX_HEADER_BYTES = 16_384
"""Of an ID token. Some providers put their certificate chain there."""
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
    keys: list[Any]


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
        from authlib.oauth2 import OAuth2Client

        client = OAuth2Client(None, self._client_id, code_challenge_method="S256")
        url, _ = client.create_authorization_url(
            str(self._discover().authorization_endpoint),
            state=attempt.state,
            nonce=attempt.nonce,
            code_verifier=attempt.verifier,
            redirect_uri=callback,
            scope="openid profile",
        )
        return str(url)

    def identify(self, attempt: Attempt, callback: str, code: str) -> Caller:
        discovery = self._discover()
        form = {"code": code, "redirect_uri": callback, "code_verifier": attempt.verifier}
        claims = self._verified(discovery, self._redeem(discovery, form), attempt.nonce)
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
        from authlib.oauth2 import ClientAuth
        from authlib.oauth2.rfc6749.parameters import prepare_token_request

        if (secret := self._settings.oidc_client_secret) is None:
            auth = ClientAuth(self._client_id, None, "none")
        elif "client_secret_basic" in discovery.token_endpoint_auth_methods_supported:
            # RFC 6749, 2.3.1 asks for this quoting, and Authlib leaves it out.
            auth = ClientAuth(quote(self._client_id, ""), quote(secret.get_secret_value(), ""))
        else:
            auth = ClientAuth(self._client_id, secret.get_secret_value(), "client_secret_post")
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        body = prepare_token_request("authorization_code", **form)
        return _fetch(
            _Tokens, *auth.prepare("POST", str(discovery.token_endpoint), headers, body)
        ).id_token

    def _verified(self, discovery: _Discovery, id_token: str, nonce: str) -> dict[str, Any]:
        from authlib.oidc.core import CodeIDToken
        from joserfc import errors, jwk, jws, jwt

        published = _fetch(_Keys, str(discovery.jwks_uri)).keys
        registry = jws.JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
        registry.max_header_length = MAX_HEADER_BYTES
        expected = {"iss": {"value": discovery.issuer}, "aud": {"value": self._client_id}}
        sign_in = {"nonce": nonce, "client_id": self._client_id}
        try:
            keys = jwk.KeySet.import_key_set({"keys": published})
            token = jwt.decode(id_token, keys, registry=registry)
            # Huizhen reads neither of these, so their form is no reason to refuse.
            checked = token.claims | {"amr": None, "auth_time": None}
            CodeIDToken(checked, token.header, expected, sign_in).validate(
                leeway=CLOCK_LEEWAY_SECONDS
            )
        except (errors.JoseError, KeyError, TypeError, ValueError) as error:
            if isinstance(error, errors.InvalidClaimError) and error.claim in ("nonce", "azp"):
                raise InputError("the provider's ID token is for another sign-in") from error
            raise InputError(f"the provider's ID token is not valid: {error}") from error
        return token.claims


def _claim(claims: dict[str, Any], name: str) -> list[str]:
    """A name with dots may be a path, as in Keycloak's `realm_access.roles`."""
    value: object = claims
    for step in [name] if name in claims else name.split("."):
        value = value.get(step) if isinstance(value, dict) else None
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]


def _fetch(
    shape: type[Reply], url: str, headers: dict[str, str] | None = None, form: str | None = None
) -> Reply:
    try:
        method = "POST" if form else "GET"
        response = httpx2.request(
            method, url, headers=headers, content=form, timeout=TIMEOUT_SECONDS, trust_env=False
        )
        if form and response.is_client_error:
            raise InputError(
                f"the provider refused the sign-in ({response.status_code}). If a second try "
                "fails too, check HUIZHEN_OIDC_CLIENT_ID and HUIZHEN_OIDC_CLIENT_SECRET"
            )
        return shape.model_validate_json(response.raise_for_status().content)
    except (httpx2.HTTPError, ValidationError) as error:
        raise TransientError(f"HUIZHEN_OIDC_ISSUER: no usable answer from {url}") from error
