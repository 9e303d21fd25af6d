"""What every long-running command shares: its logs, and stopping on a signal."""

import asyncio
import logging
import signal
import traceback
from collections.abc import Awaitable, Callable
from typing import Any

from huizhen.errors import SetupError, TransientError


class _DiscreetFormatter(logging.Formatter):
    """An exception's message may quote a patient, so a log gets its type and place only."""

    def formatException(self, exc_info: Any) -> str:
        kind, error, trace = exc_info
        safe = f": {error}" if isinstance(error, SetupError | TransientError) else ""
        return "".join(traceback.format_tb(trace)[-6:]) + f"{kind.__name__}{safe}"


def run_until_stopped(main: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    """Runs `main` with an event that SIGINT and SIGTERM set."""
    handler = logging.StreamHandler()
    handler.setFormatter(_DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # The SDK logs a cancelled call as a failure.
    handler.addFilter(lambda log: not log.exc_info or log.exc_info[0] is not asyncio.CancelledError)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])

    async def with_signals() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await main(stop)

    asyncio.run(with_signals())
