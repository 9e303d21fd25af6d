"""Gives the spellings of one English word one key: its inflections, and slips of typing."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from huizhen.schema import Strict

_VOWELS = "aeiouy"
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiouy][^aeiouwxy]")
_SHORTEST_MENDED = 7
_LONGEST_WORD = 30


class Spelling(Strict):
    """The contents of language/spelling.yaml."""

    characters: dict[str, str]
    """Variants that Unicode and OpenCC leave apart."""
    same_words: dict[str, list[str]]
    """A standard form, with the contractions and shorthands that stand for it."""
    uninflected: list[str]
    """Words whose ending is no inflection: evening is not a form of even."""
    not_misspelt: list[str]
    """Ordinary words one letter away from a medical one."""
    neutral: list[str]
    """Words that speakers of both languages type, and so do not tell the language."""


def stem(word: str) -> str:
    """Drops a plural, -ed or -ing. A short word keeps its e, so that note is not `not`."""
    if len(word) <= 3:
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y" if len(word) > 4 else word[:-1]
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    root = word.removesuffix("ing") if word.endswith("ing") else word.removesuffix("ed")
    if root != word and len(root) > 1 and not word.endswith("eed") and set(root) & set(_VOWELS):
        if len(root) > 3 and root[-1] == root[-2] and root[-1] not in "lszfe":
            return root[:-1]
        return root + "e" if _SHORT_SYLLABLE.fullmatch(root) else root
    if len(word) > 3 and word.endswith("e") and not _SHORT_SYLLABLE.fullmatch(word[:-1]):
        return word if word.endswith("ee") else word[:-1]
    return word


class Speller:
    """Mends a long medical word with one letter dropped, added or swapped, or one wrong vowel.

    A wrong consonant is left alone, since that is how real words differ: infection, injection.
    """

    def __init__(self, medical: Iterable[str], ordinary: Iterable[str]) -> None:
        words = sorted(set(medical))
        self._known = {*words, *ordinary}
        self._targets = {w for w in words if len(w) >= _SHORTEST_MENDED and w.isalpha()}
        self._by_omission = {
            shorter: word
            for word in words
            if word in self._targets and len(word) > _SHORTEST_MENDED
            for shorter in _omissions(word)
        }
        self._mend = lru_cache(maxsize=20_000)(self._nearest)

    def mend(self, keys: list[str]) -> list[str]:
        return [
            self._mend(key) if _SHORTEST_MENDED <= len(key) <= _LONGEST_WORD else key
            for key in keys
        ]

    def _nearest(self, word: str) -> str:
        if word in self._known:
            return word
        meant = (guess for guess in _slips(word) if guess in self._targets)
        return self._by_omission.get(word) or next(meant, word)


def _omissions(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))


def _slips(word: str) -> Iterator[str]:
    yield from _omissions(word)
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        if word[at] in _VOWELS:
            yield from (word[:at] + vowel + word[at + 1 :] for vowel in _VOWELS)
