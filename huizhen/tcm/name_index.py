"""Finds names in Chinese, pinyin or English text, however they are spaced, toned or cased."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from huizhen.text.folding import fold

T = TypeVar("T")

_TOKEN = re.compile(r"[a-z]+|\d+|[^\W\d_a-z]")
_WITHIN_A_NAME = re.compile(r"[ \-'’]{1,2}")


class Match(NamedTuple, Generic[T]):
    start: int
    end: int
    value: T


@lru_cache(maxsize=20_000)
def _plain(character: str) -> str:
    """One character for one, so that positions hold. Decomposing drops pinyin's tone marks."""
    return fold(character)[:1] or " "


def plain(text: str) -> str:
    """Lower case, simplified and without accents, at the same length."""
    return text.lower() if text.isascii() else "".join(map(_plain, text))


def key(name: str) -> str:
    """The same for every way of typing a name."""
    return "".join(_TOKEN.findall(plain(name)))


def with_plurals(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        yield name
        if name.isascii():
            yield from (f"{name}s", f"{name}es", re.sub("y$", "ies", name))


class NameIndex(Generic[T]):
    def __init__(self, names: Mapping[str, T], false_friends: Iterable[str] = ()) -> None:
        """`names` is by `key`. A name that overlaps one of the `false_friends` is not found."""
        self._names = names
        self._false_friends = set(map(key, false_friends))
        self._beginnings = {
            name[:length]
            for name in (*names, *self._false_friends)
            for length in range(1, len(name) + 1)
        }

    def scan(self, text: str) -> list[Match[T]]:
        """From left to right, the longest name at each place."""
        spans = list(self._spans(plain(text)))
        covered = [False] * len(text)
        for start, end, name in spans:
            if name in self._false_friends:
                covered[start:end] = [True] * (end - start)
        matches: list[Match[T]] = []
        for start, end, name in sorted(spans, key=lambda span: (span.start, -span.end)):
            free = not matches or matches[-1].end <= start
            if free and name in self._names and not any(covered[start:end]):
                matches.append(Match(start, end, self._names[name]))
        return matches

    def _spans(self, text: str) -> Iterator[Match[str]]:
        tokens = list(_TOKEN.finditer(text))
        for first, opening in enumerate(tokens):
            name, last = opening[0], first
            while name in self._beginnings:
                if name in self._names or name in self._false_friends:
                    yield Match(opening.start(), tokens[last].end(), name)
                last += 1
                if last == len(tokens) or not _joined(text, tokens[last - 1], tokens[last]):
                    break
                name += tokens[last][0]


def _joined(text: str, before: re.Match[str], after: re.Match[str]) -> bool:
    gap = text[before.end() : after.start()]
    return not gap or (after[0].isascii() and _WITHIN_A_NAME.fullmatch(gap) is not None)
