"""Activities that call the model. They have a task queue of their own, so nothing waits on them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from datetime import timedelta
from typing import TYPE_CHECKING

from pydantic import BaseModel
from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.resources import Resources, heartbeating
from huizhen.errors import TransientError
from huizhen.intake.interpretation import Interpretation
from huizhen.model.errors import ModelError
from huizhen.model.prompt import Prompt, TokenMeter
from huizhen.panel import model_move
from huizhen.panel.forms import FORMS
from huizhen.panel.work import Progress, Work
from huizhen.report.summary import Summary
from huizhen.state.events import Piece
from huizhen.store.ledger import ModelCall
from huizhen.temporal.history import Call, Launch
from huizhen.turn.services import ModelRequest, Task

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_PIECES = 0.1
LONGEST_REPLY = 50_000
"""In characters. Only a server that ignores its cap writes more, and Temporal records it."""
SHAPES: Mapping[Task, type[BaseModel]] = {"understand": Interpretation, "summary": Summary}


class ModelActivities:
    """The calls to the model. The next try at the turn or the move judges each reply."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._drafts = resources.store.drafts

    @activity.defn
    async def ask_model(self, call: Call) -> str | None:
        request = await asyncio.to_thread(self._drafts.get, call.session, call.key, ModelRequest)
        if request is None:
            return None
        if request.task not in SHAPES:
            return await self._stream(call.session, request)
        shape = SHAPES[request.task]
        return await self._complete(
            request.prompt, shape, call.session, request.subject, request.task
        )

    @activity.defn
    async def expert_move(self, expert: Launch) -> str | None:
        progress = await asyncio.to_thread(
            self._drafts.get, expert.session, expert.launch, Progress
        )
        if progress is None:
            return None
        work, consultation = (
            Work(self._resources.clinic, progress.assignment),
            progress.assignment.consultation,
        )
        prompt = await asyncio.to_thread(model_move.prompt_for, work)
        shape = FORMS[work.definition.form].reply
        return await self._complete(prompt, shape, expert.session, consultation, "expert")

    async def _stream(self, session: str, request: ModelRequest) -> str:
        attempt, sent, sent_at = activity.info().attempt, "", 0.0
        announce, message = self._resources.store.events.announce, request.subject

        async def show(text: str, pause: float = SECONDS_BETWEEN_PIECES) -> None:
            nonlocal sent, sent_at
            grown = text != sent and text.startswith(sent)
            if not (request.streams and grown) or time.monotonic() - sent_at < pause:
                return
            piece = Piece(turn=message, text=text.removeprefix(sent), attempt=attempt)
            await asyncio.to_thread(
                announce, session, piece, once=f"{message}/{attempt}/{len(sent)}"
            )
            sent, sent_at = text, time.monotonic()

        async with self._calling(session, message, request.task) as (model, meter):
            text = (await model.stream(request.prompt, show, meter))[:LONGEST_REPLY]
        await show(text, pause=0)
        return text

    async def _complete(
        self, prompt: Prompt, shape: type[BaseModel], session: str, subject: str, task: str
    ) -> str | None:
        async with self._calling(session, subject, task) as (model, meter):
            reply = await model.complete(
                prompt, shape, attempt=activity.info().attempt, meter=meter
            )
        written = reply.model_dump_json(exclude_unset=True)
        return written if len(written) <= LONGEST_REPLY else None

    @asynccontextmanager
    async def _calling(
        self, session: str, subject: str, task: str
    ) -> AsyncIterator[tuple["ModelClient", TokenMeter]]:
        """Notes the call, and tells Temporal whether and when to try again."""
        if self._resources.model is None:
            raise ApplicationError("this worker has no model", non_retryable=True)
        meter, began, problem = TokenMeter(), time.monotonic(), None
        try:
            async with heartbeating():
                yield self._resources.model, meter
        except ModelError as error:
            problem = str(error)
            logger.warning("Attempt %d: %s", activity.info().attempt, error)
            wait = timedelta(seconds=error.retry_after) if error.retry_after else None
            raise ApplicationError(
                problem,
                non_retryable=not error.retryable,
                next_retry_delay=wait,
                category=ApplicationErrorCategory.BENIGN,
            ) from None
        finally:
            call = ModelCall(
                session_id=session,
                subject=subject,
                task=task,
                seconds=time.monotonic() - began,
                error=problem,
                **asdict(meter),
            )
            # A busy database is no reason to pay for the reply twice.
            with suppress(TransientError):
                await asyncio.to_thread(self._resources.store.ledger.note_call, call)
