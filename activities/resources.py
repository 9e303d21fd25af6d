"""What a worker's activities share."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from temporalio import activity

from huizhen.clinic import Clinic
from huizhen.fhir import FhirServer
from huizhen.model.live import LiveModel
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import InboxItem, Message
from huizhen.store.sessions import Run
from huizhen.store.store import Store
from huizhen.temporal.history import ModelAccess
from huizhen.tools.registry import TOOLS, Tool
from huizhen.turn.services import Services, new_id

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

HEARTBEAT_SECONDS = 0.5


@dataclass(frozen=True)
class Resources:
    """The settings, store, content, model and tools of one worker."""

    connection: LiveModel
    store: Store
    clinic: Clinic
    tools: Mapping[str, Tool] = field(default_factory=lambda: TOOLS)
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)

    @classmethod
    def load(cls, settings: Settings, store: Store) -> "Resources":
        return cls(LiveModel(settings), store, Clinic.load(settings))

    @property
    def settings(self) -> Settings:
        return self.connection.settings

    @property
    def model(self) -> "ModelClient | None":
        return self.connection.client

    def note_run(self, session: str) -> None:
        """Notes the run that the current activity belongs to, so that erasing can find it."""
        info = activity.info()
        self.store.sessions.note_run(
            session, Run(info.workflow_id or "", info.workflow_run_id or "")
        )

    def state(self, session: str) -> Consultation:
        return self.store.consultations.load(session) or Consultation(id=new_id(session, 0))

    def services(
        self,
        session: str,
        state: Consultation,
        entry: InboxItem | None,
        replies: Mapping[str, str | None],
    ) -> Services:
        """For one try at the session's next turn."""
        timezone = entry.timezone if isinstance(entry, Message) else None
        return Services(
            self.clinic.seen_from(timezone or state.patient.timezone),
            self.settings,
            self.store,
            session,
            turn=state.control.turn + 1,
            now=self.clock(),
            has_model=self.model is not None,
            replies=replies,
        )

    @cached_property
    def fhir(self) -> FhirServer | None:
        return FhirServer(self.settings) if self.settings.fhir_url else None

    @property
    def model_access(self) -> ModelAccess:
        """If the model has just been disconnected, the call fails, and rules take over."""
        queue = self.store.installation.model_task_queue
        return ModelAccess(task_queue=queue, timeout=self.settings.model_timeout)


@asynccontextmanager
async def heartbeating() -> AsyncIterator[None]:
    """Lets Temporal notice a dead worker within seconds, and deliver a cancellation."""

    async def beat() -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            activity.heartbeat()

    beating = asyncio.create_task(beat())
    try:
        yield
    finally:
        beating.cancel()
