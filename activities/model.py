"""Activities that call the model. They have a task queue of their own, so nothing waits on them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import TYPE_CHECKING

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.resources import Resources, heartbeating
from huizhen.consultation.entries import Message
from huizhen.consultation.events import Piece
from huizhen.consultation.services import Understanding
from huizhen.consultation.state import Consultation
from huizhen.intake import interpretation
from huizhen.model.errors import ModelError
from huizhen.panel import general_answer, model_move
from huizhen.panel.moves import Assignment, Move

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_PIECES = 0.1


class ModelActivities:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._clinic = resources.clinic

    @activity.defn
    async def interpret(
        self, state: Consultation, message: Message, rules: Understanding
    ) -> Understanding:
        prompt = interpretation.prompt_for(self._clinic, state, message, rules)
        async with self._calling() as model:
            reply = await model.complete(
                prompt, interpretation.Interpretation, attempt=activity.info().attempt
            )
        return interpretation.improve(self._clinic, state, message, rules, reply)

    @activity.defn
    async def expert_move(self, assignment: Assignment) -> Move:
        prompt = model_move.prompt_for(self._clinic, assignment)
        async with self._calling() as model:
            reply = await model.complete(
                prompt, model_move.ExpertReply, attempt=activity.info().attempt
            )
        return model_move.judge(self._clinic, assignment, reply)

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
        async with self._calling() as model:
            text = await model.stream(prompt, show)
        await show(text, pause=0)
        return general_answer.checked(self._clinic, state, understanding, text)

    @asynccontextmanager
    async def _calling(self) -> AsyncIterator["ModelClient"]:
        """Tells Temporal, which does the retrying, whether and when to try again."""
        if self._resources.model is None:
            raise ApplicationError("this worker has no model", non_retryable=True)
        try:
            async with heartbeating():
                yield self._resources.model
        except ModelError as error:
            logger.warning("Attempt %d: %s", activity.info().attempt, error)
            raise ApplicationError(
                str(error),
                non_retryable=not error.retryable,
                next_retry_delay=timedelta(seconds=error.retry_after)
                if error.retry_after
                else None,
                category=ApplicationErrorCategory.BENIGN,
            ) from None
