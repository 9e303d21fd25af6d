"""Connects and disconnects the model of a running installation, one attempt at a time."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from functools import partial

from huizhen.access import Caller
from huizhen.clinic import Clinic
from huizhen.connect.attempt import Attempt, Stage, cause_of
from huizhen.connect.offers import OLLAMA, LocalModel
from huizhen.connect.ollama import LocalOllama
from huizhen.connect.pull import pull
from huizhen.content.loader import Content
from huizhen.errors import HuizhenError, InputError
from huizhen.model.choice import Choice
from huizhen.model.providers import load_providers
from huizhen.model.saved import LiveSettings, forget, require_changeable, save
from huizhen.settings import Settings
from huizhen.store.audit import Audit

logger = logging.getLogger(__name__)


class Connector:
    """`ollama` is None where the workers may be on other machines, out of loopback's reach."""

    def __init__(
        self, settings: LiveSettings, clinic: Clinic, audit: Audit, ollama: LocalOllama | None
    ) -> None:
        self.attempt: Attempt | None = None
        self._settings = settings
        self._clinic = clinic
        self._audit = audit
        self._ollama = ollama
        self._task: asyncio.Task[None] | None = None
        self._confirmation: asyncio.Future[Caller] | None = None

    @property
    def fetchable(self) -> list[LocalModel] | None:
        return self._ollama.catalogue.fitting() if self._ollama else None

    async def connect(self, owner: Caller, choice: Choice) -> Attempt:
        providers = load_providers(Content(self._settings.current.content))
        if choice.provider and choice.provider not in providers:
            raise InputError(f"there is no such provider: choose from {', '.join(providers)}")
        require_changeable()
        await self._note(owner, "try model", f"{choice.model} at {choice.url.host}")
        return self._begin(choice.model, "trying", partial(self._try, owner, choice))

    async def fetch(self, owner: Caller, name: str) -> Attempt:
        if not self._ollama:
            raise InputError("only `huizhen serve` can serve a model itself")
        if name not in [model.name for model in self._ollama.catalogue.fitting()]:
            raise InputError("that is not among the models that this machine can fetch")
        require_changeable()
        await self._note(owner, "fetch model", name)
        return self._begin(name, "installing", partial(self._fetch, owner, self._ollama, name))

    async def confirm(self, owner: Caller, attempt: str) -> None:
        """Returns once the unfit model has been connected, or that has failed."""
        waiting = self._confirmation
        if not (self.attempt and self.attempt.id == attempt and waiting and not waiting.done()):
            raise InputError("that attempt does not wait for a confirmation")
        assert self._task
        waiting.set_result(owner)
        await asyncio.wait([self._task])

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self.attempt = None

    async def disconnect(self, owner: Caller) -> None:
        require_changeable()
        self.cancel()
        if (settings := self._settings.current).model_url:
            await self._note(owner, "disconnect model", _subject(settings))
            forget(settings)

    def _begin(self, model: str, stage: Stage, steps: Callable[[], Awaitable[None]]) -> Attempt:
        self.cancel()
        self.attempt = Attempt(id=secrets.token_hex(8), model=model, stage=stage)
        self._task = asyncio.create_task(self._run(steps))
        return self.attempt

    async def _run(self, steps: Callable[[], Awaitable[None]]) -> None:
        try:
            await steps()
        except HuizhenError as error:
            self._tell(stage="failed", cause=cause_of(error), detail=str(error))
        except Exception:  # or the page would wait for ever
            logger.exception("Connecting a model failed")
            self._tell(stage="failed", cause="other", detail="see the server's log")

    async def _fetch(self, owner: Caller, ollama: LocalOllama, name: str) -> None:
        def on_bytes(fetched: int, size: int) -> None:
            self._tell(fetched=fetched, size=size)

        async with ollama.borrowed():
            self._tell(stage="fetching")
            await pull(ollama.origin, name, ollama.folder, on_bytes)
            self._tell(stage="trying")
            choice = Choice(url=ollama.url, model=name, provider=OLLAMA)
            await self._try(owner, choice, ollama.catalogue.context)

    async def _try(self, owner: Caller, choice: Choice, context: int | None = None) -> None:
        # They import `openai`, which would slow every start of the gateway.
        from huizhen.connect.fitness import sit_exam
        from huizhen.model.trial import try_model

        settings = (await try_model(self._settings.current, choice, context=context)).settings
        self._tell(stage="examining")
        result = await sit_exam(settings, self._clinic)
        self._tell(mistakes=[mark.name for mark in result.marks if not mark.passed])
        if not result.may_lead:
            self._confirmation = asyncio.get_running_loop().create_future()
            self._tell(stage="unfit")
            owner = await self._confirmation
        action = "connect model" if result.may_lead else "connect unfit model"
        await self._note(owner, action, _subject(settings))
        save(settings)
        self._tell(stage="connected")

    def _tell(self, **news: object) -> None:
        if self.attempt and asyncio.current_task() is self._task:
            self.attempt = self.attempt.changed(**news)

    async def _note(self, owner: Caller, action: str, subject: str) -> None:
        """Comes before the change, so that none goes unlogged."""
        await asyncio.to_thread(self._audit.note_change, owner, action, subject)


def _subject(settings: Settings) -> str:
    """The host alone, since the rest of an address may hold a secret."""
    return f"{settings.model} at {settings.model_url and settings.model_url.host}"
