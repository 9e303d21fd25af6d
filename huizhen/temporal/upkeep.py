"""What each worker does in the background. No chore waits for another, and none ever gives up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import Client
from temporalio.service import RPCError, RPCStatusCode

from huizhen.documents.files import forget, remembered
from huizhen.errors import TransientError
from huizhen.store import expiry
from huizhen.store.alerts import Alerts, AlertScanner
from huizhen.store.sessions import Run
from huizhen.store.store import PULSE_SECONDS, Store
from huizhen.temporal.webhook import Webhook

logger = logging.getLogger(__name__)

ALERT_SECONDS = 1
ERASURE_SECONDS = 3
EXPIRY_SECONDS = 600

Chore = Callable[[], Awaitable[None]]


async def keep_up(client: Client, store: Store) -> None:
    chores: list[tuple[float, Chore]] = [
        (PULSE_SECONDS, _in_thread(store.installation.pulse)),
        (ERASURE_SECONDS, partial(_finish_erasures, client, store)),
        (ERASURE_SECONDS, _in_thread(lambda: forget_erased_files(store))),
        (EXPIRY_SECONDS, _in_thread(lambda: expire(store, datetime.now(UTC)))),
        *((ALERT_SECONDS, chore) for chore in _alert_chores(store)),
    ]
    await asyncio.gather(*(_repeat(seconds, chore) for seconds, chore in chores))


def expire(store: Store, now: datetime) -> None:
    expiry.drop_unattached_uploads(store.database, now)
    if days := store.database.settings.retention_days:
        since = now - timedelta(days=days)
        while idle := expiry.idle_sessions(store.database, since):
            for session in idle:
                store.sessions.erase(session, expiry.idle(since))


def forget_erased_files(store: Store) -> None:
    if files := remembered():
        forget(expiry.erased_files(store.database, files))


def _alert_chores(store: Store) -> list[Chore]:
    database = store.database
    if not database.settings.webhook_url:
        return []
    webhook = Webhook(database.settings, Alerts(database))
    return [_in_thread(AlertScanner(database).scan), webhook.deliver_due]


def _in_thread(work: Callable[[], None]) -> Chore:
    return partial(asyncio.to_thread, work)


async def _repeat(seconds: float, chore: Chore) -> None:
    while True:
        try:
            await chore()
        except (TransientError, RPCError) as error:
            logger.warning("Upkeep will try again: %s", error)
        except Exception:  # it must not take the worker down with it
            logger.exception("Upkeep will try again")
        await asyncio.sleep(seconds)


async def _finish_erasures(client: Client, store: Store) -> None:
    while runs := await asyncio.to_thread(store.sessions.erased_runs):
        for run in runs:
            await _delete(client, run)
            await asyncio.to_thread(store.sessions.forget_run, run)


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
