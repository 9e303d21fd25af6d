"""Acupoints, by Chinese name, pinyin or WHO code."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.text.folding import fold
from huizhen.text.phrases import Name, NameBook, name_key

_OTHER_CODES = {
    "CV": ("REN", "RN"),
    "GV": ("DU",),
    "TE": ("SJ", "TB", "TW"),
    "LR": ("LV", "LIV"),
    "KI": ("KD", "KID"),
    "BL": ("UB",),
}
_LONGEST_CUE = 20
_BETWEEN_ITEMS = re.compile(r"穴?\s*[、,/和与及]\s*")
_BESIDE_A_NAME = re.compile(r"穴位?|acupoint|point|[双两左右]侧|[\W_]")


class Acupoint(Strict):
    """A point for needling or massage."""

    name: str = ""
    """In Chinese. The content file gives it as the point's key."""
    code: str
    pinyin: str
    names: tuple[str, ...] = ()
    everyday: tuple[str, ...] = ()
    location: Localized
    forbidden_in_pregnancy: bool = False

    @property
    def label(self) -> Localized:
        spelt = self.pinyin.replace(" ", "").capitalize()
        return Localized(en=f"{spelt} ({self.code})", zh=self.name)

    def spellings(self) -> Iterator[str]:
        yield from (self.name, *self.names, self.pinyin, self.code)
        yield from (other + self.code[2:] for other in _OTHER_CODES.get(self.code[:2], ()))


class NamedPoint(NamedTuple):
    words: str
    point: Acupoint


class Atlas(Strict):
    """The contents of tcm/acupoints.yaml."""

    cues: tuple[str, ...]
    false_friends: list[str]
    points: dict[str, Acupoint]


class Acupoints:
    """Every known acupoint, by all its names."""

    def __init__(self, atlas: Atlas) -> None:
        self.all = {name: one.changed(name=name) for name, one in atlas.points.items()}
        spellings = [(name_key(name), one) for one in self.all.values() for name in one.spellings()]
        names = dict(spellings)
        for name, point in spellings:
            # 伏兔 and 扶突 sound alike, so their pinyin would name neither.
            if names.get(name) is not point:
                names.pop(name, None)
        self._cues = atlas.cues
        self._book = NameBook(names, atlas.false_friends)

    def find(self, name: str) -> Acupoint | None:
        """One point, perhaps named twice as in "Zusanli (ST36)". Names that disagree find none."""
        matches = self._book.find(name)
        rest = name
        for start, end, _ in reversed(matches):
            rest = rest[:start] + rest[end:]
        if len({match.value.name for match in matches}) != 1 or _BESIDE_A_NAME.sub("", fold(rest)):
            return None
        return matches[0].value

    def named_in(self, text: str) -> list[NamedPoint]:
        matches = self._book.find(text)
        listed = {
            match.start
            for before, after in pairwise(matches)
            if _BETWEEN_ITEMS.fullmatch(fold(text[before.end : after.start]))
            for match in (before, after)
        }
        return [
            NamedPoint(text[match.start : match.end], match.value)
            for match in matches
            if match.start in listed or self._is_meant(text, match)
        ]

    def _is_meant(self, text: str, match: Name[Acupoint]) -> bool:
        return (
            fold(text[match.start : match.end]) not in match.value.everyday
            or text.startswith("穴", match.end)
            or fold(text[max(match.start - _LONGEST_CUE, 0) : match.start]).endswith(self._cues)
        )


@cache
def load_acupoints(content: Content) -> Acupoints:
    return Acupoints(content.read("tcm/acupoints", Atlas))
