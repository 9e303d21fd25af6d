"""Other programs that Huizhen runs: fetched from conda-forge, and never left behind."""

import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from filelock import AsyncFileLock
from platformdirs import user_cache_path

from huizhen.errors import SetupError

STOP_SECONDS = 3
TETHER = ("/bin/sh", "-c", "read -r _; kill -s KILL 0")
"""Ends its process group when its input closes, as it does however this process dies."""


class Launched(NamedTuple):
    process: psutil.Process
    tether: subprocess.Popen[bytes]


def launch(command: Sequence[str], log: Path, env: Mapping[str, str] | None = None) -> Launched:
    # In a process group of its own, Ctrl-C cannot stop it before its clients have left.
    with log.open("wb") as output:
        process = psutil.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            process_group=0,
        )
    tether = subprocess.Popen(TETHER, stdin=subprocess.PIPE, process_group=process.pid)
    return Launched(process, tether)


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def halt(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.terminate()
        try:
            process.wait(STOP_SECONDS)
        except psutil.TimeoutExpired:
            process.kill()
            process.wait()


async def find_or_install(program: str, spec: str) -> Path:
    if found := shutil.which(program):
        return Path(found)
    prefix = user_cache_path("huizhen", ensure_exists=True) / program
    complete = prefix / "installed"
    async with AsyncFileLock(prefix.with_suffix(".lock")):
        if not complete.exists() or complete.read_text() != spec:
            print(f"Installing {spec} from conda-forge, once…", file=sys.stderr, flush=True)
            await _install(spec, prefix)
            complete.write_text(spec)
    return prefix / "bin" / program


async def _install(spec: str, prefix: Path) -> None:
    import rattler

    try:
        packages = await rattler.solve(
            ["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect()
        )
        await rattler.install(packages, prefix, show_progress=sys.stderr.isatty())
    except Exception as error:  # rattler's errors share no base class
        raise SetupError(
            f"cannot install {spec} from conda-forge ({error}): put it on PATH yourself"
        ) from error
