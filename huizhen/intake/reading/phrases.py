"""Finds known phrases among tokens."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Generic, TypeVar

from pydantic import field_validator

from huizhen.schema import Strict

T = TypeVar("T")
Span = tuple[int, int]
"""The first token, and the one after the last."""

_CHOICE = re.compile(r"\(([^()]*)\)")
_MEANINGS = ""  # no token is empty, so this key is free in every node


class Words(Strict):
    """Phrases in both languages. `(a|b)` is a choice, and `(a|)` may be left out."""

    en: list[str] = []
    zh: list[str] = []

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

    def __init__(self, entries: Iterable[tuple[Sequence[str], T]]) -> None:
        self._root: dict[str, Any] = {}
        self.words: set[str] = set()
        for keys, meaning in entries:
            self.words.update(keys)
            node = self._root
            for key in keys:
                node = node.setdefault(key, {})
            if meaning not in node.setdefault(_MEANINGS, []):
                node[_MEANINGS].append(meaning)

    def every(self, keys: Sequence[str]) -> list[tuple[int, int, list[T]]]:
        """All phrases, overlapping or not, by start and then by end."""
        found, root, count = [], self._root, len(keys)
        for start in [index for index, key in enumerate(keys) if key in root]:
            node, end = root[keys[start]], start + 1
            while node:
                if _MEANINGS in node:
                    found.append((start, end, node[_MEANINGS]))
                node = node.get(keys[end]) if end < count else None
                end += 1
        return found

    def longest(self, keys: Sequence[str]) -> list[tuple[int, int, list[T]]]:
        """From left to right, the longest phrase at each place. It hides those it overlaps."""
        found: list[tuple[int, int, list[T]]] = []
        last_start = last_end = -1
        for phrase in self.every(keys):
            if phrase[0] == last_start:
                found[-1] = phrase
            elif phrase[0] >= last_end:
                found.append(phrase)
            else:
                continue
            last_start, last_end, _ = phrase
        return found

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
