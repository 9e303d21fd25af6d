"""Gives a turn its services, each as an activity."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from temporalio import workflow
from temporalio.exceptions import ActivityError

from activities.fhir import FhirActivities
from activities.model import ModelActivities
from activities.rules import RuleActivities
from activities.store import StoreActivities
from huizhen.intake.results import Description, Filing, Identity, Topic, Understanding
from huizhen.report.drafting import Draft
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.state.reports import Report
from huizhen.state.requests import Ask
from huizhen.turn.assessment import Assessment
from workflows.policies import RULES, TOOL, model_call

T = TypeVar("T")


class ActivityServices:
    def __init__(self, session: str, alarm_waiting: Callable[[], bool]) -> None:
        self._session = session
        self._alarm_waiting = alarm_waiting

    def new_id(self) -> str:
        return workflow.uuid4().hex[-16:]

    async def read(self, state: Consultation, message: Message) -> Understanding:
        return await workflow.execute_local_activity_method(
            RuleActivities.read, args=[self._session, state, message], **RULES
        )

    async def interpret(
        self, state: Consultation, message: Message, rules: Understanding
    ) -> Understanding | None:
        if rules.model is None or self._alarm_waiting():
            return None
        return await self._unless_alarmed(
            workflow.start_activity_method(
                ModelActivities.interpret,
                args=[self._session, state, message, rules],
                **model_call(rules.model, may_queue=False),
            )
        )

    async def answer(
        self, state: Consultation, message: Message, understanding: Understanding
    ) -> str | None:
        if understanding.model is None or self._alarm_waiting():
            return None
        return await self._unless_alarmed(
            workflow.start_activity_method(
                ModelActivities.answer,
                args=[self._session, state, message, understanding],
                **model_call(understanding.model, may_queue=False),
            )
        )

    async def identify(self, state: Consultation) -> Identity:
        return await workflow.execute_local_activity_method(
            RuleActivities.identify, args=[self._session, state], **RULES
        )

    async def fetch_record(self, state: Consultation, patient_id: str) -> Filing | None:
        if self._alarm_waiting():
            return None
        return await self._unless_alarmed(
            workflow.start_activity_method(
                FhirActivities.fetch_record, args=[self._session, state, patient_id], **TOOL
            )
        )

    async def assess(self, state: Consultation) -> Assessment:
        return await workflow.execute_local_activity_method(RuleActivities.assess, state, **RULES)

    async def doubt(self, state: Consultation) -> Ask:
        return await workflow.execute_local_activity_method(RuleActivities.doubt, state, **RULES)

    async def check_in(self, state: Consultation) -> Ask:
        return await workflow.execute_local_activity_method(RuleActivities.check_in, state, **RULES)

    async def describe(self, state: Consultation, topic: Topic) -> Description:
        return await workflow.execute_local_activity_method(
            RuleActivities.describe, args=[state, topic], **RULES
        )

    async def write_report(self, state: Consultation) -> Draft:
        return await workflow.execute_local_activity_method(
            RuleActivities.write_report, args=[self._session, state], **RULES
        )

    async def summarise(self, state: Consultation, draft: Draft) -> Report | None:
        if draft.model is None or self._alarm_waiting():
            return None
        return await self._unless_alarmed(
            workflow.start_activity_method(
                ModelActivities.summarise,
                args=[self._session, state, draft.report],
                **model_call(draft.model, may_queue=False),
            )
        )

    async def restore(self, consultation_id: str) -> Consultation:
        return await workflow.execute_local_activity_method(
            StoreActivities.restore, args=[self._session, consultation_id], **RULES
        )

    async def _unless_alarmed(self, call: asyncio.Task[T]) -> T | None:
        """A red flag in the inbox cancels the call, and the turn finishes by rules."""
        await workflow.wait_condition(lambda: call.done() or self._alarm_waiting())
        if not call.done():
            call.cancel()
        try:
            return await call
        except (ActivityError, asyncio.CancelledError):
            return None
