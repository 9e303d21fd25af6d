"""One very long session, many paused consultations and many open streams, on real processes."""

import argparse
import asyncio
import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import psutil
from temporalio.client import Client

from bench.service import OPENINGS, Listener
from bench.timing import show, timed
from huizhen.settings import Settings
from huizhen.store.store import Store
from huizhen.temporal.client import connect
from tests.support.dialogue import eventually
from tests.support.http import HttpPatient
from tests.support.processes import Installation

ROUND = ["how is it going?", "my temperature is 37.{n}", "thanks", "no, I have no rash", "hello"]
MESSAGES_A_CONSULTATION = 50
SAMPLES = 20


def figure(name, value, unit="", limit=None):
    verdict = f"  limit {limit:,}: {'met' if value <= limit else 'MISSED'}" if limit else ""
    print(f"  {name:<52}{value:>8,.0f} {unit}{verdict}", flush=True)


async def largest_history(client: Client):
    """In events and in bytes, of any run."""
    runs = [
        await client.get_workflow_handle(run.id, run_id=run.run_id).describe()
        async for run in client.list_workflows("WorkflowType = 'Consultation'")
    ]
    infos = [run.raw_info for run in runs]
    return max(i.history_length for i in infos), max(i.history_size_bytes for i in infos)


def long_session(site, count):
    """It keeps one consultation going for half of its length, and then starts one after another."""
    patient = Listener(site.url, site.token(uuid4().hex))
    seconds = []
    for n in range(count):
        text = ROUND[n % len(ROUND)].format(n=n // len(ROUND) % 10)
        place = n % MESSAGES_A_CONSULTATION
        if place == 0 and (n == 0 or n >= count / 2):
            text = OPENINGS[0]
        elif place == MESSAGES_A_CONSULTATION - 1 and n + 1 >= count / 2:
            text = "never mind"
        patient.events.clear()
        seconds.append(timed(patient.say, text))
    part = max(1, count // 10)
    for start in (0, count // 2 - part, count - part):
        show(f"long session, messages {start + 1}-{start + part}", seconds[start : start + part])

    async def measure():
        settings = Settings(data=site.data)
        return await largest_history(await connect(settings, Store(settings).keyring))

    events, size = asyncio.run(measure())
    figure("its longest run", events, "events", limit=51_200)
    figure("its largest run", size / 2**20, "MB", limit=50)


def paused(site, worker, count):
    def pause(number):
        token = site.token(uuid4().hex)
        patient = HttpPatient(site.url, token, "s")
        with patient.http:
            patient.say(OPENINGS[number % len(OPENINGS)])
        return token, patient.events

    def resume(token, events):
        patient = HttpPatient(site.url, token, "s")
        patient.events = events
        return timed(patient.say, option=patient.question["options"][0]["id"], id="resume")

    with ThreadPoolExecutor(4) as pool:
        waiting = list(pool.map(pause, range(count)))
    memory = psutil.Process(worker.pid).memory_info().rss / 2**20
    figure(f"worker's memory, {count:,} paused", memory, "MB", limit=400)
    chosen = random.Random(0).sample(waiting, min(count, SAMPLES))
    seconds = [resume(*one) for one in chosen]
    show("resuming one of them", seconds, target=500)
    figure("the slowest resume", max(seconds) * 1000, "ms", limit=500)


def streams(site, gateway, count):
    listeners = [Listener(site.url, site.token(uuid4().hex)) for _ in range(count)]
    for listener in listeners:
        listener.say("hello")
    process = psutil.Process(gateway.pid)
    figure(f"gateway's CPU, {count} idle streams", process.cpu_percent(interval=5), "% of a core")
    figure("gateway's memory", process.memory_info().rss / 2**20, "MB")
    show("a turn on one of them", [timed(one.say, "thanks") for one in listeners[:SAMPLES]])


def main(messages=2000, consultations=5000, open_streams=200):
    print("Scale, with rules only", flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(Path(folder, "data"), messages_a_minute=10**6) as site,
    ):
        worker = site.start(site.program, "worker")
        eventually(lambda: "Working" in site.log.read_text(), 120)
        gateway = site.serve("api")
        eventually(lambda: site.health() == 200, 120)
        if messages:
            long_session(site, messages)
        if consultations:
            paused(site, worker, consultations)
        if open_streams:
            streams(site, gateway, open_streams)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    for size in ("--messages", "--consultations", "--open-streams"):
        parser.add_argument(size, type=int, help="0 leaves that part out")
    main(**vars(parser.parse_args()))
