"""Changing the key while the service runs, and dropping the old ones."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import (
    Column,
    LargeBinary,
    MetaData,
    bindparam,
    delete,
    func,
    select,
    tuple_,
    update,
)

from huizhen.errors import SetupError
from huizhen.store import tables
from huizhen.store.database import KEY_FILE, SETUP_LOCK, Database
from huizhen.store.keys import HEADER_BYTES, KeyFile, new_key

ROWS_AT_ONCE = 200
BYTES_AT_ONCE = 4_000_000
"""Consultations wait while a batch is written."""


def rotate(database: Database, *, keep_tokens: bool) -> None:
    """From now on, every process that reads the key file encrypts with a new key."""
    path, keyring = _key_file(database), database.keyring
    with FileLock(path.with_name(SETUP_LOCK)):
        file, tokens = KeyFile.read(path), keyring.token_secret if keep_tokens else None
        _write(KeyFile([new_key(), *file.keys], tokens, file.retired), path)
        with database.write() as connection:
            row = database.insert(tables.keys).values(id=keyring.current_id)
            connection.execute(row.on_conflict_do_nothing())


def last_rotated(database: Database) -> datetime:
    """Or later, if the file has been copied since, which errs towards keeping a key."""
    return datetime.fromtimestamp(_key_file(database).stat().st_mtime, UTC)


def reseal(database: Database) -> int:
    """Encrypts with the current key whatever an older one sealed, and says how many values."""
    found = MetaData()
    with database.read() as connection:
        found.reflect(connection)  # which misses no table, whatever has been imported
    return sum(
        _reseal(database, column, batch)
        for table in found.tables.values()
        for column in table.columns
        if isinstance(column.type, LargeBinary)
        for batch in _stale(database, column)
    )


def retire(database: Database) -> None:
    """Leaves only the current key. The caller makes sure that Temporal needs no other."""
    path, current = _key_file(database), database.keyring.current_id
    reseal(database)
    with FileLock(path.with_name(SETUP_LOCK)):
        if database.keyring.current_id != current:
            raise SetupError("the key has just been rotated again, so the old ones are kept")
        database.execute(delete(tables.keys).where(tables.keys.c.id != current))
        file = KeyFile.read(path)
        retired = [*file.retired, *database.keyring.headers[1:]]
        _write(KeyFile(file.keys[:1], file.token_secret, retired), path)


def _stale(database: Database, column: Column[bytes]) -> Iterator[list[Sequence[Any]]]:
    """Batches of rows, each row the primary key and then the value's size."""
    key = list(column.table.primary_key)
    is_stale = func.substr(column, 1, HEADER_BYTES).in_(database.keyring.headers[1:])
    first = select(*key, func.length(column)).where(is_stale).order_by(*key).limit(ROWS_AT_ONCE)
    query = first
    while True:
        rows = database.rows(query)
        if not rows:
            return
        batch: list[Sequence[Any]] = []
        size = 0
        for row in rows:
            batch.append(row)
            if (size := size + row[-1]) > BYTES_AT_ONCE:
                break
        yield batch
        query = first.where(tuple_(*key) > tuple(batch[-1][:-1]))


def _reseal(database: Database, column: Column[bytes], batch: list[Sequence[Any]]) -> int:
    key, keyring = list(column.table.primary_key), database.keyring
    query = select(*key, column).where(tuple_(*key).in_([row[:-1] for row in batch]))
    rows = database.rows(query)
    # The old value is matched too, since one that was written meanwhile is newer.
    matched = {f"old_{one.name}": one for one in [*key, column]}
    change = (
        update(column.table)
        .where(*(one == bindparam(name) for name, one in matched.items()))
        .values({column: bindparam("resealed")})
    )
    values = [
        dict(zip(matched, row, strict=True), resealed=keyring.seal(keyring.open(row[-1])))
        for row in rows
    ]
    with database.write() as connection:
        return connection.execute(change, values).rowcount if values else 0


def _key_file(database: Database) -> Path:
    return database.settings.data / KEY_FILE


def _write(file: KeyFile, path: Path) -> None:
    try:
        file.write(path)
    except OSError as error:
        raise SetupError(f"cannot write the key file {path}: {error.strerror}") from error
