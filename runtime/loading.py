"""Start-up without the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """For what lives as long as the process. Scanning it slows the start, and pauses turns."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
