"""Opens the database: brings its tables up to date, and makes sure that the key fits its data."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from pydantic import BaseModel
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Row,
    Table,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from huizhen.errors import SetupError, TransientError
from huizhen.settings import TEMPORAL_FILE, Settings
from huizhen.store import tables
from huizhen.store.keys import KeyFileError, Keyring

Model = TypeVar("Model", bound=BaseModel)

KEY_FILE = "key"
DATABASE_FILE = "huizhen.db"
SETUP_LOCK = "setup.lock"
ADVISORY_LOCK = int.from_bytes(b"huizhen")
LOCK_WAIT_SECONDS = 3
CONNECT_SECONDS = 3
STATEMENT_SECONDS = 30


@dataclass(frozen=True)
class Database:
    """The open database, with the keys that seal what is stored in it."""

    engine: Engine
    keyring: Keyring
    settings: Settings

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _passing_faults(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with _passing_faults(), _transaction(self.engine) as connection:
            yield connection

    def rows(self, query: Executable) -> Sequence[Row[*tuple[Any, ...]]]:
        with self.read() as connection:
            return connection.execute(query).all()

    def values(self, query: Executable) -> list[Any]:
        """The first column."""
        return [row[0] for row in self.rows(query)]

    def value(self, query: Executable) -> Any:
        return next(iter(self.values(query)), None)

    def execute(self, statement: Executable) -> None:
        with self.write() as connection:
            connection.execute(statement)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict."""
        return (sqlite if self.engine.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]

    def seal(self, model: BaseModel) -> bytes:
        return self.keyring.seal(model.model_dump_json().encode())

    def open(self, shape: type[Model], sealed: bytes) -> Model:
        return shape.model_validate_json(self.keyring.open(sealed))


class Repository:
    """The queries on one group of tables."""

    def __init__(self, database: Database) -> None:
        self._database = database


def installed(settings: Settings) -> Settings:
    """For a command that looks after an installation, and so must not make a new one."""
    if not any((settings.data / name).exists() for name in (KEY_FILE, DATABASE_FILE)):
        raise SetupError(
            f"there is no installation in {settings.data}: "
            "check HUIZHEN_DATA, or start one with `huizhen serve`"
        )
    return settings


def open_database(settings: Settings) -> Database:
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(settings.data / SETUP_LOCK):
            engine = _engine(settings)
            with _transaction(engine) as connection:
                _migrate(connection)
                return Database(engine, _keyring(settings.data, connection), settings)
    except OSError as error:
        raise SetupError(f"HUIZHEN_DATA: cannot use {error.filename}: {error.strerror}") from error
    except (ArgumentError, ImportError) as error:
        raise SetupError(f"HUIZHEN_DATABASE_URL: {error}") from error
    except DBAPIError as error:
        where = "HUIZHEN_DATABASE_URL" if settings.database_url else settings.data / DATABASE_FILE
        raise SetupError(f"cannot open the database: {error.orig}. Check {where}") from error


def _engine(settings: Settings) -> Engine:
    default = URL.create("sqlite", database=str(settings.data / DATABASE_FILE))
    url = make_url(settings.database_url.get_secret_value()) if settings.database_url else default
    is_sqlite = url.get_backend_name() == "sqlite"
    if not is_sqlite:
        url = url.set(query={"connect_timeout": str(CONNECT_SECONDS), **url.query})
    engine = create_engine(url, hide_parameters=True, max_overflow=32)
    event.listen(engine, "connect", _tune_sqlite if is_sqlite else _tune_postgres)
    return engine


def _tune_postgres(connection: DBAPIConnection, _: Any) -> None:
    cursor = connection.cursor()
    cursor.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
    cursor.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")
    connection.commit()


def _tune_sqlite(connection: SQLiteConnection, _: Any) -> None:
    connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


@contextmanager
def _transaction(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        if engine.name == "sqlite":
            # Left alone, sqlite3 begins at the first write, after the reads that it depends on.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def _passing_faults() -> Iterator[None]:
    try:
        yield
    except (OperationalError, PoolTimeoutError) as error:
        raise TransientError("the database is busy or cannot be reached") from error


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":  # other machines may be starting too
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise SetupError(f"the database was written by a newer Huizhen: {error}") from error


def _keyring(folder: Path, connection: Connection) -> Keyring:
    path = folder / KEY_FILE
    used = set(connection.scalars(select(tables.keys.c.id)))
    if path.exists():
        keyring = Keyring.read(path)
    elif used or (folder / TEMPORAL_FILE).exists():
        raise KeyFileError(
            f"the key file {path} is missing, and the stored data cannot be read without it: "
            "restore it, or point HUIZHEN_DATA at an empty folder"
        )
    else:
        keyring = Keyring.create(path)
    if lacking := used - keyring.ids:
        raise KeyFileError(
            f"the key file {path} holds the wrong key: the data was encrypted with key "
            f"{min(lacking)}. Restore the right file"
        )
    if keyring.current_id not in used:
        connection.execute(tables.keys.insert().values(id=keyring.current_id))
    return keyring
