"""The Ollama that `huizhen serve` runs on loopback, for as long as a model of its own is wanted."""

import asyncio
import logging
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import httpx2
from filelock import FileLock, Timeout
from pydantic import AnyHttpUrl

from huizhen.connect.attempt import LocalModelError
from huizhen.connect.offers import load_catalogue
from huizhen.content.loader import Content
from huizhen.errors import SetupError
from huizhen.model.saved import LiveSettings, fixed_by, save
from huizhen.programs import Launched, find_or_install, halt, is_alive, launch
from huizhen.settings import Settings

logger = logging.getLogger(__name__)

HOST = "127.0.0.1"
PACKAGE = "ollama 0.24.*"
START_SECONDS = 60
WATCH_SECONDS, RETRY_SECONDS = 1, 30


class LocalOllama:
    def __init__(self, settings: Settings) -> None:
        self.folder = settings.data / "ollama"
        self.catalogue = load_catalogue(Content(settings.content))
        self._settings = LiveSettings(settings)
        self._record = self.folder / "port"
        self._ownership = FileLock(settings.data / "ollama.lock", thread_local=False)
        self._server: Launched | None = None
        self._changing = asyncio.Lock()
        self._borrowers = 0

    @property
    def origin(self) -> str:
        return f"http://{HOST}:{self._last_port()}"

    @property
    def url(self) -> AnyHttpUrl:
        return AnyHttpUrl(f"{self.origin}/v1")

    @asynccontextmanager
    async def kept(self) -> AsyncIterator[None]:
        """Within this it runs whenever it is borrowed or the connected model is its own."""

        async def watch(wait: float) -> None:
            while True:
                await asyncio.sleep(wait)
                wait = await self._tend()

        watching = asyncio.create_task(watch(await self._tend()))
        try:
            yield
        finally:
            watching.cancel()
            self._stop()

    @asynccontextmanager
    async def borrowed(self) -> AsyncIterator[None]:
        """For a model that is not connected yet."""
        self._borrowers += 1
        try:
            async with self._changing:
                await self._start()
            yield
        finally:
            self._borrowers -= 1

    async def _tend(self) -> float:
        """Returns the seconds until it should be looked at again."""
        async with self._changing:
            try:
                if self._is_connected():
                    await self._start()
                elif self._server and not self._borrowers:
                    await asyncio.to_thread(self._stop)
            except SetupError as error:
                logger.warning("The local model is not served: %s", error)
                return RETRY_SECONDS
        return WATCH_SECONDS

    def _is_connected(self) -> bool:
        return self._settings.current.model_url == self.url

    async def _start(self) -> None:
        if self._server and is_alive(self._server.process):
            return
        self._stop()
        try:
            self._ownership.acquire(blocking=False)
            self.folder.mkdir(exist_ok=True)
            self._choose_port()
            program = await find_or_install("ollama", PACKAGE)
            log = self.folder / "ollama.log"
            self._server = launch([str(program), "serve"], log, self._environment())
            if not await self._comes_up(self._server):
                raise SetupError(f"Ollama did not start: see {log}")
        except BaseException as error:
            self._stop()
            if isinstance(error, Timeout):
                raise SetupError("another `huizhen serve` runs this folder's Ollama") from error
            if isinstance(error, SetupError | OSError):
                raise LocalModelError("install", str(error)) from error
            raise

    async def _comes_up(self, server: Launched) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS), httpx2.AsyncClient(trust_env=False) as http:
                while is_alive(server.process):
                    with suppress(httpx2.TransportError):
                        return (await http.get(f"{self.origin}/api/version")).is_success
                    await asyncio.sleep(0.1)
        return False

    def _stop(self) -> None:
        if server := self._server:
            self._server = None
            halt(server.process)
            server.tether.communicate()
        self._ownership.release()

    def _last_port(self) -> int:
        with suppress(OSError, ValueError):
            return int(self._record.read_text())
        return 0

    def _choose_port(self) -> None:
        """The last one if it is free. If not, patients' words must not go to whoever has it."""
        was_connected = self._is_connected()
        try:
            listener = socket.create_server((HOST, self._last_port()))
        except OSError:
            listener = socket.create_server((HOST, 0))
        with listener:
            self._record.write_text(str(listener.getsockname()[1]))
        if was_connected and not self._is_connected() and not fixed_by():
            moved = {"model_url": self.url, "model_key": None}
            save(self._settings.current.model_copy(update=moved))

    def _environment(self) -> dict[str, str]:
        # Another Ollama's variables could open this one to web pages, or have it log prompts.
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("OLLAMA_")}
        return inherited | {
            "HOME": str(self.folder),
            "OLLAMA_HOST": self.origin,
            "OLLAMA_MODELS": str(self.folder / "models"),
            "OLLAMA_CONTEXT_LENGTH": str(self.catalogue.context),
            "OLLAMA_NO_CLOUD": "1",
            "OLLAMA_NOPRUNE": "1",  # so a download that was broken off goes on where it stopped
        }
