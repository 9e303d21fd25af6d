"""Reads a query as the things that it asks about, each with a weight and other ways to say it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import log

from rapidfuzz import process
from rapidfuzz.distance import OSA

from huizhen.knowledge.glossary import Glossary
from huizhen.knowledge.index import Alternative, Snapshot
from huizhen.knowledge.terms import pairs, search_words, stem
from huizhen.text.folding import is_han

MAX_LENGTH = 2000
_MAX_TOPICS = 24
_MAX_MENDED = 12
_GAP = "|"
"""Keeps two stretches of Chinese apart, since no phrase holds it."""
_MAX_OTHER_NAMES = 8
_WEAK = 0.3
_SYNONYM = 0.95
_RELATED = 0.6
_BOUND = 0.15
_PART_OF_A_NAME = 0.6
_SHORTEST = 5
_LONG = 8
"""A word of this length may have two mistakes."""
_DOUBT = 1.3
_OPPOSITES = [("hyper", "hypo"), ("micro", "macro"), ("intra", "inter"), ("ab", "ad")]

Terms = tuple[str, ...]


@dataclass(frozen=True)
class Topic:
    """A word, a known phrase, or a stretch of Chinese."""

    pieces: tuple[tuple[Terms, float], ...]
    """Each word or character: the terms that show it to be there, and its weight."""
    other_names: tuple[tuple[Terms, float], ...] = ()
    """The terms of each, and how surely it means the same."""
    is_name: bool = False
    """A known phrase, of which a part means something else: 低血压 is not 血压."""
    weak: bool = False
    emphasis: float = 1.0
    certainty: float = 1.0

    @cached_property
    def weight(self) -> float:
        return self.emphasis * sum(weight for _, weight in self.pieces)

    @cached_property
    def own_terms(self) -> Terms:
        return tuple(dict.fromkeys(term for terms, _ in self.pieces for term in terms))

    def found_in(self, terms: frozenset[str], *, in_part: float = _PART_OF_A_NAME) -> float:
        """How much of its weight a text with these terms has."""
        own = sum(weight for signs, weight in self.pieces if not terms.isdisjoint(signs))
        if self.is_name and not terms.issuperset(self.own_terms):
            own *= in_part
        other = max((sure for name, sure in self.other_names if terms.issuperset(name)), default=0)
        return self.certainty * max(self.emphasis * own, other * self.weight)

    def wanted(self) -> Iterator[Sequence[Alternative]]:
        boost = self.emphasis * self.certainty
        yield from ([((term,), boost)] for term in self.own_terms)
        if self.other_names:
            # A long name has more terms than a short one, and means no more.
            size = len(self.own_terms)
            yield [
                (name, boost * sure * min(1, size / len(name)) ** 0.5)
                for name, sure in self.other_names
            ]


@dataclass(frozen=True)
class QueryReader:
    """Turns a query into topics, and mends its misspellings from the library's own words."""

    glossary: Glossary
    index: Snapshot

    def read(self, query: str) -> list[Topic]:
        written = search_words(query[:MAX_LENGTH])
        unknown = [w for w in dict.fromkeys(written) if is_unknown(w, self.glossary, self.index)]
        mended = {word: mend(word, self.glossary, self.index) for word in unknown[:_MAX_MENDED]}
        guesses = {
            stem(new): certainty(old, new) for old, new in mended.items() if new not in written
        }
        counts = Counter(self._topics([mended.get(run, run) for run in written]))
        topics = [
            replace(
                topic,
                emphasis=topic.emphasis * (1 + log(count)),
                certainty=min(guesses.get(term, 1) for term in topic.own_terms),
            )
            for topic, count in counts.items()
        ]
        return sorted(topics, key=lambda topic: -topic.weight)[:_MAX_TOPICS]

    def _topics(self, words: list[str]) -> Iterator[Topic]:
        tokens = [token for run in words for token in ([*run, _GAP] if is_han(run) else [run])]
        for loose, group in groupby(self.glossary.phrases(tokens), key=self._is_loose_character):
            phrases = list(group)
            if loose:
                yield from self._loose("".join(phrase[0] for phrase in phrases))
            else:
                meant = (p for p in phrases if p[0] != _GAP and not self._is_chatter(p))
                yield from map(self._topic, meant)

    def _is_chatter(self, phrase: Sequence[str]) -> bool:
        return " ".join(phrase) in self.glossary.chatter

    def _is_loose_character(self, phrase: Sequence[str]) -> bool:
        return len(phrase) == 1 and is_han(phrase[0])

    def _topic(self, phrase: Sequence[str]) -> Topic:
        key = " ".join(map(stem, phrase))
        own = ["".join(run) if han else " ".join(run) for han, run in groupby(phrase, is_han)]
        pieces = tuple(piece for word in self._words(" ".join(own)) for piece in self._pieces(word))
        weak = key in self.glossary.weak
        topic = Topic(pieces, is_name=True, weak=weak, emphasis=_WEAK if weak else 1)
        tables = (self.glossary.related, _RELATED), (self.glossary.synonyms, _SYNONYM)
        names = {self._terms(name): sure for table, sure in tables for name in table.get(key, [])}
        usable = [
            (name, sure)
            for name, sure in sorted(names.items(), key=lambda entry: -entry[1])
            if name != topic.own_terms and all(map(self.index.frequency, name))
        ]
        return replace(topic, other_names=tuple(usable[:_MAX_OTHER_NAMES]))

    def _loose(self, run: str) -> Iterator[Topic]:
        """Chinese that is in no list, in stretches between the characters that are chatter."""
        kept = [
            " " if self._is_chatter(character) and not self._is_bound(run, place) else character
            for place, character in enumerate(run)
        ]
        return (Topic(tuple(self._pieces(stretch))) for stretch in "".join(kept).split())

    def _is_bound(self, run: str, place: int) -> bool:
        """Whether the library shows a character to be part of a word here, as 太 is of 太阳."""
        frequency = self.index.frequency
        return any(
            frequency(pair) > 1 + _BOUND * min(map(frequency, pair))
            for pair in _pairs_around(run, place)
            if not all(map(self._is_chatter, pair))
        )

    def _pieces(self, word: str) -> Iterator[tuple[Terms, float]]:
        if not is_han(word):
            yield (stem(word),), self.index.rarity(stem(word))
            return
        for place, character in enumerate(word):
            around = _pairs_around(word, place) or [character]
            # The commoner pair is the likelier word. Two characters weigh as much as one word.
            yield tuple(around), min(map(self.index.rarity, around)) / 2

    def _words(self, name: str) -> list[str]:
        return [
            word for word in name.split() if len(word) == 1 or word not in self.glossary.chatter
        ] or name.split()

    def _terms(self, name: str) -> Terms:
        words = self._words(name)
        return tuple(t for w in words for t in ((pairs(w) or [w]) if is_han(w) else [stem(w)]))


