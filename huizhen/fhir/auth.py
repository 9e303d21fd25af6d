"""Authenticates to the FHIR server: not at all, by a fixed token, or by SMART Backend Services."""

import re
from contextlib import suppress
from pathlib import Path
from threading import Lock
from time import time

import httpx2
from cachetools import TLRUCache
from cryptography.exceptions import UnsupportedAlgorithm
from pydantic import Field, ValidationError

from huizhen.errors import SetupError
from huizhen.fhir.limits import READ_TYPES, Budget
from huizhen.fhir.transport import Reply, Transport, origin
from huizhen.schema import Frozen
from huizhen.settings import Settings

DEFAULT_SCOPE = " ".join(
    [*(f"system/{kind}.read" for kind in READ_TYPES), "system/DocumentReference.write"]
)
ASSERTION_SECONDS = 300
"""The most that SMART allows."""
CLOCK_LEEWAY_SECONDS = 60

_TOKEN = r"^[!-~]+$"
_JSON = {"Accept": "application/json"}
_CLIENT_SETTINGS = "HUIZHEN_FHIR_CLIENT_ID, HUIZHEN_FHIR_PRIVATE_KEY and HUIZHEN_FHIR_KEY_ID"


class StaticAuth:
    """Gives the bearer token that the settings hold, if any."""

    def __init__(self, token: str | None) -> None:
        if token is not None and not re.fullmatch(_TOKEN, token):
            raise SetupError("HUIZHEN_FHIR_TOKEN: give the token alone, with no spaces")
        self._token = token
        self.advice = (
            "renew HUIZHEN_FHIR_TOKEN"
            if token
            else f"set HUIZHEN_FHIR_TOKEN, or {_CLIENT_SETTINGS}"
        )

    def token(self, budget: Budget, rejected: str | None = None) -> str | None:
        return self._token


class _TokenReply(Frozen):
    access_token: str = Field(pattern=_TOKEN, repr=False)
    expires_in: float = 300


class SmartAuth:
    """Gets tokens by SMART Backend Services, and keeps each until shortly before it expires."""

    advice = "check HUIZHEN_FHIR_SCOPE, and what the client is registered for"

    def __init__(self, settings: Settings, base: httpx2.URL, transport: Transport) -> None:
        if not (settings.fhir_client_id and settings.fhir_private_key and settings.fhir_key_id):
            raise SetupError(f"SMART Backend Services needs all of {_CLIENT_SETTINGS}")
        self._client, self._key_id = settings.fhir_client_id, settings.fhir_key_id
        self._key, self._algorithm = _read_key(settings.fhir_private_key)
        self._scope = settings.fhir_scope or DEFAULT_SCOPE
        self._url = httpx2.URL(str(settings.fhir_token_url)) if settings.fhir_token_url else None
        self._base, self._transport = base, transport
        self._tokens: TLRUCache[str, _TokenReply] = TLRUCache(
            1, ttu=lambda _, token, now: now + 0.9 * token.expires_in
        )
        self._lock = Lock()

    def token(self, budget: Budget, rejected: str | None = None) -> str | None:
        """Threads whose token was `rejected` together share one new token."""
        with self._lock:
            token = self._tokens.get(self._scope)
            if token is None or token.access_token == rejected:
                self._url = self._url or self._discover(budget)
                token = self._tokens[self._scope] = self._request(budget, self._url)
            return token.access_token

    def _discover(self, budget: Budget) -> httpx2.URL:
        address = self._base.join(".well-known/smart-configuration")
        reply = self._transport.exchange(budget, "GET", address, _JSON, b"")
        reply.require_available()
        try:
            url = self._base.join(_field(reply, "token_endpoint"))
        except httpx2.InvalidURL:
            url = self._base
        if url == self._base or (url.scheme != "https" and origin(url) != origin(self._base)):
            raise SetupError(
                "the FHIR server names no secure SMART token endpoint: set HUIZHEN_FHIR_TOKEN_URL"
            )
        return url

    def _request(self, budget: Budget, url: httpx2.URL) -> _TokenReply:
        from authlib.oauth2.rfc6749.parameters import prepare_token_request
        from authlib.oauth2.rfc7523 import JWTBearerClientAssertion, private_key_jwt_sign

        assertion = private_key_jwt_sign(
            self._key,
            self._client,
            str(url),
            self._algorithm,
            header={"kid": self._key_id},
            issued_at=int(time()) - CLOCK_LEEWAY_SECONDS,
            expires_in=ASSERTION_SECONDS,
        )
        form = prepare_token_request(
            "client_credentials",
            scope=self._scope,
            client_assertion_type=JWTBearerClientAssertion.CLIENT_ASSERTION_TYPE,
            client_assertion=assertion,
        )
        headers = _JSON | {"Content-Type": "application/x-www-form-urlencoded"}
        reply = self._transport.exchange(budget, "POST", url, headers, form.encode())
        reply.require_available()
        try:
            return _TokenReply.model_validate(reply.body)
        except ValidationError:
            wrong_scope = _field(reply, "error") == "invalid_scope"
            suspects = "HUIZHEN_FHIR_SCOPE" if wrong_scope else _CLIENT_SETTINGS
            raise SetupError(
                f"the FHIR server gave no access token (HTTP {reply.status}): check {suspects}"
            ) from None


def choose_auth(
    settings: Settings, base: httpx2.URL, transport: Transport
) -> StaticAuth | SmartAuth:
    token = settings.fhir_token.get_secret_value().strip() if settings.fhir_token else None
    if not (settings.fhir_client_id or settings.fhir_private_key):
        return StaticAuth(token)
    if token:
        raise SetupError(f"set either HUIZHEN_FHIR_TOKEN or {_CLIENT_SETTINGS}, not both")
    return SmartAuth(settings, base, transport)


def _field(reply: Reply, name: str) -> str:
    value = reply.body.get(name) if isinstance(reply.body, dict) else None
    return value if isinstance(value, str) else ""


def _read_key(path: Path) -> tuple[object, str]:
    """The key, for Authlib to sign with, and its algorithm."""
    from joserfc.errors import JoseError
    from joserfc.jwk import ECKey, RSAKey

    for kind, curve, algorithm in ((RSAKey, None, "RS384"), (ECKey, "P-384", "ES384")):
        with suppress(OSError, ValueError, TypeError, KeyError, JoseError, UnsupportedAlgorithm):
            key = kind.import_key(path.read_bytes())
            if key.is_private and key.get("crv") == curve:
                return key, algorithm
    raise SetupError(
        "HUIZHEN_FHIR_PRIVATE_KEY: give a readable PEM file that holds an RSA or P-384 private key"
        " with no passphrase"
    )
