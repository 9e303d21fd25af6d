"""Runs a private worker and gateway for one arm of an evaluation, on their own data folder."""

import asyncio
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

import httpx2

from activities.resources import Resources
from api.context import Gateway
from api.server import serve_gateway
from huizhen.cli.listening import LOOPBACK, listening
from huizhen.documents.passages import Document
from huizhen.errors import SetupError
from huizhen.evaluation.progress import roster_for
from huizhen.evaluation.results import Arm
from huizhen.knowledge.library import open_library
from huizhen.settings import Settings
from huizhen.store.knowledge import LibraryStore
from huizhen.store.store import Store
from worker import work

START_SECONDS = 120


class Service(NamedTuple):
    resources: Resources
    http: httpx2.AsyncClient


@asynccontextmanager
async def private_service(
    arm: Arm, settings: Settings, library: Sequence[Document]
) -> AsyncIterator[Service]:
    resources = await asyncio.to_thread(_prepare, arm, settings, library)
    stop = asyncio.Event()
    with listening(LOOPBACK, 0, settings.data) as (listener, url):
        running = asyncio.create_task(_serve(resources, listener, stop))
        try:
            async with httpx2.AsyncClient(base_url=url, timeout=None, trust_env=False) as http:
                await _until_healthy(http, running)
                yield Service(resources, http)
        finally:
            stop.set()
            await running


def _prepare(arm: Arm, settings: Settings, library: Sequence[Document]) -> Resources:
    resources = Resources.load(settings, Store(settings))
    clinic = resources.clinic
    clinic.roster = roster_for(arm, clinic.roster)
    LibraryStore(resources.store.database).put("", library)
    # Indexed now, so that the first case's time does not include it.
    open_library(settings, clinic.content).collections()
    return resources


async def _serve(resources: Resources, listener: socket.socket, stop: asyncio.Event) -> None:
    gateway = Gateway(resources.settings, resources.store, resources.clinic)
    await asyncio.gather(work(resources, stop), serve_gateway(gateway, listener, stop))


async def _until_healthy(http: httpx2.AsyncClient, running: asyncio.Task[None]) -> None:
    try:
        async with asyncio.timeout(START_SECONDS):
            while not running.done() and not (await http.get("/healthz")).is_success:
                await asyncio.sleep(0.1)
    except TimeoutError as error:
        raise SetupError(f"the evaluation's worker did not start in {START_SECONDS} s") from error
    if running.done():
        running.result()
