"""The doctor's round. A check returns what it found, or raises an error that names the fix."""

import asyncio
import stat
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from sqlalchemy import update

from huizhen.cli.care import probes
from huizhen.cli.care.probes import Skipped
from huizhen.clinic import Clinic
from huizhen.errors import HuizhenError, SetupError
from huizhen.settings import Settings, data_folder, load_settings
from huizhen.store import tables
from huizhen.store.database import KEY_FILE
from huizhen.store.keys import KeyFileError
from huizhen.store.store import Store


class Finding(NamedTuple):
    part: str
    verdict: Literal["ok", "skip", "FAIL"]
    text: str


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except SetupError as error:
        where = f"in the environment or in {data_folder() / '.env'}"
        yield Finding("settings", "FAIL", f"{error}. Correct it {where}")
        return
    yield _check("content", partial(_content, settings))
    yield from _installation(settings)
    yield from _in_turn(
        model=lambda: asyncio.run(probes.model(settings)),
        context=lambda: asyncio.run(probes.context(settings)),
    )
    yield _check("vision", partial(probes.vision, settings))
    yield _check("OCR", probes.ocr)
    yield _check("FHIR", partial(probes.fhir, settings))
    yield _check("webhook", partial(probes.webhook, settings))


def _installation(settings: Settings) -> Iterator[Finding]:
    try:
        store = Store(settings)
    except HuizhenError as error:
        cause = "key" if isinstance(error, KeyFileError) else "database"
        yield Finding(cause, "FAIL", str(error))
        for part in ("database", "key", "Temporal", "worker"):
            if part != cause:
                yield _needs(part, cause)
        return
    yield _check("database", partial(_database, store))
    yield _check("key", partial(_key, store))
    yield from _in_turn(
        Temporal=lambda: asyncio.run(probes.temporal(store)),
        worker=lambda: asyncio.run(probes.worker(store)),
    )


def _in_turn(**checks: Callable[[], str]) -> Iterator[Finding]:
    """Each makes sense only if the one before it passed."""
    lacking = None
    for part, check in checks.items():
        finding = _needs(part, lacking) if lacking else _check(part, check)
        lacking = lacking or (part if finding.verdict != "ok" else None)
        yield finding


def _needs(part: str, other: str) -> Finding:
    return Finding(part, "skip", f"not checked: see {other}")


def _check(part: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(part, "ok", check())
    except Skipped as reason:
        return Finding(part, "skip", str(reason))
    except HuizhenError as error:
        return Finding(part, "FAIL", str(error))


def _content(settings: Settings) -> str:
    Clinic.load(settings)
    return f"built in, with {settings.content} laid over it" if settings.content else "built in"


def _database(store: Store) -> str:
    try:
        with store.database.write() as connection:
            connection.execute(update(tables.keys).values(id=tables.keys.c.id))
    except HuizhenError as error:
        advice = "check for a full disk, and for another program that holds it locked"
        raise SetupError(f"{error}: {advice}") from error
    return f"{store.database.engine.name}, up to date and writable"


def _key(store: Store) -> str:
    path = store.database.settings.data / KEY_FILE
    if path.stat().st_mode & stat.S_IRWXO:
        raise SetupError(f"every user of this machine may use the key file: run `chmod 600 {path}`")
    found = f"{store.keyring.current_id} fits the data"
    if old := len(store.keyring.ids) - 1:
        return f"{found}, with {old} older that `huizhen key retire` can drop"
    return found
