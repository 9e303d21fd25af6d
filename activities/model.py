"""Activities that call the model. They have a task queue of their own, so nothing waits on them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel
from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.resources import Resources, heartbeating
from huizhen.errors import TransientError
from huizhen.intake import interpretation
from huizhen.intake.results import Understanding
from huizhen.model.errors import ModelError
from huizhen.model.prompt import Prompt, TokenMeter
from huizhen.panel import general_answer, model_move
from huizhen.panel.forms import FORMS
from huizhen.panel.forms.base import Reply
from huizhen.panel.work import Assignment, Move, Work
from huizhen.report import summary
from huizhen.report.method import statistics
from huizhen.state.consultation import Consultation
from huizhen.state.events import Piece
from huizhen.state.inbox import Message
from huizhen.state.reports import Report
from huizhen.store.ledger import ModelCall

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_PIECES = 0.1
Shape = TypeVar("Shape", bound=BaseModel)


class ModelActivities:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._clinic = resources.clinic

    @activity.defn
    async def interpret(
        self, session: str, state: Consultation, message: Message, rules: Understanding
    ) -> Understanding:
        prompt = interpretation.prompt_for(self._clinic, state, message, rules)
        shape = interpretation.Interpretation
        reply = await self._complete(prompt, shape, session, message.id, "understand")
        return interpretation.improve(self._clinic, state, message, rules, reply)

    @activity.defn
    async def expert_move(self, assignment: Assignment) -> Move:
        work = Work(self._clinic, assignment)
        prompt = await asyncio.to_thread(model_move.prompt_for, work)
        shape, session = FORMS[work.definition.form].reply, assignment.session
        reply = await self._complete(prompt, shape, session, assignment.consultation, "expert")
        return await asyncio.to_thread(self._judge, work, reply)

    @activity.defn
    async def summarise(self, session: str, state: Consultation, report: Report) -> Report:
        prompt = summary.prompt_for(self._clinic, state, report)
        reply = await self._complete(prompt, summary.Summary, session, state.id, "summary")
        usage = await asyncio.to_thread(self._resources.store.ledger.total, session, state)
        report = report.model_copy(
            update={"statistics": statistics(state, usage, datetime.now(UTC))}
        )
        return summary.with_summary(self._clinic, state, report, reply)

    @activity.defn
    async def answer(
        self, session: str, state: Consultation, message: Message, understanding: Understanding
    ) -> str:
        attempt, sent, sent_at = activity.info().attempt, "", 0.0
        # Medical text reaches the patient only after its checks, and thinking may come untagged.
        held = understanding.medical or self._resources.settings.model_thinking

        async def show(text: str, pause: float = SECONDS_BETWEEN_PIECES) -> None:
            nonlocal sent, sent_at
            grown = text != sent and text.startswith(sent)
            if held or not grown or time.monotonic() - sent_at < pause:
                return
            piece = Piece(turn=message.id, text=text.removeprefix(sent), attempt=attempt)
            announce, once = (
                self._resources.store.events.announce,
                f"{message.id}/{attempt}/{len(sent)}",
            )
            await asyncio.to_thread(announce, session, piece, once=once)
            sent, sent_at = text, time.monotonic()

        prompt = general_answer.prompt_for(self._clinic, state, message, understanding)
        async with self._calling(session, message.id, "answer") as (model, meter):
            text = await model.stream(prompt, show, meter)
        await show(text, pause=0)
        return general_answer.checked(self._clinic, state, understanding, text)

    def _judge(self, work: Work, reply: Reply) -> Move:
        """Also notes whether a retry mended what it was made for."""
        ledger, assignment = self._resources.store.ledger, work.assignment
        move = model_move.judge(work, reply, ledger.retries)
        if assignment.steps and (retried := assignment.steps[-1].reflection):
            mended = not (move.step and move.step.reflection)
            id_ = f"{assignment.launch}/{len(assignment.steps)}"
            with suppress(TransientError):  # a statistic is not worth a second call
                ledger.note_retry(id_, assignment.expert, retried.cause, mended=mended)
        return move

    async def _complete(
        self, prompt: Prompt, shape: type[Shape], session: str, subject: str, task: str
    ) -> Shape:
        async with self._calling(session, subject, task) as (model, meter):
            return await model.complete(prompt, shape, attempt=activity.info().attempt, meter=meter)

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
