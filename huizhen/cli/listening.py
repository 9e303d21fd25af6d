"""Opens the gateway's socket, and notes its address in the data folder for other commands."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from huizhen.errors import SetupError

if TYPE_CHECKING:
    from huizhen.settings import Settings

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8420
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")]
Host = Annotated[str, typer.Option(help="The address to listen on.")]


@contextmanager
def listening(host: str, port: int, data: Path) -> Iterator[tuple[socket.socket, str]]:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise SetupError(f"cannot listen on {host}:{port}: {error.strerror}") from error
    # No browser opens the address that means "all of them".
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
    with listener:
        _note(data).write_text(url)
        try:
            yield listener, url
        finally:
            if noted_url(data) == url:
                _note(data).unlink(missing_ok=True)


def browser_url(settings: "Settings") -> str:
    """Where a browser finds this data folder's gateway, or will once it runs."""
    url = settings.public_url or noted_url(settings.data) or f"http://{LOOPBACK}:{DEFAULT_PORT}"
    return str(url).rstrip("/")


def noted_url(data: Path) -> str | None:
    return _note(data).read_text() if _note(data).exists() else None


def _note(data: Path) -> Path:
    return data / "gateway.url"
