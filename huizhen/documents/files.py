"""An uploaded or local file, and a cache that parses each one once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, Literal, TypeVar

from huizhen.schema import Frozen

FileKind = Literal["record", "report", "image"]


@dataclass(frozen=True)
class File:
    """An upload or a local file. Equal ids mean equal bytes, so a parse can be cached by id."""

    id: str
    name: str
    read: Callable[[], bytes] = field(compare=False)
    kind: FileKind | None = None
    """None when nobody has looked at it yet, as on the command line."""
    patient: str | None = None
    """Whose entries to read, if it is a record of several patients."""


T = TypeVar("T")


CACHED_FILES = 64
"""Enough for a bulk export, which has a file for each resource type, and as many reports."""
CACHED_BYTES = 100 * 2**20
"""Of the files as unpacked, which stands in for the memory that their contents take."""


@dataclass
class _Slot:
    """A file's place in the cache. Callers queue on its lock while the first one parses."""

    value: Any = None
    size: int = 0
    lock: Lock = field(default_factory=Lock)


_slots: OrderedDict[tuple[str, Hashable], _Slot] = OrderedDict()
_slots_lock = Lock()


def parse_once(file: File, way: Hashable, parse: Callable[[bytes], tuple[T, int]]) -> T:
    """`way` tells apart the readings of one file. `parse` gives the value and its size."""
    with _slots_lock:
        slot = _slots.setdefault((file.id, way), _Slot())
        _slots.move_to_end((file.id, way))
        _evict()
    with slot.lock:
        if slot.value is None:
            slot.value, slot.size = parse(file.read())
            with _slots_lock:
                _evict()
        value: T = slot.value
        return value


def remembered() -> set[str]:
    with _slots_lock:
        return {file_id for file_id, _ in _slots}


def forget(file_ids: Iterable[str]) -> None:
    """Drops what this process remembers of these files."""
    unwanted = set(file_ids)
    with _slots_lock:
        for key in [key for key in _slots if key[0] in unwanted]:
            del _slots[key]


def _evict() -> None:
    while len(_slots) > CACHED_FILES or sum(slot.size for slot in _slots.values()) > CACHED_BYTES:
        _slots.popitem(last=False)


class UnreadFile(Frozen):
    """A file that could not be read, and why."""

    name: str
    reason: str
