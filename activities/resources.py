"""What a worker's activities share."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from temporalio import activity

from huizhen.clinic import Clinic
from huizhen.fhir import FhirServer
from huizhen.intake.results import ModelAccess
from huizhen.settings import Settings
from huizhen.store.store import Store
from huizhen.tools.registry import TOOLS, Tool

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

HEARTBEAT_SECONDS = 0.5


@dataclass(frozen=True)
class Resources:
    settings: Settings
    store: Store
    clinic: Clinic
    model: "ModelClient | None" = None
    tools: Mapping[str, Tool] = field(default_factory=lambda: TOOLS)

    @classmethod
    def load(cls, settings: Settings, store: Store) -> "Resources":
        model = None
        if settings.model_url or settings.model:
            # Importing `openai` is slow, and a site without a model has no use for it.
            from huizhen.model.client import ModelClient

            model = ModelClient(settings)
        return cls(settings, store, Clinic.load(settings), model)

    @cached_property
    def fhir(self) -> FhirServer | None:
        return FhirServer(self.settings) if self.settings.fhir_url else None

    @property
    def model_access(self) -> ModelAccess | None:
        if self.model is None:
            return None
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
