"""Cuts text into tokens: an English word, a Chinese character, a number or a sign."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from huizhen.reading.phrases import T, Words
from huizhen.reading.spelling import CharacterFolder, Spelling, stem

_HAN = "\u3400-\u9fff"
_NUMBER = (
    r"[0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9])"  # 150,000
    r"|[0-9]{1,2},[0-9](?![0-9,.a-z\u3400-\u5ea5\u5ea7-\u9fff]| [a-z])"  # 38,5 but not 38,5 days
    r"|[0-9]{1,9}(?:\.[0-9]{1,6})?"
)


@dataclass
class Tokens:
    keys: list[str]
    """Folded and stemmed, as phrases are looked up."""
    starts: list[int]
    ends: list[int]
    """Where each token lies in the original text."""
    pauses: set[int]
    """Tokens that follow a line break, or a space that stands for a comma in Chinese."""


def is_han(key: str) -> bool:
    return "\u3400" <= key < "\ua000"


class Tokenizer:
    def __init__(self, spelling: Spelling) -> None:
        self._fold = CharacterFolder(spelling.characters).fold
        self._uninflected = frozenset(spelling.uninflected)
        self._standard = {
            variant: standard
            for standard, variants in spelling.same_words.items()
            for variant in variants
        }
        compounds = "".join(
            rf"{re.escape(variant)}(?![a-z])|"
            for variant in sorted(self._standard, key=len, reverse=True)
            if not variant.replace("'", "").isalpha()
        )
        self._pattern = re.compile(
            rf"(?P<han>[{_HAN}]+)"
            rf"|(?P<word>{compounds}[a-z]+(?:'[a-z]+)?)"
            rf"|(?P<number>{_NUMBER})"
            rf"|(?P<pause>\n|(?<=[{_HAN}])[ \t]+(?=[{_HAN}])| - (?![0-9]))"
            # A hyphen is a token only in a range, or as a list's word for one.
            r"|(?P<sign>(?:(?<=[0-9])|(?<=[0-9] ))-(?= ?[0-9])|^-$|[^\s'\"*_-])"
        )
        self._word_keys = lru_cache(maxsize=20_000)(self._stems)

    def keys(self, phrase: str) -> tuple[str, ...]:
        return tuple(self.split(phrase).keys)

    def entries(self, lists: Mapping[T, Words]) -> Iterator[tuple[tuple[str, ...], T]]:
        """Each phrase with the name of its list, as a phrase book takes them."""
        for name, words in lists.items():
            yield from ((self.keys(phrase), name) for phrase in words.spelled_out())

    def split(self, text: str) -> Tokens:
        pieces = list(map(self._fold, text))
        folded = "".join(pieces)
        tokens = Tokens([], [], [], set())
        keys, starts, ends = tokens.keys, tokens.starts, tokens.ends
        for match in self._pattern.finditer(folded):
            start, end = match.span()
            kind = match.lastgroup
            if kind == "han":
                keys += match[0]
                starts += range(start, end)
                ends += range(start + 1, end + 1)
            elif kind == "pause":
                tokens.pauses.add(len(keys))
            else:
                for key in self._word_keys(match[0]) if kind == "word" else (match[0],):
                    keys.append(key)
                    starts.append(start)
                    ends.append(end)
        if len(folded) != len(text) or "" in pieces:
            _restore_positions(tokens, pieces)
        return tokens

    def _stems(self, word: str) -> tuple[str, ...]:
        bare = word.replace("'", "")
        standard = self._standard.get(word) or self._standard.get(bare) or word.removesuffix("'s")
        words = standard.replace("'", "").split()
        return tuple(part if part in self._uninflected else stem(part) for part in words)


def _restore_positions(tokens: Tokens, pieces: Sequence[str]) -> None:
    """Folding made some characters longer (℃) and dropped others."""
    origin = [index for index, piece in enumerate(pieces) for _ in piece]
    tokens.starts = [origin[start] for start in tokens.starts]
    tokens.ends = [origin[end - 1] + 1 for end in tokens.ends]
