"""A gateway, a worker and a Temporal server as three processes, and the blows that they take."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from dataclasses import dataclass

import psutil

from huizhen.settings import TEMPORAL_FILE
from huizhen.store.database import DATABASE_FILE, LOCK_WAIT_SECONDS
from huizhen.temporal.embedded import EmbeddedTemporal
from tests.support.dialogue import eventually
from tests.support.processes import ROOT, Installation

BLOWS = ("worker", "gateway", "temporal", "all three", "database")
MODEL_TIMEOUT = 3


@dataclass(frozen=True)
class Restart:
    began: float
    loaded: float


class Service:
    def __init__(self, folder, model, mutant=None):
        self._folder, self._model = folder, model
        self._temporal = EmbeddedTemporal(folder)
        self._mutant = mutant
        self.restarts = []

    def __enter__(self):
        self._start_temporal()
        self.site = Installation(
            self._folder / "data",
            temporal=self._temporal.address,
            model_url=self._model.url,
            model="scripted",
            model_timeout=MODEL_TIMEOUT,
            turns_per_run=5,
        )
        self._start_gateway()
        self._start_worker()
        self._wait_until_healthy()
        return self

    def __exit__(self, *_):
        self.site.kill_all()
        self._temporal.stop()

    def strike(self, blow):
        """Returns once the service is whole again."""
        if blow == "database":
            self._lock_database()
        parts = {
            "temporal": (self._temporal_process(), self._start_temporal),
            "gateway": (self._gateway, self._start_gateway),
            "worker": (self._worker, self._start_worker),
        }
        struck = [part for name, part in parts.items() if blow in (name, "all three")]
        for process, _ in struck:
            process.kill()
        for process, start in struck:
            process.wait()
            restart = start()
        if blow == "worker":
            self.restarts.append(restart)
        self._wait_until_healthy()

    def _lock_database(self):
        """For longer than a writer waits."""
        with closing(sqlite3.connect(self.site.data / DATABASE_FILE, timeout=60)) as connection:
            connection.execute("BEGIN EXCLUSIVE")
            time.sleep(LOCK_WAIT_SECONDS + 1.5)

    def _start_temporal(self):
        asyncio.run(self._temporal.start())
        asyncio.run(self._temporal.wait_until_ready())

    def _temporal_process(self):
        file = str(self._folder / TEMPORAL_FILE)
        alive = (one for one in psutil.Process().children() if one.status() != psutil.STATUS_ZOMBIE)
        return next(child for child in alive if file in child.cmdline())

    def _start_gateway(self):
        self._gateway = self._start("api", "--port", self.site.port)

    def _start_worker(self):
        def greetings():
            return self.site.log.read_text().count("Working on the task queue")

        before, began = greetings(), time.time()
        self._worker = self._start("worker")
        eventually(lambda: greetings() > before or self._worker.poll() is not None, 120)
        return Restart(began, time.time())

    def _start(self, *arguments):
        if self._mutant:
            mutants = ROOT / "tests" / "chaos" / "mutants.py"
            return self.site.start(sys.executable, "-P", mutants, self._mutant, *arguments)
        return self.site.start(self.site.program, *arguments)

    def _wait_until_healthy(self):
        def died():
            return self._gateway.poll() is not None or self._worker.poll() is not None

        eventually(lambda: died() or self.site.health() == 200, 120)
        assert not died(), self.site.log.read_text()
