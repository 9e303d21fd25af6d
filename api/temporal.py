"""The gateway's three uses of Temporal: a signal, a query and a health check."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from temporalio.client import Client, WorkflowQueryFailedError, WorkflowQueryRejectedError
from temporalio.common import QueryRejectCondition
from temporalio.service import RPCError

from huizhen.errors import SetupError, TransientError
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Sent
from huizhen.store.store import Store
from huizhen.temporal.attributes import with_readable_summaries
from huizhen.temporal.client import connect
from workflows.consultation import ConsultationWorkflow
from workflows.rescue import wake

SIGNAL_SECONDS = 3.5
QUERY_SECONDS = 1


class Temporal:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings = settings
        self._store = store
        self._client: Client | None = None

    async def send(self, session: str, entry: Sent) -> None:
        """Returns once the entry is durable."""
        async with self._connected(SIGNAL_SECONDS) as client:
            await wake(client, self._store.installation.task_queue, session, entry)

    async def live_state(self, session: str) -> Consultation | None:
        """None when there is no open run, or nobody to answer for it."""
        with suppress(TransientError, WorkflowQueryFailedError, WorkflowQueryRejectedError):
            async with self._connected(QUERY_SECONDS) as client:
                return await client.get_workflow_handle(session).query(
                    ConsultationWorkflow.state, reject_condition=QueryRejectCondition.NOT_OPEN
                )
        return None

    async def check(self) -> None:
        async with self._connected(QUERY_SECONDS) as client:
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
