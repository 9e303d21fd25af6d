"""Finds a program on PATH, or installs it from conda-forge into the user's cache."""

import shutil
import sys
from pathlib import Path

from filelock import AsyncFileLock
from platformdirs import user_cache_path

from huizhen.errors import SetupError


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
