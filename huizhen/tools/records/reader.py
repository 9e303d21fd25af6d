"""Reads files into a record, parsing each file once however many tools ask."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock

from huizhen.errors import InputError
from huizhen.tools.base import File
from huizhen.tools.records.contents import Contents, UnreadFile, parse_contents
from huizhen.tools.records.record import Record, join

CACHED_FILES = 32
"""Enough for a bulk export, which has a file for each resource type."""


def read_record(file: File) -> Record:
    """Raises InputError, naming the file and the cause, if it is not one patient's record."""
    return read_records([file])


def read_records(files: Sequence[File]) -> Record:
    """Reads files together. Those that are not records are listed in the record's gaps."""
    if not files:
        raise InputError("no record was given: attach a FHIR file")
    read: dict[str, Contents] = {}
    unread: list[UnreadFile] = []
    for file in files:
        try:
            read[file.id] = _contents(file)
        except InputError as error:
            unread.append(UnreadFile(name=file.name, reason=str(error)))
    if not read:
        raise InputError("; ".join(f"cannot read {file.name}: {file.reason}" for file in unread))
    try:
        return join(list(read.values()), unread)
    except InputError as error:
        names = ", ".join(file.name for file in files if file.id in read)
        raise InputError(f"cannot read {names}: {error}") from error


@dataclass
class _Slot:
    """A file's place in the cache. Callers queue on its lock while the first one parses."""

    contents: Contents | None = None
    lock: Lock = field(default_factory=Lock)


@lru_cache(CACHED_FILES)
def _slot(file_id: str) -> _Slot:
    return _Slot()


# On its own, lru_cache may give two threads that miss together a slot each.
_slots_lock = Lock()


def _contents(file: File) -> Contents:
    with _slots_lock:
        slot = _slot(file.id)
    with slot.lock:
        if slot.contents is None:
            data = file.read()
            with _collector_paused():
                slot.contents = parse_contents(data)
        return slot.contents


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Parsed JSON has no cycles, and searching it for them nearly doubles a large file's time."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
