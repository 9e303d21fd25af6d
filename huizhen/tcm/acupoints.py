"""Acupoints, by Chinese name, pinyin or WHO code."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.tcm.name_index import Match, NameIndex, key, plain

_OTHER_CODES = {
    "CV": ("REN", "RN"),
    "GV": ("DU",),
    "TE": ("SJ", "TB", "TW"),
    "LR": ("LV", "LIV"),
    "KI": ("KD", "KID"),
    "BL": ("UB",),
}
_BETWEEN_ITEMS = re.compile(r"穴?\s*[、,/和与及]\s*")
_BESIDE_A_NAME = re.compile(r"穴位?|acupoint|point|[双两左右]侧|[\W_]")


class Entry(Strict):
    code: str
    pinyin: str
    names: tuple[str, ...] = ()
    everyday: tuple[str, ...] = ()
    location: Localized
    forbidden_in_pregnancy: bool = False


class Acupoint(Entry):
    name: str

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
    cues: tuple[str, ...]
    false_friends: list[str]
    points: dict[str, Entry]


class Acupoints:
    def __init__(self, atlas: Atlas) -> None:
        self.all = {name: Acupoint(name=name, **vars(one)) for name, one in atlas.points.items()}
        spellings = [(key(name), one) for one in self.all.values() for name in one.spellings()]
        names = dict(spellings)
        for name, point in spellings:
            # 伏兔 and 扶突 sound alike, so their pinyin would name neither.
            if names.get(name) is not point:
                names.pop(name, None)
        self._cues = atlas.cues
        self._index = NameIndex(names, atlas.false_friends)

    def find(self, name: str) -> Acupoint | None:
        """One point, perhaps named twice as in "Zusanli (ST36)". Names that disagree find none."""
        matches = self._index.scan(name)
        rest = plain(name)
        for start, end, _ in reversed(matches):
            rest = rest[:start] + rest[end:]
        if len({match.value.name for match in matches}) != 1 or _BESIDE_A_NAME.sub("", rest):
            return None
        return matches[0].value

    def named_in(self, text: str) -> list[NamedPoint]:
        matches, simple = self._index.scan(text), plain(text)
        listed = {
            match.start
            for before, after in pairwise(matches)
            if _BETWEEN_ITEMS.fullmatch(simple, before.end, after.start)
            for match in (before, after)
        }
        return [
            NamedPoint(text[match.start : match.end], match.value)
            for match in matches
            if match.start in listed or self._is_meant(simple, match)
        ]

    def _is_meant(self, text: str, match: Match[Acupoint]) -> bool:
        return (
            text[match.start : match.end] not in match.value.everyday
            or text.startswith("穴", match.end)
            or text.endswith(self._cues, 0, match.start)
        )


@cache
def load_acupoints(content: Content) -> Acupoints:
    return Acupoints(content.read("tcm/acupoints", Atlas))
