"""A real PostgreSQL from conda-forge, on loopback."""

import asyncio
import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import rattler

from tests.support.processes import free_port

PACKAGE = "postgresql 17.*"


@contextmanager
def postgres_server():
    """Yields the URL of an empty database."""
    # PostgreSQL refuses to run as root, and no other user can enter root's cache or pytest's
    # folders. So the program is installed beside its data.
    user = "nobody" if os.geteuid() == 0 else None
    with TemporaryDirectory(prefix="huizhen-postgres-") as name:
        folder, port, password = Path(name), free_port(), secrets.token_hex()
        asyncio.run(_install(folder / "program"))
        (folder / "password").write_text(password)
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [folder / "program" / "bin" / program, "--pgdata", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True)

        run("initdb", "-U", "huizhen", "--pwfile=password", "-A", "scram-sha-256", "--no-sync")
        run("pg_ctl", "start", "--options", f"-h 127.0.0.1 -p {port} -k ''")
        try:
            yield f"postgresql+psycopg://huizhen:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode", "immediate")


async def _install(prefix):
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], [PACKAGE], virtual_packages=system)
    await rattler.install(packages, prefix, show_progress=False)
