"""Reads a unit, however it is spelt, as what it measures and how large it is."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from huizhen.content.loader import Content
from huizhen.schema import Strict
from huizhen.text.folding import fold

SECONDS_A_DAY = 86_400
SECONDS_A_YEAR = 365.25 * SECONDS_A_DAY

_MARKS = re.compile(r"[\s\[\](){}^*_~∧ˆ·]|^[x×]|\.$")
_ANNOTATION = re.compile(r"\{[^{}]*\}")
_PER = re.compile(r"\bper\b|[每∕⁄]")


class Unit(NamedTuple):
    """What a unit measures, and its size. Two spellings of one unit are equal."""

    measures: tuple[str, ...]
    """What is divided by what: `("mass", "volume")`."""
    size: float
    qualifier: str = ""


class _Spellings(Strict):
    parts: dict[str, dict[float, list[str]]]
    wholes: dict[str, list[str]]
    qualifiers: list[str]


def _key(text: str) -> str:
    return _MARKS.sub("", _PER.sub("/", fold(text).strip("( ")))


@dataclass(frozen=True)
class Units:
    """The units of units.yaml, by every spelling."""

    spellings: _Spellings

    def read(self, text: str) -> Unit | None:
        """UCUM's remarks in braces may be left out, but some, such as {FEU}, carry meaning."""
        return self._recalled(text)

    @cached_property
    def _recalled(self) -> Callable[[str], Unit | None]:
        """A record repeats a few units thousands of times."""

        @lru_cache(1024)
        def read(text: str) -> Unit | None:
            return self._read(_key(text)) or self._read(_key(_ANNOTATION.sub("", text)))

        return read

    def _read(self, key: str) -> Unit | None:
        qualifier = next((one for one in self.spellings.qualifiers if one.lower() in key), "")
        key = key.replace(qualifier.lower(), "")
        above, *below = self._wholes.get(key, key).split("/")
        if not all(below) or any(part not in self._parts for part in (above, *below)):
            return None
        measures, size = self._parts[above][:2]
        for part in below:
            measures += self._parts[part].measures
            size /= self._parts[part].size
        return Unit(measures, float(f"{size:.12g}"), qualifier)

    @cached_property
    def _parts(self) -> Mapping[str, Unit]:
        return {
            _key(spelling): Unit((measure,), size)
            for measure, sizes in self.spellings.parts.items()
            for size, spellings in sizes.items()
            for spelling in spellings
        }

    @cached_property
    def _wholes(self) -> Mapping[str, str]:
        wholes = self.spellings.wholes.items()
        return {_key(one): _key(unit) for unit, spellings in wholes for one in spellings}


@cache
def load_units(content: Content) -> Units:
    return Units(content.read("units", _Spellings))
