"""A worker's sweep for work that the store holds and Temporal has lost, or never heard of.

It also replaces the runs that a release with other workflows left open.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from temporalio.client import Client
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError

from huizhen.errors import TransientError
from huizhen.operations.replay import earlier_build
from huizhen.state.inbox import Message, Sent
from huizhen.store.store import Store
from huizhen.store.waits import Waits
from huizhen.temporal.attributes import Summary
from huizhen.temporal.history import FORMAT, Signal
from workflows.consultation import ConsultationWorkflow, Start
from workflows.policies import TASK_TIMEOUT

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
"""Also how long a session must have been quiet, so that a healthy turn is seldom looked at."""
MOST_A_SWEEP = 50


async def wake(client: Client, task_queue: str, session: str, entry: Sent | None = None) -> None:
    """Starts the session's workflow unless it is open, and tells it of a stored entry."""
    signal = "message" if isinstance(entry, Message) else "staff"
    fields = entry.model_dump(mode="json", exclude_defaults=True) if entry else {}
    await client.start_workflow(
        ConsultationWorkflow.run,
        Start(),
        id=session,
        task_queue=task_queue,
        task_timeout=TASK_TIMEOUT,
        id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
        static_summary=Summary.CONSULTATION,
        start_signal=signal if entry else None,
        start_signal_args=[Signal(**{**fields, "id": entry.id, "stored": True})] if entry else [],
    )


async def keep_rescuing(client: Client, store: Store) -> None:
    await asyncio.gather(
        _repeat(partial(_sweep, client, store)),
        _repeat(partial(_replace_earlier_runs, client, store, datetime.now(UTC))),
    )


async def _repeat(chore: Callable[[], Awaitable[bool | None]]) -> None:
    """Does a chore every few seconds, until it says that it is finished."""
    while True:
        try:
            if await chore():
                return
        except (TransientError, RPCError) as error:
            logger.warning("The sweep for stranded consultations will try again: %s", error)
        except Exception:  # one unreadable entry must not stop the worker
            logger.exception("The sweep for stranded consultations failed")
        await asyncio.sleep(SWEEP_SECONDS)


async def _sweep(client: Client, store: Store) -> None:
    before, queue, sessions = (
        time.time() - SWEEP_SECONDS,
        store.installation.task_queue,
        store.sessions,
    )
    # An open run may have missed the signal. Each is sent again once, so no history fills up.
    for session, entry in await asyncio.to_thread(sessions.to_resend, before, MOST_A_SWEEP):
        await wake(client, queue, session, entry)
        await asyncio.to_thread(sessions.note_resent, session, entry.id)
    for session in await asyncio.to_thread(Waits(store.database).quiet, before, MOST_A_SWEEP):
        await wake(client, queue, session)


async def _replace_earlier_runs(client: Client, store: Store, started: datetime) -> bool:
    """Ends each run of an earlier format, and starts its session anew. True once none is left.

    One that gets a task first fails to replay, which ends it just the same.
    """
    installation = store.installation
    if await asyncio.to_thread(installation.workflow_format) == FORMAT:
        return True
    query = (
        f"ExecutionStatus = 'Running' AND TaskQueue = '{installation.task_queue}'"
        f" AND StartTime < '{started.isoformat()}'"
    )
    finished = True
    async for run in client.list_workflows(query):
        handle = client.get_workflow_handle(run.id, run_id=run.run_id)
        if earlier_build(await handle.fetch_history()):
            finished = False
            with suppress(RPCError):  # it has ended since it was listed
                await handle.terminate(reason="A new release replaces it")
            if run.workflow_type == "Consultation":
                await wake(client, installation.task_queue, run.id)
    if finished:
        await asyncio.to_thread(installation.note_workflow_format, FORMAT)
    return finished