def _pairs_around(run: str, place: int) -> list[str]:
    return pairs(run[max(place - 1, 0) : place + 2])


def is_unknown(word: str, glossary: Glossary, index: Snapshot) -> bool:
    return (
        len(word) >= _SHORTEST
        and word.isascii()
        and word.isalpha()
        and word not in glossary.chatter
        and word not in glossary.words
        and not index.frequency(stem(word))
    )


def mend(word: str, glossary: Glossary, index: Snapshot) -> str:
    """The nearest known word with the same first letter, the commonest if several are as near."""
    counts = index.words(word[0])
    known = [*counts, *(name for name in glossary.words if name[0] == word[0])]
    mistakes = 2 if len(word) >= _LONG else 1
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=mistakes, limit=None)
    ranked = [
        (distance, -counts.get(other, 0), other)
        for other, distance, _ in near
        if not _opposed(word, other)
    ]
    return min(ranked)[2] if ranked else word


def certainty(written: str, mended: str) -> float:
    """A short word is one letter away from many others: "molds" need not mean "moles"."""
    return 1 - _DOUBT * OSA.distance(written, mended) / len(written)


def _opposed(word: str, other: str) -> bool:
    return any(
        word.startswith(one) and other.startswith(two)
        for pair in _OPPOSITES
        for one, two in (pair, pair[::-1])
    )
