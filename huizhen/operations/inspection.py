"""Asks Temporal what holds a workflow up. It needs no worker."""

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.enums.v1 import PendingActivityState, TimeoutType, WorkflowTaskFailedCause
from temporalio.api.failure.v1 import Failure
from temporalio.api.workflowservice.v1 import GetWorkflowExecutionHistoryReverseRequest
from temporalio.client import Client, WorkflowExecutionStatus
from temporalio.service import RPCError, RPCStatusCode

from huizhen.operations.diagnosis import PendingActivity, Sighting

EVENTS_LOOKED_AT = 200


async def sight(client: Client, workflow_id: str) -> Sighting:
    try:
        described = await client.get_workflow_handle(workflow_id).describe()
    except RPCError as error:
        if error.status != RPCStatusCode.NOT_FOUND:
            raise
        return Sighting(is_open=False)
    if described.status != WorkflowExecutionStatus.RUNNING:
        return Sighting(is_open=False)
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
    return Sighting(is_open=True, failing=failing, pending=pending)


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
