"""The search index: a local copy of the passages, which can always be made again."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from pathlib import Path
from zlib import crc32

import tantivy
from tantivy import Occur, Query

from huizhen.documents.passages import Document, Passage
from huizhen.errors import SetupError
from huizhen.knowledge.terms import index_terms, search_words
from huizhen.language import Language
from huizhen.schema import Frozen

BUILT_IN = "builtin"
TITLE_BOOST = 1.5
_HITS = 400
_HITS_A_SECTION = 6
_WRITER_BYTES = 64_000_000


class IndexedPassage(Frozen):
    """A passage as the index stores it."""

    collection: str
    key: str
    name: str
    number: int
    passage: Passage
    language: Language | None
    translation: Passage | None


@dataclass(frozen=True)
class Candidate:
    """A passage that BM25 found, with the terms of its title and its text."""

    score: float
    title: frozenset[str]
    text: frozenset[str]
    entry: IndexedPassage


Alternative = tuple[Sequence[str], float]
"""Terms that must all be present, and how much they count."""


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    for name in ("title", "text"):
        builder.add_text_field(name, stored=True, tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("words", tokenizer_name="whitespace", index_option="basic")
    for name in ("collection", "version"):
        builder.add_text_field(name, tokenizer_name="raw", index_option="basic")
    builder.add_integer_field("section", fast=True)
    builder.add_bytes_field("entry", stored=True)
    return builder.build()


_SCHEMA = _schema()


class Index:
    """The Tantivy index in one folder."""

    def __init__(self, folder: Path) -> None:
        try:
            self._index = tantivy.Index(_SCHEMA, str(folder))
        except ValueError as error:
            raise SetupError(
                f"the search index is damaged: delete {folder}, and it will be made again"
            ) from error
        self._index.config_reader("manual")

    def snapshot(self) -> "Snapshot":
        self._index.reload()
        return Snapshot(self._index.searcher())

    def change(self, remove: Iterable[str], add: Iterable[Document]) -> None:
        """Removes versions and adds documents, all or nothing. One process at a time may."""
        writer = self._index.writer(_WRITER_BYTES, num_threads=1)
        try:
            for version in remove:
                writer.delete_documents_by_term("version", version)
            for document in add:
                for row in _rows(document):
                    writer.add_document(row)
            writer.commit()
        finally:
            writer.wait_merging_threads()


def _rows(document: Document) -> Iterator[tantivy.Document]:
    for place, passage in enumerate(document.passages):
        entry = IndexedPassage(
            collection=document.collection,
            key=document.key,
            name=document.name,
            number=place + 1,
            passage=passage,
            language=document.language,
            translation=document.translation[place] if document.translation else None,
        )
        title, text = search_words(passage.title), search_words(passage.text)
        row = tantivy.Document()
        row.add_text("title", " ".join(index_terms(title)))
        row.add_text("text", " ".join(index_terms(text)))
        row.add_text("words", " ".join(filter(str.isascii, {*title, *text})))
        row.add_text("collection", document.collection)
        row.add_text("version", document.version)
        row.add_integer("section", crc32(f"{document.version}{passage.title}".encode()))
        row.add_bytes("entry", entry.model_dump_json().encode())
        yield row


class Snapshot:
    """The index at one moment. Any number of threads may read it."""

    def __init__(self, searcher: tantivy.Searcher) -> None:
        self._searcher = searcher
        self._words: dict[str, dict[str, int]] = {}

    @cached_property
    def collections(self) -> list[str]:
        return self._living("collection", Query.all_query())

    def versions(self, collections: Sequence[str]) -> set[str]:
        return set(self._living("version", _within(collections)))

    def frequency(self, term: str) -> int:
        return max(self._searcher.doc_freq(field, term) for field in ("text", "title"))

    def rarity(self, term: str) -> float:
        """Inverse document frequency, scaled so that a term in no passage has 1."""
        total = self._searcher.num_docs + 2
        return max(1 - log(self.frequency(term) + 1) / log(total), 0.01)

    def words(self, initial: str) -> dict[str, int]:
        """The English words with this first letter, as written, and how many passages have each."""
        if initial not in self._words:
            self._words[initial] = dict(self._searcher.terms_with_prefix("words", initial))
        return self._words[initial]

    def candidates(
        self, wanted: Sequence[Sequence[Alternative]], collections: Sequence[str], limit: int
    ) -> list[Candidate]:
        """The best passages by BM25, where each group of alternatives counts once."""
        query = Query.boolean_query(
            [
                (Occur.Should, Query.boost_query(_best_of(field, group), boost))
                for field, boost in (("text", 1.0), ("title", TITLE_BOOST))
                for group in wanted
            ]
        )
        if set(collections) != set(self.collections):
            allowed = Query.const_score_query(_within(collections), 0)
            query = Query.boolean_query([(Occur.Must, query), (Occur.Must, allowed)])
        hits = self._searcher.search(query, _HITS, count=False).hits
        sections = self._searcher.fast_field_values("section", [address for _, address in hits])
        seen: Counter[float | None] = Counter()
        varied = []
        for hit, section in zip(hits, sections, strict=True):
            seen[section] += 1
            if seen[section] <= _HITS_A_SECTION:
                varied.append(hit)
        return [self._candidate(*hit) for hit in varied[:limit]]

    def _candidate(self, score: float, address: tantivy.DocAddress) -> Candidate:
        row = self._searcher.doc(address)
        title, text = (frozenset(row[field][0].split()) for field in ("title", "text"))
        return Candidate(score, title, text, IndexedPassage.model_validate_json(row["entry"][0]))

    def _living(self, field: str, among: Query) -> list[str]:
        """Without a filter, the terms of deleted passages would be listed too."""
        return [term for term, count in self._searcher.terms_with_prefix(field, "", among) if count]


def _within(collections: Sequence[str]) -> Query:
    terms = [Query.term_query(_SCHEMA, "collection", name, "basic") for name in collections]
    return Query.boolean_query([(Occur.Should, term) for term in terms])


def _best_of(field: str, alternatives: Sequence[Alternative]) -> Query:
    queries = [Query.boost_query(_all_of(field, terms), boost) for terms, boost in alternatives]
    return queries[0] if len(queries) == 1 else Query.disjunction_max_query(queries)


def _all_of(field: str, terms: Sequence[str]) -> Query:
    queries = [Query.term_query(_SCHEMA, field, term, "freq") for term in terms]
    if len(queries) == 1:
        return queries[0]
    return Query.boolean_query([(Occur.Must, query) for query in queries])
