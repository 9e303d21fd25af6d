"""A worker's background job: it shows that it is alive, and finishes erasures in Temporal."""

import asyncio
import logging

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode

from huizhen.errors import TransientError
from huizhen.store.installation import PULSE_SECONDS
from huizhen.store.sessions import Run
from huizhen.store.store import Store

logger = logging.getLogger(__name__)

PULSES_BETWEEN_SWEEPS = 2


async def keep_up(client: Client, store: Store) -> None:
    while True:
        try:
            for _ in range(PULSES_BETWEEN_SWEEPS):
                await asyncio.to_thread(store.installation.pulse)
                await asyncio.sleep(PULSE_SECONDS)
            for run in await asyncio.to_thread(store.sessions.erased_runs):
                await _delete(client, run)
                await asyncio.to_thread(store.sessions.forget_run, run)
        except (TransientError, RPCError) as error:
            logger.warning("Upkeep will try again: %s", error)
            await asyncio.sleep(PULSE_SECONDS)


async def _delete(client: Client, run: Run) -> None:
    """Temporal terminates a run that is still open."""
    request = DeleteWorkflowExecutionRequest(
        namespace=client.namespace, workflow_execution=WorkflowExecution(**run._asdict())
    )
    try:
        await client.workflow_service.delete_workflow_execution(request)
    except RPCError as error:
        if error.status != RPCStatusCode.NOT_FOUND:
            raise
