"""What every long-running command shares: its logs, and stopping on a signal."""

import asyncio
import signal
from collections.abc import Awaitable, Callable

from huizhen.settings import load_settings
from huizhen.temporal.logs import start_logging


def run_until_stopped(main: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    """Runs `main` with an event that SIGINT and SIGTERM set."""
    start_logging(load_settings())

    async def with_signals() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await main(stop)

    asyncio.run(with_signals())
