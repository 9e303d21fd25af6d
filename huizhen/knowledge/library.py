"""Searches the library, and keeps this machine's index level with the database and the content."""

import sqlite3
from contextlib import closing, suppress
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from huizhen.content import loader
from huizhen.content.loader import Content
from huizhen.errors import SetupError, TransientError
from huizhen.knowledge.glossary import Glossary
from huizhen.knowledge.index import BUILT_IN, Index, Snapshot
from huizhen.knowledge.query import MAX_LENGTH, QueryReader
from huizhen.knowledge.ranking import Match, best_matches
from huizhen.knowledge.terms import language_of
from huizhen.language import Language
from huizhen.settings import Settings

if TYPE_CHECKING:
    from huizhen.store.knowledge import LibraryStore

SET_APART = "tcm-"
"""Collections named so are searched only by name, or when no other has a match."""
_FORMAT = 2
"""Raise it when the fields, the terms or their folding change: each machine makes a new index."""


class Library:
    """The searchable reference library. One serves any number of threads."""

    def __init__(self, settings: Settings, content: Content) -> None:
        self._content = content
        try:
            self.mirror = LocalIndex(settings, content)
        except OSError as error:
            raise SetupError(
                f"HUIZHEN_DATA: cannot use {error.filename}: {error.strerror}"
            ) from error

    def collections(self) -> list[str]:
        return self.mirror.current().collections

    def search(
        self,
        query: str,
        limit: int = 5,
        collection: str | None = None,
        language: Language | None = None,
    ) -> list[Match]:
        index = self.mirror.current()
        topics = QueryReader(self.mirror.glossary, index).read(query)
        wanted = language or language_of(self._content, query[:MAX_LENGTH])

        def among(collections: list[str]) -> list[Match]:
            return best_matches(index, topics, collections, wanted, limit)

        if collection is not None:
            return among([collection])
        apart = [name for name in index.collections if name.startswith(SET_APART)]
        return among([name for name in index.collections if name not in apart]) or among(apart)


@cache
def open_library(settings: Settings, content: Content) -> Library:
    return Library(settings, content)


class LocalIndex:
    """This machine's index of the library. Whichever process first sees a change updates it."""

    def __init__(self, settings: Settings, content: Content) -> None:
        self._settings = settings
        site = _digest(str(content.site and content.site.resolve()))
        self._folder = settings.data / "search" / f"{_FORMAT}-{site}"
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self._folder / "update.lock")
        self.curating = FileLock(self._folder.with_name("curating.lock"))
        """Held while documents are added or removed, so that two namesakes never take one key."""
        self._seen: tuple[str, Snapshot] | None = None
        fingerprint = _fingerprint(content)
        if self._noted("content") == fingerprint:
            self._index = Index(self._folder)
        else:
            with self._lock:
                self._index = Index(self._folder)
                if self._noted("content") != fingerprint:
                    self._copy_content(content)
                    self._note("content", fingerprint)
        self.glossary = Glossary.model_validate_json(self._noted("glossary"))

    @cached_property
    def shelves(self) -> "LibraryStore":
        from huizhen.store.database import open_database
        from huizhen.store.knowledge import LibraryStore

        return LibraryStore(open_database(self._settings))

    def current(self) -> Snapshot:
        """While someone else updates the index, or the database is away, the last copy serves."""
        with suppress(Timeout, TransientError):
            self.catch_up(wait=not self._noted("revision"))
        revision, seen = self._noted("revision"), self._seen
        if seen is None or seen[0] != revision:
            seen = self._seen = revision, self._index.snapshot()
        return seen[1]

    def catch_up(self, *, wait: bool) -> None:
        if self._revision() == self._noted("revision"):
            return
        with self._lock.acquire(blocking=wait):
            revision = self.shelves.revision()  # before the documents, so that no change is missed
            index = self._index.snapshot()
            held = index.versions([name for name in index.collections if name != BUILT_IN])
            stored = self.shelves.versions()
            if held != stored:
                self._index.change(held - stored, self.shelves.documents(stored - held))
            self._note("revision", revision)

    def _revision(self) -> str:
        if self._settings.database_url:
            return self.shelves.revision()
        # Importing SQLAlchemy and Alembic for this one value would treble a command's time.
        path = self._settings.data / "huizhen.db"
        if not path.exists():
            return ""
        try:
            with closing(sqlite3.connect(path)) as database:
                return str(database.execute("SELECT id FROM knowledge_revision").fetchone()[0])
        except sqlite3.Error:  # not yet migrated, or damaged: the store deals with both
            return self.shelves.revision()

    def _copy_content(self, content: Content) -> None:
        from huizhen.knowledge.built_in import built_in_documents

        documents = {document.version: document for document in built_in_documents(content)}
        held = self._index.snapshot().versions([BUILT_IN])
        new = [document for version, document in documents.items() if version not in held]
        self._index.change(held - documents.keys(), new)
        self._note("glossary", Glossary.compile(content).model_dump_json())

    def _noted(self, name: str) -> str:
        path = self._folder / name
        return path.read_text("utf-8") if path.exists() else ""

    def _note(self, name: str, text: str) -> None:
        draft = self._folder / f"{name}.new"
        draft.write_text(text, "utf-8")
        draft.replace(self._folder / name)


def _fingerprint(content: Content) -> str:
    """Changes when any content file does, or the code that turns them into passages."""
    roots = filter(None, [loader.BUILT_IN, content.site])
    files = [path for root in roots for path in root.rglob("*.yaml") if path.is_file()]
    stats = {path: path.stat() for path in sorted([*files, *Path(__file__).parent.glob("*.py")])}
    return _digest(repr([(path, stat.st_size, stat.st_mtime_ns) for path, stat in stats.items()]))


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
