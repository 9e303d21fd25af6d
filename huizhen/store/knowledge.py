"""The reference library's documents. They are about no patient, and are not encrypted."""

import secrets
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from sqlalchemy import Column, Connection, Integer, String, Table, Text, func, select

from huizhen.documents.passages import Document
from huizhen.store.database import Database
from huizhen.store.tables import metadata

T = TypeVar("T")
_BATCH = 500

documents = Table(
    "knowledge_documents",
    metadata,
    Column("collection", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("origin", String, nullable=False),
    Column("version", String, nullable=False, index=True),
    Column("passages", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# One row, whose value is new after every change: a search reads it to learn if its index is stale.
revision = Table("knowledge_revision", metadata, Column("id", String, primary_key=True))


class Listing(NamedTuple):
    key: str
    name: str
    origin: str
    """The path of the file that it was read from."""
    version: str
    passages: int


class Totals(NamedTuple):
    collection: str
    documents: int
    passages: int


@dataclass(frozen=True)
class LibraryStore:
    database: Database

    def revision(self) -> str:
        return str(self.database.value(select(revision.c.id)))

    def versions(self) -> set[str]:
        return set(self.database.values(select(documents.c.version)))

    def documents(self, versions: Collection[str]) -> Iterator[Document]:
        for batch in _batches(sorted(versions)):
            query = select(documents.c.body).where(documents.c.version.in_(batch))
            bodies = self.database.values(query)
            yield from map(Document.model_validate_json, bodies)

    def totals(self) -> list[Totals]:
        name = documents.c.collection
        query = select(name, func.count(), func.sum(documents.c.passages))
        return [Totals(*row) for row in self.database.rows(query.group_by(name).order_by(name))]

    def listings(self, collection: str) -> list[Listing]:
        query = select(*(documents.c[name] for name in Listing._fields))
        query = query.where(documents.c.collection == collection).order_by(documents.c.key)
        return [Listing(*row) for row in self.database.rows(query)]

    def put(self, origin: str, new: Sequence[Document]) -> None:
        """Writes in short transactions, since consultations share the database."""
        insert = self.database.insert(documents)
        upsert = insert.on_conflict_do_update(
            index_elements=documents.primary_key, set_=dict(insert.excluded.items())
        )
        for batch in _batches(new):
            rows = [_row(origin, document) for document in batch]
            with self.database.write() as connection:
                _revise(connection)
                connection.execute(upsert, rows)

    def remove(self, collection: str, keys: Sequence[str]) -> None:
        delete = documents.delete().where(documents.c.collection == collection)
        for batch in _batches(keys):
            with self.database.write() as connection:
                _revise(connection)
                connection.execute(delete.where(documents.c.key.in_(batch)))


def _row(origin: str, document: Document) -> dict[str, str | int]:
    return {
        "collection": document.collection,
        "key": document.key,
        "name": document.name,
        "origin": origin,
        "version": document.version,
        "passages": len(document.passages),
        "body": document.model_dump_json(exclude_defaults=True),
    }


def _revise(connection: Connection) -> None:
    connection.execute(revision.update().values(id=secrets.token_hex(8)))


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))
