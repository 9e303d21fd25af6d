"""The tests that can be asked for, and which readings belong to each."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Annotated

from opencc import OpenCC
from pydantic import AfterValidator

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.tools.records import Reading
from huizhen.tools.records.datatypes import LOINC_SHAPE

_FILLER = re.compile(r"[\s\-_.,'\u200b\u2010-\u2015]")
_BRACKETS = re.compile(r"[()\[\]（）【】]")
_OTHER_FLUID = re.compile(r"urin|csf|fluid|stool|fec|faec|尿|脑脊液|胸水|腹水|便", re.IGNORECASE)


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


@lru_cache(4096)
def fold(name: str) -> str:
    """The same for every case, width, spacing and Chinese script of a name."""
    plain = _FILLER.sub("", unicodedata.normalize("NFKC", name).casefold())
    return plain if plain.isascii() else str(_simplifier().convert(plain))


def as_loinc(text: str) -> str | None:
    """The LOINC code that `text` is, if its check digit is right."""
    code = unicodedata.normalize("NFKC", text).strip()
    if not LOINC_SHAPE.fullmatch(code):
        return None
    digits = [int(digit) for digit in reversed(code.replace("-", ""))]
    total = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return code if total % 10 == 0 else None


def _require_loinc(code: str) -> str:
    if as_loinc(code) != code:
        raise ValueError(f"{code!r} is not a LOINC code with a right check digit")
    return code


class Analyte(Strict):
    label: Localized
    names: tuple[str, ...] = ()
    loinc: tuple[Annotated[str, AfterValidator(_require_loinc)], ...] = ()
    includes: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    urine: bool = False

    @property
    def all_names(self) -> tuple[str, ...]:
        return (self.label.en, self.label.zh, *self.names)


@dataclass(frozen=True)
class Analytes:
    by_id: Mapping[str, Analyte]

    def find(self, test: str) -> Analyte | None:
        """By LOINC code or by name. In `糖化血红蛋白(HbA1c)` both names must agree."""
        if analyte := self._by_code.get(as_loinc(test) or ""):
            return analyte
        pieces = filter(None, map(fold, _BRACKETS.split(test)))
        return _agreed(self._by_name.get(piece) for piece in pieces)

    def identify(self, reading: Reading) -> Analyte | None:
        """A LOINC code decides. Names count only without one: urine "Glucose" has its own code."""
        if reading.loinc:
            return next(filter(None, map(self._by_code.get, reading.loinc)), None)
        analyte = _agreed(filter(None, map(self.find, reading.names)))
        if analyte and not analyte.urine and _OTHER_FLUID.search(reading.specimen or ""):
            return None
        return analyte

    def family(self, analyte: Analyte) -> list[Analyte]:
        return [analyte, *(self.by_id[name] for name in analyte.includes)]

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
    owners: dict[str, str] = {}
    for name, analyte in by_id.items():
        if missing := {*analyte.includes, *analyte.parts} - by_id.keys():
            raise ContentError(f"analytes.yaml: {name}: there is no test named {min(missing)!r}")
        for key in (*analyte.loinc, *map(fold, analyte.all_names)):
            if owners.setdefault(key, name) != name:
                raise ContentError(f"analytes.yaml: {key!r} is in both {owners[key]} and {name}")
    return Analytes(by_id)
