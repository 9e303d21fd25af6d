"""The activity that runs one tool call."""

import asyncio

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.resources import Resources, heartbeating
from huizhen.clinical.findings import Findings
from huizhen.errors import HuizhenError, TransientError
from huizhen.panel.work import Progress
from huizhen.state.experts import ToolCall
from huizhen.temporal.history import ToolJob
from huizhen.tools.base import ToolContext

EXPLAINED = "explained"
"""The type of a failure whose message was written to be read."""
LONGEST_ERROR = 1000


class ToolActivities:
    """The tool calls. Each result goes to the store, and Temporal records only that it came."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    @activity.defn
    async def run_tool(self, job: ToolJob) -> None:
        try:
            async with heartbeating():
                await asyncio.to_thread(self._run, job)
        except HuizhenError as error:
            raise ApplicationError(
                str(error)[:LONGEST_ERROR],
                type=EXPLAINED,
                non_retryable=not isinstance(error, TransientError),
                category=ApplicationErrorCategory.BENIGN,
            ) from None

    def _run(self, job: ToolJob) -> None:
        resources, store, session = self._resources, self._resources.store, job.session
        progress = store.drafts.get(session, job.launch, Progress)
        call = progress and next((one for one in progress.calls if one.id == job.call), None)
        if not (progress and call):
            return  # the expert is no longer wanted
        case, cause = progress.assignment.case, progress.assignment.cause
        done = store.drafts.get(session, call.id, ToolCall)
        if done is None:
            store.events.announce_tool(session, cause, call.changed(status="running"))
            content = resources.clinic.content
            context = ToolContext(
                files=store.uploads.attached(session, case.files),
                content=content,
                patient=Findings(case.facts, resources.clinic.vocabulary),
                answers=call.answers,
                settings=resources.settings,
                today=resources.clock().date(),
            )
            result = resources.tools[call.tool].call(context, call.arguments)
            found = {
                "result": result.describe(case.language, content),
                "doubts": result.doubts(case.language, content),
            }
            done = call.changed(**{"status": "succeeded", **found})
            store.drafts.put(session, {call.id: done})
        store.events.announce_tool(session, cause, done)
