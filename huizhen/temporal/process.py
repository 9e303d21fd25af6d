"""What every long-running command shares: stopping on a signal, and logs with no patient's word."""

import asyncio
import json
import logging
import signal
import traceback
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

from huizhen.errors import SetupError, TransientError
from huizhen.settings import Settings, load_settings

TEMPORAL_FIELDS = ("workflow_id", "workflow_type", "activity_type", "attempt")


def run_until_stopped(main: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    """Runs `main` with an event that SIGINT and SIGTERM set."""
    start_logging(load_settings())

    async def with_signals() -> None:
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        await main(stop)

    asyncio.run(with_signals())


class _Text(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left the whole message there
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        """An exception's message may quote a patient, so a log gets its type and place only."""
        kind, error, trace = exc_info
        safe = f": {error}" if isinstance(error, SetupError | TransientError) else ""
        return "".join(traceback.format_tb(trace)[-6:]) + f"{kind.__name__}{safe}"


class _Json(_Text):
    def format(self, record: logging.LogRecord) -> str:
        within = getattr(record, "temporal_activity", getattr(record, "temporal_workflow", {}))
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: within[name] for name in TEMPORAL_FIELDS if name in within},
        }
        if record.exc_info and record.exc_info[0]:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry, ensure_ascii=False)


def log_handler(settings: Settings) -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if settings.log_format == "json" else _Text())
    # The SDK logs a cancelled call as a failure.
    handler.addFilter(lambda log: not log.exc_info or log.exc_info[0] is not asyncio.CancelledError)
    return handler


def start_logging(settings: Settings) -> None:
    logging.basicConfig(level=logging.WARNING, handlers=[log_handler(settings)])
    logging.captureWarnings(True)
    if settings.log_format == "json":
        _take_over_temporals_log()


def _take_over_temporals_log() -> None:
    """The SDK's native core would write lines of its own form."""
    from temporalio import runtime  # `serve` would rather import it while Temporal starts

    forwarding = runtime.LogForwardingConfig(logging.getLogger("temporalio.core"))
    config = runtime.LoggingConfig(runtime.LoggingConfig.default.filter, forwarding=forwarding)
    runtime.Runtime.set_default(runtime.Runtime(telemetry=runtime.TelemetryConfig(logging=config)))
