"""Finds the first event at which a replay parted from its history. The SDK does not always say."""

import re
from collections.abc import Sequence
from typing import Any

from temporalio.api.enums.v1 import EventType
from temporalio.api.history.v1 import HistoryEvent
from temporalio.bridge.proto.workflow_activation import WorkflowActivation
from temporalio.bridge.proto.workflow_completion import WorkflowActivationCompletion
from temporalio.worker import UnsandboxedWorkflowRunner, WorkflowInstance, WorkflowInstanceDetails


class Tracker(UnsandboxedWorkflowRunner):
    """Runs workflows as a worker does, and notes how many events the latest one got through."""

    reached = 0

    def create_instance(self, det: WorkflowInstanceDetails) -> WorkflowInstance:
        instance: Any = super().create_instance(det)
        activate, self.reached = instance.activate, 0

        def tracked(activation: WorkflowActivation) -> WorkflowActivationCompletion:
            if not any(job.HasField("remove_from_cache") for job in activation.jobs):
                self.reached = activation.history_length
            completion: WorkflowActivationCompletion = activate(activation)
            return completion

        instance.activate = tracked
        return instance  # type: ignore[no-any-return]


def first_difference(events: Sequence[HistoryEvent], reached: int, failure: str) -> str:
    """Of the commands that the history holds next, the one that the failure speaks of."""
    ahead = [event for event in events[reached:] if not _kind(event).startswith("WorkflowTask")]
    if named := re.search(r"HistoryEvent\(id: (\d+)", failure):
        suspects = [event for event in events if event.event_id == int(named[1])]
    else:
        recorded = re.search(r"'([^']+)'", failure)  # it quotes the history first, then the code
        suspects = [event for event in ahead if recorded and recorded[1] in _names(event)]
    event = [*suspects, *ahead, events[-1]][0]
    return " ".join([f"event {event.event_id},", _kind(event), *_names(event)[:1]])


def _kind(event: HistoryEvent) -> str:
    return EventType.Name(event.event_type).removeprefix("EVENT_TYPE_").title().replace("_", "")


def _names(event: HistoryEvent) -> list[str]:
    activity = event.activity_task_scheduled_event_attributes
    child = event.start_child_workflow_execution_initiated_event_attributes
    names = [activity.activity_type.name, activity.activity_id]
    return list(filter(None, [*names, child.workflow_type.name, child.workflow_id]))
