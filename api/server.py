"""Serves the gateway on a socket."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from api.app import create_app
from api.context import Gateway


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The command handles signals, since it may have a worker to stop too."""
        yield


async def serve_gateway(gateway: Gateway, listener: socket.socket, stop: asyncio.Event) -> None:
    # Events are small writes that must not wait for one another's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # No access log: a path holds a session's name.
    config = uvicorn.Config(
        create_app(gateway),
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(server.serve([listener]))
        await stop.wait()
        gateway.feed.close()
        gateway.connector.cancel()
        server.should_exit = True
