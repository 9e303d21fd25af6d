"""The calls that an activity makes to the model, each noted in the ledger."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel
from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.resources import Resources, heartbeating
from huizhen.checks.screen import Verdicts
from huizhen.errors import TransientError
from huizhen.lead.speech import OnText
from huizhen.model.errors import ModelError
from huizhen.model.prompt import Prompt, TokenMeter
from huizhen.store.ledger import ModelCall

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient

logger = logging.getLogger(__name__)

Shape = TypeVar("Shape", bound=BaseModel)
JUDGE_TRIES = 2


@dataclass(frozen=True)
class ModelCalls:
    """Those of one activity. `subject` is the message or the consultation that pays for them."""

    resources: Resources
    session: str
    subject: str

    @asynccontextmanager
    async def retried(self) -> AsyncIterator[None]:
        """Tells Temporal whether and when to try the activity again."""
        try:
            async with heartbeating():
                yield
        except ModelError as error:
            logger.warning("Attempt %d: %s", activity.info().attempt, error)
            wait = timedelta(seconds=error.retry_after) if error.retry_after else None
            raise ApplicationError(
                str(error),
                non_retryable=not error.retryable,
                next_retry_delay=wait,
                category=ApplicationErrorCategory.BENIGN,
            ) from None

    async def complete(self, task: str, prompt: Prompt, shape: type[Shape]) -> Shape:
        async with self._noted(task) as (model, meter):
            return await model.complete(prompt, shape, attempt=activity.info().attempt, meter=meter)

    async def stream(
        self, task: str, prompt: Prompt, head: type[BaseModel], on_text: OnText
    ) -> str:
        async with self._noted(task) as (model, meter):
            attempt = activity.info().attempt
            return await model.stream(prompt, on_text, meter, head=head, attempt=attempt)

    async def judge(self, prompt: Prompt) -> Verdicts | None:
        """Its failure costs the doubtful sentences, and not the reply that they stand in."""
        for _ in range(JUDGE_TRIES):
            try:
                return await self.complete("judge", prompt, Verdicts)
            except ModelError as error:
                if not error.retryable or error.retry_after:
                    break
        return None

    @asynccontextmanager
    async def _noted(self, task: str) -> AsyncIterator[tuple["ModelClient", TokenMeter]]:
        if (model := self.resources.model) is None:
            raise ApplicationError("this worker has no model", non_retryable=True)
        meter, began, problem = TokenMeter(), time.monotonic(), None
        try:
            yield model, meter
        except ModelError as error:
            problem = str(error)
            raise
        finally:
            call = ModelCall(
                session_id=self.session,
                subject=self.subject,
                task=task,
                seconds=time.monotonic() - began,
                error=problem,
                **asdict(meter),
            )
            # A busy database is no reason to pay for the reply twice.
            with suppress(TransientError):
                await asyncio.to_thread(self.resources.store.ledger.note_call, call)
