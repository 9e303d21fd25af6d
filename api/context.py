"""What a route is given: the gateway's parts, the caller, and the caller's session."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends, HTTPException, Path, Request, status
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from temporalio.client import Client
from temporalio.service import RPCError

from api.allowances import Allowances
from api.feed import POLL_SECONDS, Feed
from api.provider import Provider
from huizhen.access import Caller, Grant, Kind, verify
from huizhen.clinic import Clinic
from huizhen.connect.connector import Connector
from huizhen.connect.ollama import LocalOllama
from huizhen.errors import InputError, SetupError, TransientError
from huizhen.fhir import FhirServer
from huizhen.intake.alarms import Alarm, screen_text
from huizhen.model.saved import LiveSettings
from huizhen.operations.rescue import wake
from huizhen.settings import Settings
from huizhen.state.inbox import Sent, StaffAction
from huizhen.store.events import Head
from huizhen.store.sessions import SessionName, owner_of
from huizhen.store.store import Store
from huizhen.temporal.attributes import with_readable_summaries
from huizhen.temporal.client import connect

SIGNAL_SECONDS = 3.5
HEALTH_SECONDS = 1
PRINTABLE = r"^[^\x00-\x1f\x7f]+$"
SECONDS_TO_ACT = 5
SCREENS_AT_ONCE = 4
_bearer = HTTPBearer(description="From `huizhen token`.", auto_error=False)


class Temporal:
    """The gateway's connection to Temporal, for signals and the health check."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._client: Client | None = None

    async def send(self, session: str, entry: Sent) -> None:
        """Returns once the entry is durable."""
        async with self._connected(SIGNAL_SECONDS) as client:
            await wake(client, self._store.installation.task_queue, session, entry)

    async def check(self) -> None:
        async with self._connected(HEALTH_SECONDS) as client:
            await client.service_client.check_health()

    @asynccontextmanager
    async def _connected(self, seconds: float) -> AsyncIterator[Client]:
        """Connects on first use, so the gateway starts, and warns, with Temporal down."""
        try:
            async with asyncio.timeout(seconds):
                if self._client is None:
                    client = await connect(self._settings, self._store.keyring)
                    self._client = with_readable_summaries(client)
                yield self._client
        except (RPCError, SetupError, TimeoutError) as error:
            raise TransientError("Temporal cannot be reached") from error


def unauthorized(cause: str) -> HTTPException:
    return HTTPException(status.HTTP_401_UNAUTHORIZED, cause, {"WWW-Authenticate": "Bearer"})


class Gateway:
    """What all routes share: the settings, the store, the content and Temporal."""

    def __init__(
        self, settings: Settings, store: Store, clinic: Clinic, ollama: LocalOllama | None = None
    ) -> None:
        self._settings = LiveSettings(settings)
        self.store = store
        self.fhir = FhirServer(settings) if settings.fhir_url else None
        self.clinic = clinic
        self.temporal = Temporal(settings, store)
        self.feed = Feed(store)
        self.connector = Connector(self._settings, clinic, store.audit, ollama)
        self.allowances = Allowances(settings)
        self.provider = Provider(settings, settings.oidc_issuer) if settings.oidc_issuer else None
        self.is_https = settings.public_url is not None and settings.public_url.scheme == "https"
        # Cookies ignore ports, so two installations on one machine need two names.
        self.cookie = store.installation.task_queue
        # The default threads may all be waiting for the database.
        self._screeners = ThreadPoolExecutor(SCREENS_AT_ONCE, "screen")

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def read_grant(self, token: str, kind: Kind) -> Grant:
        try:
            return verify(self.store.keyring.token_secret, token, kind)
        except InputError as error:
            raise unauthorized(str(error)) from error

    async def confirm(self, grant: Grant, refusal: str = "this access has been revoked") -> None:
        if await asyncio.to_thread(self.store.revocations.among, [grant]):
            raise unauthorized(refusal)

    async def audit(self, caller: Caller, action: str, *subjects: str) -> None:
        """Await it before anything is shown, so that no read goes unlogged. Subjects are ids."""
        await asyncio.to_thread(self.store.audit.note, caller, action, subjects)

    async def audit_record(self, caller: Caller, action: str, *server_ids: str | None) -> None:
        """A clinician's use of records on the FHIR server. A patient's own use is not logged."""
        if caller.role == "clinician":
            await self.audit(caller, action, *(f"Patient/{id_}" for id_ in server_ids if id_))

    async def audit_sessions(self, caller: Caller, action: str, name: str | None = None) -> None:
        """The same, for each record in the caller's sessions, or in the named one."""
        if caller.role == "clinician":
            found = self.store.history.server_patients
            server_ids = await asyncio.to_thread(found, owner_of(caller), name)
            await self.audit_record(caller, action, *server_ids)

    async def screen(self, text: str, timezone: str | None = None, *, aside: bool = False) -> Alarm:
        """Needs no model, worker, Temporal or database, so it warns with all of them down."""
        if not text:
            return Alarm()
        led = self.settings.model is not None
        screening = self._screeners.submit(
            screen_text, self.clinic.seen_from(timezone), text, model_reads=led, aside=aside
        )
        return await asyncio.wrap_future(screening)

    async def act(self, session: str, action: StaffAction) -> None:
        """Returns once the action has been handled, so that its author can be told the outcome."""
        sessions = self.store.sessions
        await asyncio.to_thread(sessions.accept_action, session, action)
        await self.temporal.send(session, action)
        deadline = time.monotonic() + SECONDS_TO_ACT
        while await asyncio.to_thread(sessions.awaits_handling, session, action.id):
            if time.monotonic() > deadline:
                raise TransientError("it is recorded, but not yet handled: send it again to see")
            await asyncio.sleep(POLL_SECONDS)


