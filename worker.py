"""Registers the workflows and activities, and runs them. `python worker.py` works by itself."""

import asyncio
import inspect
import logging
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from typing import Any

from temporalio.client import Client
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from activities.experts import ExpertActivities, ExpertModelActivities
from activities.fhir import FhirActivities
from activities.lead import LeadActivities
from activities.resources import HEARTBEAT_SECONDS, Resources
from activities.tools import ToolActivities
from activities.turns import TurnActivities
from huizhen.errors import HuizhenError, SetupError
from huizhen.model.errors import ModelError
from huizhen.operations.replay import BUILD_ID, WORKFLOWS
from huizhen.operations.rescue import keep_rescuing
from huizhen.settings import load_settings
from huizhen.store.store import Store
from huizhen.temporal.attributes import register, with_readable_summaries
from huizhen.temporal.client import connect, require_namespace
from huizhen.temporal.embedded import embedded_temporal
from huizhen.temporal.loading import loading
from huizhen.temporal.process import run_until_stopped
from huizhen.temporal.upkeep import keep_up

logger = logging.getLogger("worker")

HEARTBEAT = timedelta(seconds=HEARTBEAT_SECONDS)
ACTIVITY_SLOTS = 32
CACHED_WORKFLOWS = 200
"""The others are replayed when they are next needed."""


async def work(resources: Resources, stop: asyncio.Event) -> None:
    """Works until `stop` is set. While Temporal cannot be reached, it waits."""
    client = await _connect(resources, stop)
    if client is None:
        return
    await require_namespace(client)
    client, searchable = with_readable_summaries(client), asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        running = [
            tasks.create_task(keep_up(client, resources.store)),
            tasks.create_task(register(client, searchable)),
            tasks.create_task(keep_rescuing(client, resources.store)),
            tasks.create_task(_main_worker(client, resources, searchable).run()),
            tasks.create_task(_call_each_model(client, resources)),
        ]
        await stop.wait()
        for task in running:
            task.cancel()


async def _call_each_model(client: Client, resources: Resources) -> None:
    """A worker's slots are fixed, so each model gets a new one.

    That also breaks off the calls to the last model, which Temporal then tries on this one.
    """
    while True:
        model = resources.model
        async with asyncio.TaskGroup() as tasks:
            running = [
                tasks.create_task(_model_worker(client, resources).run()),
                tasks.create_task(_check_model(resources)),
            ]
            while resources.model is model:
                await asyncio.sleep(HEARTBEAT_SECONDS)
            for task in running:
                task.cancel()
        if model:
            await model.close()


def _main_worker(client: Client, resources: Resources, searchable: asyncio.Event) -> Worker:
    groups = (
        TurnActivities(resources, searchable),
        ExpertActivities(resources),
        ToolActivities(resources),
        FhirActivities(resources),
    )
    return Worker(
        client,
        task_queue=resources.store.installation.task_queue,
        build_id=BUILD_ID,
        workflows=WORKFLOWS,
        # An import contract keeps workflows/ deterministic, at no cost for each run.
        workflow_runner=UnsandboxedWorkflowRunner(),
        max_cached_workflows=CACHED_WORKFLOWS,
        activities=[activity for group in groups for activity in _activities(group)],
        activity_executor=ThreadPoolExecutor(2 * ACTIVITY_SLOTS),
        max_concurrent_activities=ACTIVITY_SLOTS,
        max_concurrent_local_activities=ACTIVITY_SLOTS,
        sticky_queue_schedule_to_start_timeout=timedelta(seconds=1),
        max_heartbeat_throttle_interval=HEARTBEAT,
    )


def _model_worker(client: Client, resources: Resources) -> Worker:
    return Worker(
        client,
        task_queue=resources.store.installation.model_task_queue,
        build_id=BUILD_ID,
        activities=[
            *_activities(LeadActivities(resources)),
            *_activities(ExpertModelActivities(resources)),
        ],
        max_concurrent_activities=resources.settings.model_concurrency,
        max_heartbeat_throttle_interval=HEARTBEAT,
    )


def _activities(group: object) -> list[Callable[..., Any]]:
    methods = inspect.getmembers(group, inspect.ismethod)
    return [method for name, method in methods if not name.startswith("_")]


async def _connect(resources: Resources, stop: asyncio.Event) -> Client | None:
    warned = False
    while not stop.is_set():
        try:
            return await connect(resources.settings, resources.store.keyring)
        except SetupError as error:
            if not warned:
                logger.warning("The worker is waiting: %s", error)
            warned = True
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), 0.5)
    return None


async def _check_model(resources: Resources) -> None:
    if model := resources.model:
        try:
            await model.check()
        except ModelError as error:
            logger.warning("Rules will stand in for the model for as long as %s", error)


async def _alone(stop: asyncio.Event) -> None:
    settings = load_settings()
    with loading():
        resources = Resources.load(settings, Store(settings))
    async with embedded_temporal(settings) as temporal:
        if temporal:
            await temporal.wait_until_ready()
        print(f"Working on the task queue {resources.store.installation.task_queue}", flush=True)
        await work(resources, stop)


def main() -> None:
    run_until_stopped(_alone)


if __name__ == "__main__":
    try:
        main()
    except HuizhenError as problem:
        print(f"worker: {problem}", file=sys.stderr)
        sys.exit(2)
