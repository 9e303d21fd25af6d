"""Replays histories, from files or from Temporal, against the workflows as they are now."""

import logging
import re
from collections.abc import AsyncIterator, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, NamedTuple

from google.protobuf.json_format import ParseError
from temporalio.api.enums.v1 import EventType
from temporalio.api.history.v1 import HistoryEvent
from temporalio.bridge.proto.workflow_activation import WorkflowActivation
from temporalio.bridge.proto.workflow_completion import WorkflowActivationCompletion
from temporalio.client import WorkflowHistory
from temporalio.service import RPCError
from temporalio.worker import (
    Replayer,
    UnsandboxedWorkflowRunner,
    WorkflowInstance,
    WorkflowInstanceDetails,
)

from huizhen.errors import InputError
from huizhen.settings import Settings
from huizhen.store.store import Store
from huizhen.temporal.client import EncryptingCodec, connect, data_converter
from huizhen.temporal.embedded import embedded_temporal
from huizhen.temporal.history import FORMAT
from workflows.consultation import ConsultationWorkflow
from workflows.expert import ExpertWorkflow

WORKFLOWS = [ConsultationWorkflow, ExpertWorkflow]
BUILD_ID = f"{version('huizhen')}+format.{FORMAT}"
"""Temporal writes it in each history, which so tells its format."""


class Replayed(NamedTuple):
    """What came of one history. A run of an earlier format is not replayed, but replaced."""

    workflow_id: str
    result: Literal["ok", "replaced", "mismatch"]
    detail: str = ""


async def replay_all(
    settings: Settings, targets: list[str], all_open: bool
) -> AsyncIterator[Replayed]:
    # The mismatch is yielded, so the SDK need not log it too.
    logging.getLogger("temporalio").setLevel(logging.CRITICAL)
    store, tracker = Store(settings), TrackingRunner()
    replayer = Replayer(
        workflows=WORKFLOWS,
        workflow_runner=tracker,
        build_id="replay",
        data_converter=data_converter(store.keyring),
    )
    files = [target for target in targets if target.endswith(".json") or Path(target).is_file()]
    ids = [target for target in targets if target not in files]

    async def histories() -> AsyncIterator[WorkflowHistory]:
        for file in files:
            yield _exported(Path(file))
        if ids or all_open:
            async for history in _fetched(settings, store, ids, all_open):
                yield history

    async for history in histories():
        # Under the wrong key this raises, where the replay would report a mismatch.
        started = history.events[0].workflow_execution_started_event_attributes
        await EncryptingCodec(store.keyring).decode(started.input.payloads)
        if build := earlier_build(history):
            yield Replayed(
                history.workflow_id, "replaced", f"{build} made it; it goes on from the store"
            )
            continue
        result = await replayer.replay_workflow(history, raise_on_replay_failure=False)
        if result.replay_failure is None:
            yield Replayed(history.workflow_id, "ok")
            continue
        failure = _reason(result.replay_failure)
        where = first_difference(history.events, tracker.reached, failure)
        yield Replayed(history.workflow_id, "mismatch", f"first differs at {where}: {failure}")


def earlier_build(history: WorkflowHistory) -> str | None:
    """The release that began this history, if its workflows had another format."""
    tasks = (event.workflow_task_completed_event_attributes for event in history.events)
    build = next(filter(None, (task.worker_version.build_id for task in tasks)), BUILD_ID)
    return None if build.endswith(f"+format.{FORMAT}") else build


def _reason(failure: Exception) -> str:
    """The SDK may wrap its one sentence in a dump of the whole failure."""
    quoted = re.search(r'message: "((?:[^"\\]|\\.)*)"', str(failure))
    return quoted[1].replace("\\", "") if quoted else str(failure)


def _exported(path: Path) -> WorkflowHistory:
    try:
        history = WorkflowHistory.from_json(path.stem, path.read_text(encoding="utf-8-sig"))
        started = history.events[0].workflow_execution_started_event_attributes
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError, ParseError) as error:
        raise InputError(f"{path} is not a workflow history in UTF-8 JSON") from error
    return WorkflowHistory(started.workflow_id or path.stem, history.events)


async def _fetched(
    settings: Settings, store: Store, ids: list[str], all_open: bool
) -> AsyncIterator[WorkflowHistory]:
    async with embedded_temporal(settings) as temporal:
        if temporal:
            await temporal.wait_until_ready()
        client = await connect(settings, store.keyring)
        for workflow_id in ids:
            try:
                yield await client.get_workflow_handle(workflow_id).fetch_history()
            except RPCError as error:
                raise InputError(f"cannot fetch the workflow {workflow_id}: {error}") from error
        if all_open:
            query = f"ExecutionStatus = 'Running' AND TaskQueue = '{store.installation.task_queue}'"
            async for history in client.list_workflows(query).map_histories():
                yield history


class TrackingRunner(UnsandboxedWorkflowRunner):
    """A workflow runner that notes how many events the latest workflow got through."""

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
