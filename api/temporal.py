"""The gateway's two uses of Temporal: a signal and a health check."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from temporalio.client import Client
from temporalio.service import RPCError

from huizhen.errors import SetupError, TransientError
from huizhen.operations.rescue import wake
from huizhen.settings import Settings
from huizhen.state.inbox import Sent
from huizhen.store.store import Store
from huizhen.temporal.attributes import with_readable_summaries
from huizhen.temporal.client import connect

SIGNAL_SECONDS = 3.5
HEALTH_SECONDS = 1


class Temporal:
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