async def _gateway(request: Request) -> Gateway:
    gateway: Gateway = request.app.state.gateway
    return gateway


TheGateway = Annotated[Gateway, Depends(_gateway)]


async def _signed(
    request: Request,
    gateway: TheGateway,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Grant:
    if bearer:
        return gateway.read_grant(bearer.credentials, "token")
    if gateway.cookie not in request.cookies:
        raise unauthorized("sign in, or send a bearer token from `huizhen token`")
    grant = gateway.read_grant(request.cookies[gateway.cookie], "cookie")
    proof = request.headers.get("X-CSRF-Token", "").encode()
    if request.method not in ("GET", "HEAD") and not secrets.compare_digest(
        proof, grant.id.encode()
    ):
        problem = "with the cookie, send the `csrf` of GET /v1/me as the header X-CSRF-Token"
        raise HTTPException(status.HTTP_403_FORBIDDEN, problem)
    return grant


async def _anyone(gateway: TheGateway, grant: Annotated[Grant, Depends(_signed)]) -> Grant:
    await gateway.confirm(grant)
    return grant


Anyone = Annotated[Grant, Depends(_anyone)]


async def _unconfirmed(grant: Annotated[Grant, Depends(_signed)]) -> Grant:
    if grant.role == "operator":
        raise HTTPException(status.HTTP_403_FORBIDDEN, "an operator sees no patient content")
    return grant


Unconfirmed = Annotated[Grant, Depends(_unconfirmed)]
"""For a route that must answer with the database down. It calls `Gateway.confirm` itself."""


async def _caller(gateway: TheGateway, grant: Unconfirmed) -> Grant:
    await gateway.confirm(grant)
    return grant


TheCaller = Annotated[Grant, Depends(_caller)]
"""A patient or a clinician."""


async def _clinician(caller: TheCaller) -> Caller:
    if caller.role != "clinician":
        raise HTTPException(status.HTTP_403_FORBIDDEN, "only a clinician may do this")
    return caller


TheClinician = Annotated[Caller, Depends(_clinician)]


async def _operator(caller: Anyone) -> Caller:
    if caller.role != "operator":
        raise HTTPException(status.HTTP_403_FORBIDDEN, "only an operator may do this")
    return caller


TheOperator = Annotated[Caller, Depends(_operator)]


async def _owner(caller: Anyone) -> Caller:
    if not caller.is_owner:
        raise HTTPException(status.HTTP_403_FORBIDDEN, "ask whoever runs this service")
    return caller


TheOwner = Annotated[Caller, Depends(_owner)]

ChosenName = Annotated[
    str, Path(max_length=128, pattern=PRINTABLE, description="A name private to the user.")
]


async def _session_name(caller: TheCaller, session: ChosenName) -> SessionName:
    return SessionName(owner_of(caller), session)


TheSessionName = Annotated[SessionName, Depends(_session_name)]


async def _session(gateway: TheGateway, name: TheSessionName) -> Head:
    heads = await asyncio.to_thread(gateway.store.events.heads, [name])
    if name not in heads:
        raise HTTPException(status.HTTP_404_NOT_FOUND, "there is no such session")
    return heads[name]


TheSession = Annotated[Head, Depends(_session)]
