"""What is known of one test: its codes, units, ranges and critical limits."""

import unicodedata
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator

from huizhen.clinical.urgency import Urgency
from huizhen.labs.ranges import Range, WrittenGroup, WrittenRange
from huizhen.language import Localized
from huizhen.records.datatypes import LOINC_SHAPE
from huizhen.schema import Strict
from huizhen.text.units import Units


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


class Scale(NamedTuple):
    """Takes a value into a test's own unit."""

    factor: float
    offset: float = 0


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _for_all(value: object) -> object:
    return value if isinstance(value, dict) else {"all": value}


_Scales = dict[str, Annotated[Scale, BeforeValidator(_listed)]]
_Limits = Annotated[
    dict[WrittenGroup, Annotated[tuple[WrittenRange, ...], BeforeValidator(_listed)]],
    BeforeValidator(_for_all),
]


class Analyte(Strict):
    """The head of analytes.yaml explains the fields."""

    label: Localized
    names: tuple[str, ...] = ()
    loinc: tuple[Annotated[str, AfterValidator(_require_loinc)], ...] = ()
    includes: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    namesakes: tuple[str, ...] = ()
    borrows: tuple[str, ...] = ()
    urine: bool = False
    vital: bool = False
    qualitative: bool = False
    concept: str | None = None
    unit: str = ""
    units: _Scales = {}
    rare_units: _Scales = {}
    plausible: WrittenRange = Range(low=0)
    ranges: Annotated[dict[WrittenGroup, WrittenRange], BeforeValidator(_for_all)] = {}
    when_high: Urgency = "routine"
    urgent: _Limits = {}
    emergency: _Limits = {}

    def __hash__(self) -> int:
        return hash(self.label.en)

    def __eq__(self, other: object) -> bool:
        """No two tests share a name, and a record's readings are compared by the thousand."""
        return isinstance(other, Analyte) and self.label.en == other.label.en

    @property
    def all_names(self) -> tuple[str, ...]:
        return (self.label.en, self.label.zh, *self.names)

    @property
    def critical_limits(self) -> list[tuple[Urgency, _Limits]]:
        return [("emergency", self.emergency), ("urgent", self.urgent)]

    def scale(self, notation: Units, unit: str) -> Scale | None:
        """None unless `unit` is a multiple of one of this test's units."""
        given = notation.read(unit)
        for name, scale in {self.unit: Scale(1), **self.units, **self.rare_units}.items():
            own = notation.read(name)
            if given and own and (own.measures, own.qualifier) == (given.measures, given.qualifier):
                return Scale(scale.factor * given.size / own.size, scale.offset)
        return None
