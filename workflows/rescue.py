"""A worker's sweep for work that the store holds and Temporal has lost, or never heard of."""

import asyncio
import logging
import time

from temporalio.client import Client
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.service import RPCError

from huizhen.errors import TransientError
from huizhen.state.inbox import Message, Sent
from huizhen.store.store import Store
from huizhen.store.waits import Waits
from huizhen.temporal.attributes import Summary
from workflows.consultation import ConsultationWorkflow, Start
from workflows.policies import TASK_TIMEOUT

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
"""Also how long a session must have been quiet, so that a healthy turn is seldom looked at."""
MOST_A_SWEEP = 50


async def wake(client: Client, task_queue: str, session: str, entry: Sent | None = None) -> None:
    """Starts the session's workflow unless it is open, and tells it of a stored entry."""
    signal = "message" if isinstance(entry, Message) else "staff"
    await client.start_workflow(
        ConsultationWorkflow.run,
        Start(),
        id=session,
        task_queue=task_queue,
        task_timeout=TASK_TIMEOUT,
        id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
        static_summary=Summary.CONSULTATION,
        start_signal=signal if entry else None,
        start_signal_args=[entry] if entry else [],
    )


async def keep_rescuing(client: Client, store: Store) -> None:
    while True:
        try:
            await _sweep(client, store)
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
