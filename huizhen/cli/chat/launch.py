"""Finds this data folder's gateway, or runs one for as long as the chat lasts."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

import httpx2
from rich.console import Console

from huizhen.access import Caller, issue
from huizhen.cli.chat.client import SessionClient
from huizhen.cli.listening import noted_url
from huizhen.errors import SetupError
from huizhen.settings import Settings
from huizhen.store.database import open_database


@contextmanager
def connected(settings: Settings, user: str, session: str) -> Iterator[SessionClient]:
    secret = open_database(settings).keyring.token_secret
    token = issue(secret, Caller(sub=user, role="patient"), timedelta(days=30))
    with ExitStack() as stack:
        url = _healthy_url(settings) or stack.enter_context(_own_server(settings))
        yield SessionClient(url, token, session)


@contextmanager
def _own_server(settings: Settings) -> Iterator[str]:
    log = settings.data / "serve.log"
    command = [sys.executable, "-P", "-m", "huizhen.cli.main", "serve", "--port", "0"]
    with log.open("wb") as output:
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        with Console(stderr=True).status("Starting Huizhen. The first start installs Temporal…"):
            while not (url := _healthy_url(settings)):
                said = log.read_text().strip().splitlines()
                unreachable = settings.temporal and "cannot reach Temporal" in "".join(said)
                if server.poll() is not None or unreachable:
                    raise SetupError(said[-1].removeprefix("huizhen: ") if said else f"see {log}")
                time.sleep(0.1)
        yield url
    finally:
        server.terminate()
        server.wait()


def _healthy_url(settings: Settings) -> str | None:
    url = noted_url(settings.data)
    try:
        return url if url and httpx2.get(f"{url}/healthz", trust_env=False).is_success else None
    except httpx2.HTTPError:
        return None
