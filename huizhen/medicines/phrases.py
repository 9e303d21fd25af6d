"""Finds known phrases in text, whatever their case, width or Chinese script."""

import re
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from huizhen.text.folding import fold_name

T = TypeVar("T")
Key = tuple[str, ...]

_LETTER = "A-Za-zÀ-ÖØ-öø-ſＡ-Ｚａ-ｚ"
_TOKEN = re.compile(
    rf"[{_LETTER}]+(?:['’\u00ad\u200b][{_LETTER}]+)*|\d+(?:[.．]\d+)?|(?<!\b[Ss][Tt])\.|\n"
    r"|[^\s.\-‐‑－_®™\u200b\ufeff]"
)
_INSIDE_A_WORD = str.maketrans("", "", "’\u00ad")
_PUNCTUATION = {".": ".", "．": ".", ",": ",", "，": ",", "\n": "\n"}


class Token(NamedTuple):
    key: str
    start: int
    end: int


def tokens_of(text: str) -> list[Token]:
    """Words, numbers, Chinese characters and punctuation. A hyphen counts as a space."""
    return [Token(_key(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def key_of(phrase: str) -> Key:
    return tuple(map(_key, _TOKEN.findall(phrase)))


def _key(word: str) -> str:
    return _PUNCTUATION.get(word) or fold_name(word.translate(_INSIDE_A_WORD))


class Phrases(Generic[T]):
    def __init__(self) -> None:
        self._meanings: dict[Key, T] = {}
        self._longest: dict[str, int] = {}

    def add(self, phrase: str, meaning: T) -> T:
        """Returns what the phrase now means, which is its first meaning if it had one."""
        key = key_of(phrase)
        self._longest[key[0]] = max(len(key), self._longest.get(key[0], 0))
        if len(key) > 1 and all(len(word) > 1 and word.isalpha() for word in key):
            self.add("".join(key), meaning)  # cocodamol, betablocker
        return self._meanings.setdefault(key, meaning)

    def at(self, keys: Sequence[str], start: int) -> tuple[int, T] | None:
        """The end and the meaning of the longest phrase that starts here, or of its plural."""
        for end in range(min(start + self._longest.get(keys[start], 1), len(keys)), start, -1):
            key = tuple(keys[start:end])
            if key in self._meanings:
                return end, self._meanings[key]
            if len(key[-1]) > 3 and key[-1].endswith("s"):
                singular = (*key[:-1], key[-1][:-1])
                if singular in self._meanings:
                    return end, self._meanings[singular]
        return None

    def scan(self, keys: Sequence[str]) -> Iterator[tuple[int, int, T]]:
        position = 0
        while position < len(keys):
            if found := self.at(keys, position):
                yield position, *found
            position = found[0] if found else position + 1
