"""Judges how well each candidate answers a query, and picks a varied few."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from huizhen.knowledge.index import Candidate, IndexedPassage, Snapshot
from huizhen.knowledge.query import Topic
from huizhen.language import Language
from huizhen.schema import Frozen
from huizhen.text.folding import is_han

ANSWERS = 0.8
"""From this relevance, a passage can be shown by itself as the answer to a question."""
_CANDIDATES = 60
_IN_PASSING = 0.6
"""The relevance of a passage that has all of the query in its text, and none in its title."""
_ENOUGH_RELEVANCE = 0.27
_ENOUGH_WEIGHT = 1.5
_ENOUGH_TITLE = 0.6
_STEEPNESS = 3
_SAME_SECTION = 0.65
_SAME_DOCUMENT = 0.92
_FAIR_SHARE = 3
"""A document gives more passages than this only when no other has any."""


class Match(Frozen):
    """A passage that a search found."""

    document: str
    title: str
    text: str
    collection: str
    page: int | None = None
    source: str
    """A stable id: `collection/document#3`."""
    relevance: float
    """From 0 to 1, and comparable between queries."""


@dataclass(frozen=True)
class _Judged:
    entry: IndexedPassage
    score: float
    relevance: float


def best_matches(
    index: Snapshot,
    topics: Sequence[Topic],
    collections: Sequence[str],
    language: Language,
    limit: int,
) -> list[Match]:
    if not topics or not collections:
        return []
    wanted = [group for topic in topics for group in topic.wanted()]
    asked = frozenset(term for group in wanted for terms, _ in group for term in terms)
    candidates = index.candidates(wanted, collections, _CANDIDATES + limit)
    titles = {title: _named(title, asked, index) for title in {c.title for c in candidates}}
    judged = [_judge(candidate, topics, titles[candidate.title]) for candidate in candidates]
    return [_match(one, language) for one in _varied(list(filter(None, judged)), limit)]


def _named(title: frozenset[str], asked: frozenset[str], index: Snapshot) -> float:
    """The share of a title that the query names."""
    weights = {term: index.rarity(term) for term in title if len(term) > 1 or not is_han(term)}
    return sum(weights[term] for term in asked & weights.keys()) / (sum(weights.values()) or 1)


def _judge(candidate: Candidate, topics: Sequence[Topic], named: float) -> _Judged | None:
    """None unless it has much of the query, or else several rare words or a title that is named."""
    terms = candidate.title | candidate.text
    subject = [topic for topic in topics if not topic.weak] or topics
    on_subject = sum(topic.found_in(terms) for topic in subject)
    if not on_subject:
        return None
    found = sum(topic.found_in(terms) for topic in topics)
    in_title = sum(topic.found_in(candidate.title, in_part=0) for topic in subject)
    focus = _IN_PASSING + (1 - _IN_PASSING) * min(1, 2 * in_title / on_subject)
    relevance = focus * found / sum(topic.weight for topic in topics)
    if relevance < _ENOUGH_RELEVANCE and found < _ENOUGH_WEIGHT and named < _ENOUGH_TITLE:
        return None
    # BM25 decides among the low relevances of a long query, and relevance decides for a short one.
    score = candidate.score * (1 + named**2) * exp(_STEEPNESS * relevance)
    return _Judged(candidate.entry, score, relevance)


def _varied(judged: list[_Judged], limit: int) -> list[_Judged]:
    """Each pick makes the rest of its section, and of its document, count for less."""
    picked: list[_Judged] = []
    taken: Counter[tuple[str, ...]] = Counter()

    def places(one: _Judged) -> tuple[tuple[str, ...], tuple[str, ...]]:
        document = (one.entry.collection, one.entry.key)
        return document, (*document, one.entry.passage.title)

    def worth(one: _Judged) -> tuple[bool, float]:
        of_document, of_section = (taken[place] for place in places(one))
        score = one.score * _SAME_DOCUMENT**of_document * _SAME_SECTION**of_section
        return of_document < _FAIR_SHARE, score

    while judged and len(picked) < limit:
        best = max(judged, key=worth)
        picked.append(best)
        taken.update(places(best))
        repeats = (best.entry.passage, best.entry.translation)
        judged = [one for one in judged if one.entry.passage not in repeats]
    return picked


def _match(judged: _Judged, language: Language) -> Match:
    entry = judged.entry
    passage = (
        entry.translation if entry.translation and entry.language != language else entry.passage
    )
    return Match(
        document=entry.name,
        title=passage.title,
        text=passage.text,
        collection=entry.collection,
        page=passage.page,
        source=f"{entry.collection}/{entry.key}#{entry.number}",
        relevance=round(judged.relevance, 2),
    )
