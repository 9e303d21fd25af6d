"""The activity that runs one tool call."""

import asyncio

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.resources import Resources, heartbeating
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.errors import HuizhenError, TransientError
from huizhen.language import Language
from huizhen.schema import Frozen
from huizhen.state.events import Progress
from huizhen.state.experts import ToolCall
from huizhen.state.patient import Attachment
from huizhen.tools.base import ToolContext

EXPLAINED = "explained"
"""The type of a failure whose message was written to be read."""


class ToolJob(Frozen):
    session: str
    cause: str | None
    call: ToolCall
    files: list[Attachment]
    facts: list[Fact]
    language: Language

    def with_call(self, **changes: object) -> "ToolJob":
        return self.model_copy(update={"call": self.call.model_copy(update=changes)})


class ToolActivities:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    @activity.defn
    async def run_tool(self, job: ToolJob) -> ToolCall:
        try:
            async with heartbeating():
                return await asyncio.to_thread(self._run, job)
        except HuizhenError as error:
            raise ApplicationError(
                str(error),
                type=EXPLAINED,
                non_retryable=not isinstance(error, TransientError),
                category=ApplicationErrorCategory.BENIGN,
            ) from None

    @activity.defn
    def announce_tool(self, job: ToolJob) -> None:
        call = job.call
        event = Progress(
            event="tool",
            turn=job.cause,
            id=call.id,
            status=call.status,
            name=call.tool,
            expert=call.expert,
        )
        self._resources.store.events.announce(job.session, event, once=f"{call.id}/{call.status}")

    def _run(self, job: ToolJob) -> ToolCall:
        self.announce_tool(job.with_call(status="running"))
        resources, language = self._resources, job.language
        content = resources.clinic.content
        context = ToolContext(
            files=resources.store.uploads.attached(job.session, job.files),
            content=content,
            patient=Findings(job.facts, resources.clinic.vocabulary),
            answers=job.call.answers,
            settings=resources.settings,
        )
        result = resources.tools[job.call.tool].call(context, job.call.arguments)
        done = job.with_call(
            status="succeeded",
            result=result.describe(language, content),
            doubts=result.doubts(language, content),
        )
        self.announce_tool(done)
        return done.call
