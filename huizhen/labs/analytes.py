"""The tests that can be asked for, and which readings belong to each."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from opencc import OpenCC

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.labs.analyte import Analyte, as_loinc
from huizhen.records import Reading
from huizhen.schema import Strict
from huizhen.text.units import Unit, Units, load_units

__all__ = ["Analyte", "Analytes", "as_loinc", "fold", "load_analytes", "plain"]

_FILLER = re.compile(r"[\s\-_.,:'*★☆▲△◆◇●※\u200b\u2010-\u2015]")
_BRACKETS = re.compile(r"[()\[\]（）【】]")
_JOINTS = re.compile(r"[ /]+|(?<=[ -~])(?=[\u4e00-\u9fff])|(?<=[\u4e00-\u9fff])(?=[ -~])")
_SPECIMEN_LETTER = re.compile(r"^[SPB](?:\. ?|-)(?=[A-Z][a-z]{3})")
_LONGEST_NAME = 120
_MOST_DECORATIONS = 4
_OTHER_FLUID = re.compile(r"urin|csf|fluid|stool|fec|faec|尿|脑脊液|胸水|腹水|便", re.IGNORECASE)


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def plain(text: str) -> str:
    """The same for every case, width and Chinese script."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return folded if folded.isascii() else str(_simplifier().convert(folded))


@lru_cache(4096)
def fold(name: str) -> str:
    """The same for every case, width, spacing and Chinese script of a name."""
    return _FILLER.sub("", plain(name))


class _Decorations(Strict):
    neutral: list[str]
    percent: list[str]


@dataclass(frozen=True)
class Analytes:
    by_id: Mapping[str, Analyte]
    notation: Units
    decorations: _Decorations

    def find(self, test: str, unit: str | None = None) -> Analyte | None:
        """By LOINC code or by name. In `糖化血红蛋白(HbA1c)` both names must agree.

        The unit tells apart tests of one name, such as neutrophils as a count and as a percentage.
        """
        if analyte := self._by_code.get(as_loinc(test) or ""):
            return analyte
        return self._remembered(test, unit) if len(test) <= _LONGEST_NAME else None

    def _by_any_name(self, test: str, unit: str | None) -> Analyte | None:
        pieces = [piece for piece in _BRACKETS.split(_SPECIMEN_LETTER.sub("", test)) if fold(piece)]
        if whole := self._named(fold("".join(pieces)), unit):
            return whole
        units = [one for one in pieces[1:] if self._is_unit(one)]
        unit = unit or next(iter(units), None)
        names = [one for one in pieces if one not in units and fold(one) not in self._neutral]
        ways = [names]
        if len(names) == 1:  # it may be two names with no brackets, as in 白细胞 WBC
            joints = _JOINTS.finditer(name := names[0])
            ways += [[name[: joint.start()], name[joint.end() :]] for joint in joints]
        return next(filter(None, (self._narrowest(way, unit) for way in ways)), None)

    def _is_unit(self, text: str) -> bool:
        return self.notation.read(text) is not None and fold(text) not in self._by_name

    def _named(self, name: str, unit: str | None) -> Analyte | None:
        """Takes decorations off either end, the fewest first, until a known name is left."""
        layer = [(name, False)]
        for _ in range(_MOST_DECORATIONS + 1):
            for rest, is_percent in layer:
                if unit and (borrower := self._borrowers.get((rest, self.notation.read(unit)))):
                    return borrower
                if analyte := self._by_name.get(rest):
                    fitting = self._in_unit(analyte, "%" if is_percent else unit)
                    return fitting if is_percent else fitting or analyte
            layer = list(dict.fromkeys(one for step in layer for one in self._undecorated(*step)))
        return None

    def _undecorated(self, name: str, is_percent: bool) -> Iterator[tuple[str, bool]]:
        for word in (*self._neutral, *self._percent):
            for shorter in (name.removeprefix(word), name.removesuffix(word)):
                if shorter != name:
                    yield shorter, is_percent or word in self._percent

    def _in_unit(self, analyte: Analyte, unit: str | None) -> Analyte | None:
        tests = [analyte, *(self.by_id[name] for name in analyte.namesakes)]
        return next((one for one in tests if unit and one.scale(self.notation, unit)), None)

    def _narrowest(self, names: list[str], unit: str | None) -> Analyte | None:
        """`空腹血糖(GLU)` is a fasting glucose, and `中性粒细胞百分比(NEUT)` a percentage."""
        found = {fold(name): self._named(fold(name), unit) for name in names}
        borrowed = {fold(name) for one in found.values() if one for name in one.borrows}
        named = [one for name, one in found.items() if name not in borrowed]

        def covers(broad: Analyte | None, one: Analyte | None) -> bool:
            kinds = (*broad.includes, *broad.namesakes) if broad else ()
            return broad is one or one in [self.by_id[name] for name in kinds]

        return next((one for one in named if all(covers(other, one) for other in named)), None)

    def identify(self, reading: Reading) -> Analyte | None:
        """A LOINC code decides. Names count only without one: urine "Glucose" has its own code."""
        if reading.loinc:
            return next(filter(None, map(self._by_code.get, reading.loinc)), None)
        analyte = _agreed(filter(None, (self.find(name, reading.unit) for name in reading.names)))
        if analyte and not analyte.urine and _OTHER_FLUID.search(reading.specimen or ""):
            return None
        return analyte

    def family(self, analyte: Analyte) -> list[Analyte]:
        return [analyte, *(self.by_id[name] for name in analyte.includes)]

    @cached_property
    def _remembered(self) -> Callable[[str, str | None], Analyte | None]:
        return lru_cache(4096)(self._by_any_name)

    @cached_property
    def _borrowers(self) -> Mapping[tuple[str, Unit | None], Analyte]:
        return {
            (fold(name), self.notation.read(one.unit)): one
            for one in self.by_id.values()
            for name in one.borrows
        }

    @cached_property
    def _neutral(self) -> list[str]:
        return list(map(fold, self.decorations.neutral))

    @cached_property
    def _percent(self) -> list[str]:
        return list(map(fold, self.decorations.percent))

    @cached_property
    def _by_code(self) -> Mapping[str, Analyte]:
        return {code: analyte for analyte in self.by_id.values() for code in analyte.loinc}

    @cached_property
    def _by_name(self) -> Mapping[str, Analyte]:
        return {fold(name): one for one in self.by_id.values() for name in one.all_names}


def _agreed(candidates: Iterable[Analyte | None]) -> Analyte | None:
    distinct = set(candidates)
    return distinct.pop() if len(distinct) == 1 else None


@cache
def load_analytes(content: Content) -> Analytes:
    by_id = content.read("analytes", dict[str, Analyte])
    notation = load_units(content)
    owners: dict[str, str] = {}
    for name, analyte in by_id.items():
        if missing := {*analyte.includes, *analyte.parts, *analyte.namesakes} - by_id.keys():
            raise ContentError(f"analytes.yaml: {name}: there is no test named {min(missing)!r}")
        for unit in (analyte.unit, *analyte.units, *analyte.rare_units):
            if notation.read(unit) is None:
                raise content.mistake("analytes", name, f"{unit!r} is not in units.yaml")
        for key in (*analyte.loinc, *map(fold, analyte.all_names)):
            if owners.setdefault(key, name) != name:
                raise ContentError(f"analytes.yaml: {key!r} is in both {owners[key]} and {name}")
    return Analytes(by_id, notation, content.read("analyte_names", _Decorations))
