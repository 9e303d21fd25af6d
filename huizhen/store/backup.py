"""The embedded set-up as one zip file: both databases at one instant, the key and the settings."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from filelock import FileLock

from huizhen.errors import InputError, SetupError
from huizhen.settings import SETTINGS_FILE, TEMPORAL_FILE, Settings
from huizhen.store.database import DATABASE_FILE, KEY_FILE, SETUP_LOCK, open_database

DATABASES = (DATABASE_FILE, TEMPORAL_FILE)
DATA_FILES = (KEY_FILE, *(name + end for name in DATABASES for end in ("", "-wal", "-shm")))


def back_up(settings: Settings, archive: Path) -> None:
    _require_embedded(settings)
    if archive.exists():
        raise InputError(f"{archive} exists already: name a new file")
    if not (settings.data / DATABASE_FILE).exists():
        raise SetupError(f"there is nothing to back up in {settings.data}: check HUIZHEN_DATA")
    with _file_faults(), TemporaryDirectory(dir=archive.parent, prefix=".huizhen-") as scratch:
        draft = Path(scratch, "archive")
        draft.touch(mode=0o600)
        files = _snapshot(settings, Path(scratch))
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as zipped:
            for path in files:
                zipped.write(path, path.name)
        draft.rename(archive)


def restore(settings: Settings, archive: Path, *, replace: bool) -> Path | None:
    """Returns the folder to which the data that was there has been moved, if there was any."""
    _require_embedded(settings)
    folder = settings.data
    with _file_faults():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / SETUP_LOCK), TemporaryDirectory(dir=folder) as scratch:
            if _present(folder) and not replace:
                raise InputError(
                    f"{folder} holds data already: point HUIZHEN_DATA at an empty folder, "
                    "or give --replace, which moves that data aside"
                )
            _require_unused(folder)
            unpacked = _unpack(archive, Path(scratch))
            open_database(settings.model_copy(update={"data": Path(scratch)})).engine.dispose()
            aside = _move_aside(folder)
            for path in unpacked:
                if not (folder / path.name).exists():  # this machine's own settings stay
                    path.rename(folder / path.name)
            return aside


def _snapshot(settings: Settings, scratch: Path) -> list[Path]:
    """The same as a power cut would leave, which the service is made to go on from."""
    folder, database = settings.data, open_database(settings)
    with ExitStack() as opened:
        sources = {
            name: opened.enter_context(closing(sqlite3.connect(folder / name)))
            for name in DATABASES
            if (folder / name).exists()
        }
        # The store stands still only until both views are fixed. Copying holds nobody up.
        with FileLock(folder / SETUP_LOCK), database.write():
            for source in sources.values():
                source.execute("BEGIN")
                source.execute("SELECT count(*) FROM sqlite_schema").fetchall()
            small = [name for name in (KEY_FILE, SETTINGS_FILE) if (folder / name).exists()]
            for name in small:
                shutil.copy(folder / name, scratch)
        for name, source in sources.items():
            with closing(sqlite3.connect(scratch / name)) as copy:
                source.backup(copy)
    return [scratch / name for name in [*small, *sources]]


def _unpack(archive: Path, scratch: Path) -> list[Path]:
    try:
        with ZipFile(archive) as zipped:
            names = {KEY_FILE, SETTINGS_FILE, *DATABASES}.intersection(zipped.namelist())
            if not names >= {KEY_FILE, DATABASE_FILE}:
                raise InputError(f"{archive} was not made by `huizhen backup`")
            paths = [Path(zipped.extract(name, scratch)) for name in sorted(names)]
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{archive} is damaged, or was not made by `huizhen backup`") from error
    for path in paths:
        path.chmod(0o600)
    return paths


def _present(folder: Path) -> list[Path]:
    return [folder / name for name in DATA_FILES if (folder / name).exists()]


def _move_aside(folder: Path) -> Path | None:
    if not (present := _present(folder)):
        return None
    aside = folder / f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    aside.mkdir(mode=0o700)
    for path in present:
        path.rename(aside / path.name)
    return aside


def _require_unused(folder: Path) -> None:
    """SQLite gives this lock only while no other process has the file open."""
    for path in (folder / name for name in DATABASES if (folder / name).exists()):
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            try:
                connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
            except sqlite3.DatabaseError as error:  # a damaged file is a reason to restore
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise SetupError(f"{path} is in use: stop Huizhen first") from error


def _require_embedded(settings: Settings) -> None:
    if settings.database_url or settings.temporal:
        raise SetupError(
            "this is for the embedded set-up only. With HUIZHEN_DATABASE_URL or HUIZHEN_TEMPORAL, "
            f"use those servers' own tools, and keep a copy of {settings.data / KEY_FILE}"
        )


@contextmanager
def _file_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot use {error.filename or 'a file'}: {error.strerror}") from error
    except sqlite3.Error as error:
        raise SetupError(f"cannot copy the databases: {error}") from error
