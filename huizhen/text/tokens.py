"""Cuts text into tokens: an English word, a Chinese character, a number or a sign."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from huizhen.text.folding import HAN, Folding, fold
from huizhen.text.phrases import T, Words
from huizhen.text.spelling import Spelling, stem
from huizhen.text.units import SECONDS_A_DAY, Units

_NUMBER = (
    r"[0-9]{1,3}(?:,[0-9]{3}){1,2}(?![0-9])"  # 150,000 and 0,045
    r"|(?<![/,.0-9])[0-9]{1,3},[0-9]{1,2}(?![0-9]|[,./][0-9])"  # 6,85, but not 1,2,3 or 120/80,70
    r"|[0-9]{1,9}(?:\.[0-9]{1,6})?|(?<![^\s:=<>(])\.[0-9]{1,6}"
)
_UNIT_WORD = re.compile(rf" ?(?:[a-z]+(?![a-z/])|[{HAN}]{{1,2}})")
_RUN = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
_APOSTROPHE = re.compile(r"'s\b|'")
_LEAST_AGE_OR_TEMPERATURE = 14


@dataclass
class Tokens:
    """A text's tokens, as lists of equal length."""

    keys: list[str]
    """Folded and stemmed, as phrases are looked up."""
    starts: list[int]
    ends: list[int]
    """Where each token lies in the original text."""
    pauses: set[int]
    """Tokens that follow a line break, or a space that stands for a comma in Chinese."""


class Tokenizer:
    """The one tokeniser, for messages and for the phrases that are looked for in them."""

    def __init__(self, spelling: Spelling, units: Units) -> None:
        self._fold = Folding(spelling.characters)
        self._units = units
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
            rf"(?P<han>[{HAN}]+)"
            rf"|(?P<word>{compounds}[a-z]+(?:'[a-z]+)?)"
            rf"|(?P<number>{_NUMBER})"
            rf"|(?P<pause>\n|(?<=[{HAN}])[ \t]+(?=[{HAN}])| - (?![0-9]))"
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
        folded = self._fold(text)
        tokens = Tokens([], [], [], set())
        keys, starts, ends = tokens.keys, tokens.starts, tokens.ends
        for match in self._pattern.finditer(folded.text):
            start, end = match.span()
            kind = match.lastgroup
            if kind == "han":
                keys += match[0]
                starts += range(start, end)
                ends += range(start + 1, end + 1)
            elif kind == "pause":
                tokens.pauses.add(len(keys))
            elif kind == "number" and self._is_two_numbers(match):
                comma = start + match[0].index(",")
                keys += match[0].partition(",")
                starts += start, comma, comma + 1
                ends += comma, comma + 1, end
            else:
                for key in self._word_keys(match[0]) if kind == "word" else (match[0],):
                    keys.append(key)
                    starts.append(start)
                    ends.append(end)
        if origins := folded.origins:
            tokens.starts = [origins[start] for start in starts]
            tokens.ends = [origins[end - 1] + 1 for end in ends]
        return tokens

    def _is_two_numbers(self, number: re.Match[str]) -> bool:
        """Whether its comma is a list's, as in "fever 38,5 days now" and "female 35,70kg"."""
        whole, _, rest = number[0].partition(",")
        if not 0 < len(rest) < 3 or int(whole) < _LEAST_AGE_OR_TEMPERATURE:
            return False
        word = _UNIT_WORD.match(number.string, number.end())
        unit = word and (self._units.read(word[0]) or self._units.read(word[0][:1]))
        if not unit or not word or not word[0].strip():
            return False
        counted = unit.measures == ("count",) and not word[0].isascii()
        brief = unit.measures == ("time",) and unit.size <= SECONDS_A_DAY
        return counted or brief or (unit.measures == ("mass",) and len(rest) == 2 and unit.size > 1)

    def _stems(self, word: str) -> tuple[str, ...]:
        bare = word.replace("'", "")
        standard = self._standard.get(word) or self._standard.get(bare) or word.removesuffix("'s")
        words = standard.replace("'", "").split()
        return tuple(part if part in self._uninflected else stem(part) for part in words)


def runs(text: str) -> list[str]:
    """Only the words and the unbroken stretches of Chinese, folded: what a search index needs."""
    return _RUN.findall(_APOSTROPHE.sub("", fold(text)))


class Word(NamedTuple):
    """A word of a Chinese text, by its place in that text."""

    start: int
    end: int
    part_of_speech: str
    """As the ICTCLAS tags have it: `n…` a noun, `v` a verb, `d` an adverb, `x` unknown."""


def chinese_words(text: str) -> list[Word]:
    """Cuts simplified text into a dictionary's words. What it lacks falls into characters."""
    import rjieba  # its dictionary takes 35 MB, of no use to a command that reads no Chinese

    words, start = [], 0
    for word, tag in rjieba.tag(text, False):
        words.append(Word(start, start + len(word), tag))
        start += len(word)
    return words
