"""Says why a consultation waits, from what the store holds and what Temporal reports."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.enums.v1 import PendingActivityState, TimeoutType, WorkflowTaskFailedCause
from temporalio.api.failure.v1 import Failure
from temporalio.api.workflowservice.v1 import GetWorkflowExecutionHistoryReverseRequest
from temporalio.client import Client, WorkflowExecutionStatus
from temporalio.service import RPCError, RPCStatusCode

from huizhen.operations.views import Overview, Panel
from huizhen.state.waiting import WaitingOn, wait_of
from huizhen.store.waits import SessionStatus
from huizhen.wording import Voice

EVENTS_LOOKED_AT = 200


@dataclass(frozen=True)
class PendingActivity:
    name: str
    attempt: int
    started: bool
    last_failure: str | None
    """Its kind only, since its message may quote a patient."""


@dataclass(frozen=True)
class WorkflowStatus:
    """One workflow, as Temporal has it."""

    is_open: bool
    failing: str | None = None
    """Why its workflow task keeps failing."""
    pending: list[PendingActivity] = field(default_factory=list)


@dataclass(frozen=True)
class ServiceStatus:
    """What holds for all sessions at one moment."""

    now: datetime
    stuck_after: timedelta
    worker_up: bool = True
    temporal_up: bool = True
    model_error: str | None = None
    workflows_url: str | None = None


@dataclass(frozen=True)
class Diagnosis:
    """Why one session waits, and whether it is stuck."""

    standing: SessionStatus
    scene: ServiceStatus
    panel: Panel
    sightings: dict[str, WorkflowStatus] = field(default_factory=dict)
    """By workflow id: of the session and its running experts, while a worker owes it a step."""

    @property
    def failing(self) -> list[str]:
        return [workflow for workflow, seen in self.sightings.items() if seen.failing]

    @property
    def stuck(self) -> bool:
        scene = self.scene
        since = self.standing.work_since(scene.now)
        if since is None:
            return False
        blocked = bool(self.failing) or not (scene.worker_up and scene.temporal_up)
        return blocked or scene.now - since > scene.stuck_after

    def overview(self, say: Voice) -> Overview:
        standing, url = self.standing, self.scene.workflows_url
        wait = wait_of(standing.state)
        return Overview(
            session=standing.session,
            consultation=standing.state.id or None,
            node=wait.node,
            mode=wait.mode,
            waiting_on=self._waiting_on,
            since=standing.work_since(self.scene.now) or standing.since,
            stuck=self.stuck,
            degraded=wait.degraded,
            why=say.sentences([self._what(say), *self._causes(say), self._fallback(say)]),
            temporal_url=url and f"{url}/{standing.session}",
        )

    @property
    def _waiting_on(self) -> WaitingOn:
        standing = self.standing
        if standing.work_since(self.scene.now) is None:
            return wait_of(standing.state).waiting_on
        at_work = standing.state.running and self.scene.worker_up and not standing.unhandled
        return "experts" if at_work else "worker"

    def _what(self, say: Voice) -> str:
        standing, state = self.standing, self.standing.state
        if standing.unhandled:
            return say("repair.why.unhandled", count=standing.unhandled)
        if state.running:
            names = (self.panel.views[expert.id].name[say.language] for expert in state.running)
            return say("repair.why.experts", names=say.listing(names))
        if self._waiting_on == "worker":
            return say("repair.why.overdue")
        if self._waiting_on == "patient" and (request := state.open_request):
            return say(f"repair.why.question.{request.source}")
        return say(f"repair.why.{self._waiting_on}")

    def _causes(self, say: Voice) -> Iterator[str]:
        scene = self.scene
        if self.standing.work_since(scene.now) is None:
            return
        if not scene.temporal_up:
            yield say("repair.cause.temporal")
        if not scene.worker_up:
            yield say("repair.cause.worker")
        own = self.sightings.get(self.standing.session)
        if own and not own.is_open:
            yield say("repair.cause.closed")
        names = {e.launch: self.panel.views[e.id].name for e in self.standing.state.running}
        for workflow, seen in self.sightings.items():
            who = names[workflow][say.language] if workflow in names else say("repair.own")
            yield from _troubles(say, who, seen)
        if self.stuck and scene.temporal_up and scene.worker_up and not self.failing:
            yield say("repair.cause.slow", seconds=f"{scene.stuck_after.total_seconds():g}")

    def _fallback(self, say: Voice) -> str:
        degraded, error = wait_of(self.standing.state).degraded, self.scene.model_error
        retrying = any(p.last_failure for seen in self.sightings.values() for p in seen.pending)
        lines = [say("repair.why.degraded")] if degraded else []
        if error and (degraded or retrying):
            lines.append(say("repair.cause.model", error=error))
        return say.sentences(lines)


def _troubles(say: Voice, who: str, seen: WorkflowStatus) -> Iterator[str]:
    if seen.failing:
        yield say("repair.cause.failing", who=who, cause=seen.failing)
    for step in seen.pending:
        how = "retried" if step.last_failure else "started" if step.started else "queued"
        yield say(
            f"repair.activity.{how}",
            who=who,
            activity=step.name,
            attempt=step.attempt,
            cause=step.last_failure,
        )


async def sight(client: Client, workflow_id: str) -> WorkflowStatus:
    try:
        described = await client.get_workflow_handle(workflow_id).describe()
    except RPCError as error:
        if error.status != RPCStatusCode.NOT_FOUND:
            raise
        return WorkflowStatus(is_open=False)
    if described.status != WorkflowExecutionStatus.RUNNING:
        return WorkflowStatus(is_open=False)
    raw = described.raw_description
    pending = [
        PendingActivity(
            name=step.activity_type.name,
            attempt=step.attempt,
            started=step.state != PendingActivityState.PENDING_ACTIVITY_STATE_SCHEDULED,
            last_failure=_kind(step.last_failure) if step.HasField("last_failure") else None,
        )
        for step in raw.pending_activities
    ]
    retried = raw.pending_workflow_task.attempt > 1
    failing = (
        await _task_failure(client, raw.workflow_execution_info.execution) if retried else None
    )
    return WorkflowStatus(is_open=True, failing=failing, pending=pending)


async def _task_failure(client: Client, execution: WorkflowExecution) -> str | None:
    """None if the task only timed out, as it does when a worker dies."""
    request = GetWorkflowExecutionHistoryReverseRequest(
        namespace=client.namespace, execution=execution, maximum_page_size=EVENTS_LOOKED_AT
    )
    newest_first = await client.workflow_service.get_workflow_execution_history_reverse(request)
    for event in newest_first.history.events:
        if event.HasField("workflow_task_completed_event_attributes"):
            break
        if event.HasField("workflow_task_failed_event_attributes"):
            failed = event.workflow_task_failed_event_attributes
            cause = WorkflowTaskFailedCause.Name(failed.cause)
            kind = failed.failure.application_failure_info.type
            return kind or _in_words(cause, "WORKFLOW_TASK_FAILED_CAUSE_")
    return None


def _kind(failure: Failure) -> str:
    if failure.HasField("timeout_failure_info"):
        which = TimeoutType.Name(failure.timeout_failure_info.timeout_type)
        return f"{_in_words(which, 'TIMEOUT_TYPE_')} timeout"
    return failure.application_failure_info.type or "an error"


def _in_words(name: str, prefix: str) -> str:
    return name.removeprefix(prefix).replace("_", " ").lower()
