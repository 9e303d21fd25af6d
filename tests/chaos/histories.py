"""What Temporal recorded, decrypted, for each session."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field

from temporalio.api.enums.v1 import EventType
from temporalio.client import Client

from huizhen.store.database import DATABASE_FILE, KEY_FILE
from huizhen.store.keys import Keyring
from huizhen.temporal.client import EncryptingCodec


@dataclass
class Task:
    """An activity, or with no name a workflow task. A local activity has no arguments."""

    scheduled: float
    name: str = ""
    arguments: list = field(default_factory=list)
    started: float | None = None
    """Of its last attempt."""
    ended: float | None = None
    completed: bool = False
    result: object = None


async def recorded_runs(site):
    """Each run's tasks, by session name. Temporal's listing lags, so the store names the runs."""
    with closing(sqlite3.connect(site.data / DATABASE_FILE)) as store:
        query = "SELECT name, workflow_id, run_id FROM runs JOIN sessions ON id = session_id"
        runs = store.execute(query).fetchall()
    client = await Client.connect(site.env["HUIZHEN_TEMPORAL"])
    codec, found = EncryptingCodec(Keyring.read(site.data / KEY_FILE)), defaultdict(list)
    for name, workflow_id, run_id in runs:
        history = await client.get_workflow_handle(workflow_id, run_id=run_id).fetch_history()
        found[name].append(await _tasks(history.events, codec))
    return found


async def _tasks(events, codec):
    async def opened(sealed):
        return [json.loads(one.data or "null") for one in await codec.decode(sealed.payloads)]

    tasks = {}
    for event in events:
        at, details = event.event_time.ToNanoseconds() / 1e9, getattr(event, _kind(event))
        if event.event_type == EventType.EVENT_TYPE_WORKFLOW_TASK_SCHEDULED:
            tasks[event.event_id] = Task(at)
        elif event.event_type == EventType.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED:
            tasks[event.event_id] = Task(
                at, details.activity_type.name, await opened(details.input)
            )
        elif event.event_type == EventType.EVENT_TYPE_MARKER_RECORDED:
            name = json.loads(details.details["data"].payloads[0].data)["activity_type"]
            results = await opened(details.details["result"])
            tasks[event.event_id] = Task(at, name, [], None, at, bool(results), *results)
        elif task := tasks.get(getattr(details, "scheduled_event_id", None)):
            if "_started_" in _kind(event):
                task.started = at
                continue
            task.ended = at
            if event.event_type == EventType.EVENT_TYPE_ACTIVITY_TASK_COMPLETED:
                task.completed, task.result = True, next(iter(await opened(details.result)), None)
    return list(tasks.values())


def _kind(event):
    return event.WhichOneof("attributes")
