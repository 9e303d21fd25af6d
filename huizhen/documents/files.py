"""An uploaded or local file, its text, and a cache that parses each one once."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from threading import Condition
from typing import Any, Literal, TypeVar

from cachetools import LRUCache, cached
from charset_normalizer import from_bytes

from huizhen.errors import InputError
from huizhen.schema import Frozen

FileKind = Literal["record", "report", "image"]
ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1252"]
"""What people who write Chinese or English save their files in."""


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


class UnreadFile(Frozen):
    """A file that could not be read, and why."""

    name: str
    reason: str


T = TypeVar("T")

CACHED_BYTES = 100 * 2**20
"""Of the files as unpacked, which stands in for the memory that their contents take."""
MIN_BYTES = 2**20
"""What a smaller file counts as, so that at most 100 are kept."""

_cache = LRUCache[tuple[str, Hashable], tuple[Any, int]](
    CACHED_BYTES, lambda parsed: max(parsed[1], MIN_BYTES)
)
_lock = Condition()


def parse_once(file: File, way: Hashable, parse: Callable[[bytes], tuple[T, int]]) -> T:
    """`way` tells apart the readings of one file. `parse` gives the value and its size."""
    value: T = _parse(file, way, parse)[0]
    return value


# With a condition, other callers wait while the first one parses.
@cached(_cache, key=lambda file, way, _: (file.id, way), condition=_lock)
def _parse(file: File, way: Hashable, parse: Callable[[bytes], tuple[Any, int]]) -> tuple[Any, int]:
    return parse(file.read())


def remembered() -> set[str]:
    with _lock:
        return {file_id for file_id, _ in _cache}


def forget(file_ids: Iterable[str]) -> None:
    """Drops what this process remembers of these files."""
    unwanted = set(file_ids)
    with _lock:
        for key in [key for key in _cache if key[0] in unwanted]:
            del _cache[key]


def decode(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5).best()
    if match is None:
        raise InputError("it is not text: save it as UTF-8")
    return str(match)
