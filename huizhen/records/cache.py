"""A record file's contents, parsed once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from huizhen.documents.files import File, parse_once
from huizhen.records.contents import Contents, parse_contents


def contents_of(file: File) -> Contents:
    return parse_once(file, Contents, _parse)


def _parse(data: bytes) -> tuple[Contents, int]:
    with _collector_paused():
        contents = parse_contents(data)
    return contents, contents.size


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
