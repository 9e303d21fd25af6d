"""Adds files to a collection, and takes documents out of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from huizhen.documents.passages import Document, Passage
from huizhen.errors import InputError
from huizhen.knowledge.files import printable, read_file
from huizhen.knowledge.index import BUILT_IN
from huizhen.store.knowledge import LibraryStore, Listing

_COLLECTION_NAME = re.compile(r"\w[\w.-]{0,63}")


@dataclass
class Outcome:
    """What one file did to the collection."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class CollectionEditor:
    """Changes one collection. A document is known by its file's full path and its name."""

    def __init__(self, shelves: LibraryStore, collection: str) -> None:
        if collection == BUILT_IN:
            raise InputError(f"{BUILT_IN} follows the content files: choose another collection")
        if not _COLLECTION_NAME.fullmatch(collection):
            raise InputError("a collection's name is up to 64 letters, digits, dots and hyphens")
        self._shelves, self._collection = shelves, collection
        self._by_key: dict[str, Listing] = {}
        self._keys_by_origin: dict[str, dict[str, str]] = defaultdict(dict)
        for listing in shelves.listings(collection):
            self._remember(listing)

    def add(self, path: Path) -> Outcome:
        try:
            contents = read_file(path)
        except InputError as error:
            return Outcome(problems=[str(error)])
        origin = printable(path.resolve())
        outcome = Outcome(problems=contents.problems, notes=contents.notes)
        placed = [self._place(origin, *entry, outcome) for entry in contents.documents.items()]
        self._shelves.put(origin, list(filter(None, placed)))
        if not contents.problems:  # or a row that is only damaged would count as deleted
            keys = self._keys_by_origin[origin]
            gone = [keys.pop(name) for name in keys.keys() - contents.documents.keys()]
            self._shelves.remove(self._collection, gone)
            outcome.removed = len(gone)
        return outcome

    def remove(self, names: Sequence[str]) -> int:
        """Each is a document's key, or the path of a file or folder that was added."""
        keys = {key for name in names for key in self._keys_of(name)}
        self._shelves.remove(self._collection, sorted(keys))
        return len(keys)

    def clear(self) -> int:
        if not self._by_key:
            raise InputError(f"there is no collection named {self._collection!r}")
        return self.remove(list(self._by_key))

    def _keys_of(self, name: str) -> list[str]:
        if name in self._by_key:
            return [name]
        path = printable(Path(name).resolve())
        origins = [o for o in self._keys_by_origin if name and Path(o).is_relative_to(path)]
        if not origins:
            raise InputError(f"the collection {self._collection} has nothing named {name!r}")
        return [key for origin in origins for key in self._keys_by_origin[origin].values()]

    def _place(
        self, origin: str, name: str, passages: list[Passage], outcome: Outcome
    ) -> Document | None:
        """The document to write, unless it is stored just so."""
        own_key = self._keys_by_origin[origin].get(name)
        for key in [own_key] if own_key else chain([name], (f"{name}~{n}" for n in count(2))):
            document = Document(collection=self._collection, key=key, name=name, passages=passages)
            before = self._by_key.get(key)
            if before is None or _has_moved(before, document):
                break
        listing = Listing(key, name, origin, document.version, len(passages))
        if before is None:
            outcome.added += 1
            if key != name:
                other = self._by_key[name].origin
                outcome.notes.append(f"{name} came from {other} too: this one is kept as {key}")
        elif before.version == document.version:
            outcome.unchanged += 1
        else:
            outcome.updated += 1
        self._remember(listing)
        return None if listing == before else document

    def _remember(self, listing: Listing) -> None:
        if before := self._by_key.get(listing.key):
            self._keys_by_origin[before.origin].pop(before.name, None)
        self._by_key[listing.key] = listing
        self._keys_by_origin[listing.origin][listing.name] = listing.key


def _has_moved(before: Listing, document: Document) -> bool:
    return before.version == document.version and not Path(before.origin).exists()
