"""Replays histories, from files or from Temporal, against the workflows as they are now."""

import logging
import re
from collections.abc import AsyncIterator
from importlib.metadata import version
from pathlib import Path
from typing import Literal, NamedTuple

from google.protobuf.json_format import ParseError
from temporalio.client import WorkflowHistory
from temporalio.service import RPCError
from temporalio.worker import Replayer

from huizhen.errors import InputError
from huizhen.operations.mismatch import Tracker, first_difference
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
    store, tracker = Store(settings), Tracker()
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
        if build := _earlier_build(history):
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


def _earlier_build(history: WorkflowHistory) -> str | None:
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
