"""Ranges of values, and the groups of people that they hold for."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import BeforeValidator

from huizhen.clinical.facts import Sex
from huizhen.clinical.findings import Findings
from huizhen.schema import Frozen, Strict
from huizhen.text.numbers import NUMBER

Direction = Literal["low", "high"]
T = TypeVar("T")

ADULT = (18.0, 130.0)
ANY_AGE = (0.0, 130.0)
_AGES_IMPLIED = {"newborn": (0, 0.08), "infant": (0, 1), "child": (0, 17.9), "elderly": (60, 130)}
_YEARS = {"d": 1 / 365.25, "m": 1 / 12, "": 1}
_NUMBER = f"(-?{NUMBER})"


class Range(Frozen):
    low: float | None = None
    high: float | None = None
    low_exclusive: bool = False
    high_exclusive: bool = False

    def side(self, value: float) -> Direction | None:
        """None for a value inside."""
        if self.low is not None and (value <= self.low if self.low_exclusive else value < self.low):
            return "low"
        if self.high is None:
            return None
        return "high" if value > self.high or (self.high_exclusive and value == self.high) else None

    def distance(self, value: float) -> float:
        """How many times too large or too small the value is."""
        if self.side(value) == "high":
            return value / self.high if self.high else math.inf
        if self.side(value) == "low":
            return (self.low or 0) / value if value else math.inf
        return 1

    def __contains__(self, value: float) -> bool:
        return self.side(value) is None

    def __str__(self) -> str:
        if self.low is None:
            return "" if self.high is None else f"{'≤<'[self.high_exclusive]}{self.high:g}"
        if self.high is None:
            return f"{'≥>'[self.low_exclusive]}{self.low:g}"
        return f"{self.low:g}–{self.high:g}"


def _read_range(text: object) -> Range:
    if between := re.fullmatch(rf"{_NUMBER}(?:-| to )(<?){_NUMBER}", str(text)):
        low, high = float(between[1]), float(between[3])
        if low <= high:
            return Range(low=low, high=high, high_exclusive=bool(between[2]))
    if beyond := re.fullmatch(rf"([<>])(=?){_NUMBER}", str(text)):
        if beyond[1] == "<":
            return Range(high=float(beyond[3]), high_exclusive=not beyond[2])
        return Range(low=float(beyond[3]), low_exclusive=not beyond[2])
    raise ValueError(f"cannot read {text!r} as a range: write 3.5-5.3, <5.2 or >=60")


WrittenRange = Annotated[Range, BeforeValidator(_read_range)]


class Subject(Frozen):
    """The person whose result it is, as far as a range depends on them."""

    sex: Sex | None = None
    age: tuple[float, float] | None = None
    """The least and the most that it may be, in years."""
    pregnant: bool = False
    dialysis: bool = False
    copd: bool = False

    @classmethod
    def of(cls, findings: Findings) -> "Subject":
        implied = (ages for name, ages in _AGES_IMPLIED.items() if findings.holds(name))
        return cls(
            sex=findings.sex,
            age=findings.age or next(implied, None),
            pregnant=bool(findings.holds("pregnant")),
            dialysis=bool(findings.holds("dialysis")),
            copd=bool(findings.holds("copd")),
        )

    @property
    def adult_unless_known(self) -> "Subject":
        return self if self.age else self.changed(age=ADULT)

    def possibilities(self, table: Mapping["Group", T]) -> Iterator[T | None]:
        """The table's first entry that fits, for each sex and age that this person may be."""
        youngest, oldest = self.age or (ADULT if self.pregnant else ANY_AGE)
        steps = {age for group in table for age in group.ages if youngest < age <= oldest}
        sex = "female" if self.pregnant else self.sex
        for one in [sex] if sex else ["male", "female"]:
            for age in sorted({youngest, *steps}):
                yield next((table[group] for group in table if group.has(self, one, age)), None)


class Group(Strict):
    """The people for whom a range holds."""

    sex: Sex | None = None
    ages: tuple[float, float] = (0, math.inf)
    state: Literal["pregnant", "dialysis", "copd"] | None = None

    def has(self, subject: Subject, sex: str, age: float) -> bool:
        in_state = self.state is None or getattr(subject, self.state)
        return in_state and self.sex in (None, sex) and self.ages[0] <= age < self.ages[1]


def _read_group(text: object) -> dict[str, object]:
    group: dict[str, object] = {}
    for word in str(text).replace("adult", f"{ADULT[0]:g}+").split():
        if ages := re.fullmatch(r"(\d+)([dm]?)(?:\+|-(\d+)([dm]?))", word):
            end = int(ages[3]) * _YEARS[ages[4]] if ages[3] else math.inf
            group["ages"] = (int(ages[1]) * _YEARS[ages[2]], end)
        elif word != "all":
            group["sex" if word in ("male", "female") else "state"] = word
    return group


WrittenGroup = Annotated[Group, BeforeValidator(_read_group)]
