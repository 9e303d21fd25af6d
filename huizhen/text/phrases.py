"""Finds known phrases among tokens."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, product
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import Field, PlainValidator, field_validator

from huizhen.schema import Strict
from huizhen.text.folding import fold, fold_name, folded

T = TypeVar("T")
Span = tuple[int, int]
"""The first token, and the one after the last."""

WORD_EDGE = "(?:(?<![a-z])|(?![a-z]))"
"""Chinese has no spaces, so in a regular expression only Latin letters need a word's edge."""

_CHOICE = re.compile(r"\(([^()]*)\)")
_SPELLS_A_NAME = re.compile(r"[^ '-]|.(?![ '-]?[a-z0-9])")
_INSIDE_A_WORD = re.compile("(?<=[a-z])[a-z]|(?<=[0-9])[0-9]")
_MEANINGS = ""  # no token is empty, so this key is free in every node


def tokens_in(spans: Iterable[Span]) -> frozenset[int]:
    return frozenset(index for span in spans for index in range(*span))


def either(words: Iterable[str]) -> str:
    """A regular expression for the longest of these words."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "$^"


class Words(Strict):
    """Phrases in both languages. `(a|b)` is a choice, and `(a|)` may be left out."""

    en: list[str] = Field(default_factory=list)
    zh: list[str] = Field(default_factory=list)

    @field_validator("en", "zh")
    @classmethod
    def _brackets_pair_up(cls, phrases: list[str]) -> list[str]:
        for phrase in phrases:
            if set(_CHOICE.sub("", phrase)) & set("(|)"):
                raise ValueError(f"{phrase!r}: write a choice as (a|b), and do not nest choices")
        return phrases

    def spelled_out(self) -> Iterator[str]:
        for phrase in (*self.en, *self.zh):
            if "(" in phrase:
                yield from map("".join, product(*(p.split("|") for p in _CHOICE.split(phrase))))
            else:
                yield phrase


class PhraseBook(Generic[T]):
    """A trie of phrases, each with one or more meanings."""

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]] = ()) -> None:
        self._root: dict[str, Any] = {}
        self.words: set[str] = set()
        for keys, meaning in entries:
            self.add(keys, meaning)

    def add(self, keys: Sequence[str], meaning: T) -> T:
        """Returns the phrase's first meaning, which is another if it was known already."""
        self.words.update(keys)
        node = self._root
        for key in keys:
            node = node.setdefault(key, {})
        meanings: list[T] = node.setdefault(_MEANINGS, [])
        if meaning not in meanings:
            meanings.append(meaning)
        return meanings[0]

    @property
    def openers(self) -> set[str]:
        """The tokens that a phrase can begin with."""
        return set(self._root)

    def every(self, keys: Sequence[str]) -> list[tuple[int, int, list[T]]]:
        """All phrases, overlapping or not, from left to right and the longest first."""
        found, root, count = [], self._root, len(keys)
        # Searched from the right and turned round, which gives that order with no sorting.
        for start in compress(range(count - 1, -1, -1), map(root.__contains__, reversed(keys))):
            node, end = root[keys[start]], start + 1
            while node:
                if _MEANINGS in node:
                    found.append((start, end, node[_MEANINGS]))
                node = node.get(keys[end]) if end < count else None
                end += 1
        return found[::-1]

    def longest(self, keys: Sequence[str]) -> list[tuple[int, int, list[T]]]:
        """The longest phrase at each place. It hides those that it overlaps."""
        return without_overlaps(self.every(keys))

    def meanings(self, keys: Sequence[str]) -> list[T]:
        """Of exactly this phrase."""
        node = self._root
        for key in keys:
            node = node.get(key, {})
        return list(node.get(_MEANINGS, ()))

    def at(self, keys: Sequence[str], start: int) -> tuple[int, T] | None:
        """The end and first meaning of the longest phrase that begins here."""
        found, node = None, self._root
        for index in range(start, len(keys)):
            if keys[index] not in node:
                break
            node = node[keys[index]]
            if _MEANINGS in node:
                found = index + 1, node[_MEANINGS][0]
        return found


def without_overlaps(found: Iterable[tuple[int, int, T]]) -> list[tuple[int, int, T]]:
    """Of phrases in the order of `PhraseBook.every`, those that no earlier one overlaps."""
    kept: list[tuple[int, int, T]] = []
    for phrase in found:
        if not kept or phrase[0] >= kept[-1][1]:
            kept.append(phrase)
    return kept


def name_key(name: str) -> str:
    """Only the folded letters, characters and digits of a name."""
    key = fold_name(name)
    return key if key.isalnum() else "".join(filter(str.isalnum, key))


def with_plurals(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        yield name
        if name.isascii():
            yield from (
                f"{name}s",
                re.sub("y$|(?<=[hiosx])$", lambda y: "ies" if y[0] else "es", name),
            )


class Name(NamedTuple, Generic[T]):
    """A name that was found, by its characters in the text."""

    start: int
    end: int
    value: T


class NameBook(Generic[T]):
    """A phrase book spelled letter by letter, for names that are spaced in any way.

    Tokens do not serve for pinyin: "fu ling" is two of them, and "fuling" stems as a verb.
    """

    def __init__(self, names: Mapping[str, T], false_friends: Iterable[str] = ()) -> None:
        """`names` is by `name_key`. One that overlaps a false friend is not found."""
        self._book = PhraseBook[T | None]((name_key(one), None) for one in false_friends)
        for name, meaning in names.items():
            self._book.add(name, meaning)

    def find(self, text: str) -> list[Name[T]]:
        """From left to right, the longest name at each place."""
        line = folded(text)
        letters = list(_SPELLS_A_NAME.finditer(line.text))
        found = [
            (*line.span(start, end), meanings[0])
            for first, last, meanings in self._book.every([letter[0] for letter in letters])
            if not _INSIDE_A_WORD.match(line.text, start := letters[first].start())
            and not _INSIDE_A_WORD.match(line.text, end := letters[last - 1].end())
        ]
        hidden = tokens_in((start, end) for start, end, meaning in found if meaning is None)
        names = (
            (start, end, meaning)
            for start, end, meaning in found
            if meaning is not None and hidden.isdisjoint(range(start, end))
        )
        return [Name(*name) for name in without_overlaps(names)]


@lru_cache(256)
def folded_pattern(pattern: str) -> re.Pattern[str]:
    """A regular expression for folded text, in whatever script and width it was written."""
    try:
        each = (one if one.isascii() else re.escape(fold(one)) for one in pattern)
        return re.compile("".join(each), re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"this is not a regular expression: {error}") from error


FoldedPattern = Annotated[re.Pattern[str], PlainValidator(lambda text: folded_pattern(str(text)))]


def _any_of(alternatives: object) -> re.Pattern[str]:
    if not isinstance(alternatives, list) or not alternatives:
        raise ValueError("give a list of patterns")
    try:
        return re.compile(f"{WORD_EDGE}(?:{'|'.join(alternatives)}){WORD_EDGE}", re.IGNORECASE)
    except (re.error, TypeError) as error:
        raise ValueError(f"this is not a regular expression: {error}") from error


Patterns = Annotated[re.Pattern[str], PlainValidator(_any_of)]
"""A content file's list of regular expressions, any of which may match whole words."""
