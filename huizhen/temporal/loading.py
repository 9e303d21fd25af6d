"""Start-up without the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000
"""Reading one message makes thousands of objects, which are gone by its end."""
COLLECTIONS_BETWEEN_DEEPER_ONES = 1
"""A workflow that has left the cache is old garbage, which only the deepest collection frees."""


@contextmanager
def loading() -> Iterator[None]:
    """For what lives as long as the process. Scanning it slows the start, and pauses turns."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS, *[COLLECTIONS_BETWEEN_DEEPER_ONES] * 2)
        gc.enable()
