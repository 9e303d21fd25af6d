"""Says whether one result is low, normal, high or critical, or that this cannot be told."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from huizhen.clinical.urgency import Urgency, rank
from huizhen.content.loader import Content
from huizhen.labs.analytes import Analyte, convert, load_analytes, plausible_units
from huizhen.labs.ranges import Direction, Range, Subject
from huizhen.schema import Frozen
from huizhen.text.units import load_units

Flag = Literal["low", "normal", "high", "critical", "unknown"]
_ANYONE = Subject()
_LABORATORIES_DIFFER = 2.5
"""A printed limit is within this factor of a built-in one that is in the same unit."""
_FAR_FETCHED = 2
"""A reading that is this many times further from its range than another is not the one meant."""


class Judgement(Frozen):
    flag: Flag = "unknown"
    direction: Direction | None = None
    range: Range | None = None
    """In the result's own unit."""
    printed: bool = False
    """The range is the report's own."""
    level: Urgency | None = None
    standard: float | None = None
    """The value in the analyte's own unit."""
    implausible: bool = False
    possible_units: tuple[str, ...] = ()
    """What to ask about, when the unit is missing or ambiguous and the flag depends on it."""
    possibly_critical: bool = False
    """Not known to be critical, but it is in one of the ways in which it can be read."""
    if_adult: Flag | None = None
    """What the flag would be in an adult, when only an unknown age leaves it unknown."""


@dataclass(frozen=True)
class _Result:
    content: Content
    value: float
    comparator: str
    printed: Range | None
    subject: Subject

    @property
    def ends(self) -> tuple[float, float]:
        """The least and the most that the true value may be."""
        step = 0 if self.comparator[-1:] in "=≤≥≦≧" else max(abs(self.value) * 1e-7, 1e-9)
        if self.comparator.startswith(("<", "≤", "≦")):
            return 0 if self.value > 0 else -math.inf, self.value - step
        if self.comparator.startswith((">", "≥", "≧")):
            return self.value + step, math.inf
        return self.value, self.value


def judge(
    content: Content,
    analyte: Analyte | None,
    value: float,
    *,
    unit: str | None,
    comparator: str | None = None,
    printed: Range | None = None,
    subject: Subject = _ANYONE,
) -> Judgement:
    """A printed range wins over the built-in one, but never over a critical limit."""
    if not math.isfinite(value):
        return Judgement(implausible=True)
    result = _Result(content, value, comparator or "", _usable(printed), subject)
    judgement = _judge(result, analyte, (unit or "").strip())
    if judgement.flag == "unknown" and subject.age is None:
        adult = replace(result, subject=subject.adult_unless_known)
        if (flag := _judge(adult, analyte, (unit or "").strip()).flag) != "unknown":
            return judgement.changed(if_adult=flag)
    return judgement


def _usable(printed: Range | None) -> Range | None:
    if printed is None or printed.low is None or printed.high is None:
        return printed if printed and str(printed) else None
    return printed if printed.low <= printed.high else None


def _judge(result: _Result, analyte: Analyte | None, unit: str) -> Judgement:
    if analyte is None:
        return _by_ranges(result, [])
    notation = load_units(result.content)
    if analyte.scale(notation, unit):
        return _in_unit(result, analyte, unit)
    if unit and notation.read(unit):  # it lacks a qualifier such as FEU, or is not this test's
        qualified = [f"{unit} {one}" for one in notation.spellings.qualifiers]
        return _in_any(result, [(analyte, u) for u in qualified if analyte.scale(notation, u)])
    namesakes = [load_analytes(result.content).by_id[name] for name in analyte.namesakes]
    readings = [
        (one, possible)
        for one in (analyte, *namesakes)
        if one.urine == analyte.urine
        for possible in plausible_units(result.content, one, result.value)
    ]
    if not readings and not unit:
        return _in_unit(result, analyte, analyte.unit).changed(standard=None)
    return _undecided(result, readings) if unit else _in_any(result, readings)


def _in_any(result: _Result, readings: Sequence[tuple[Analyte, str]]) -> Judgement:
    """What holds in each of the ways in which the result can be read."""
    readings = [one for one in readings if _suits_printed_range(result, *one)] or readings
    each = [_in_unit(result, *reading) for reading in readings]
    if len(each) == 1:
        return each[0]
    if len({(one.flag, one.direction, one.level) for one in each}) != 1:
        return _undecided(result, readings)
    shared = {"standard": None, "range": result.printed}
    return each[0].changed(**shared)


def _undecided(result: _Result, readings: Sequence[tuple[Analyte, str]]) -> Judgement:
    doubts = {
        "possible_units": tuple(unit for _, unit in readings if unit),
        "possibly_critical": _may_be_critical(result, readings),
    }
    return _by_ranges(result, []).changed(**doubts)


def _may_be_critical(result: _Result, readings: Sequence[tuple[Analyte, str]]) -> bool:
    """A glucose of 5.5 would be critical in mg/dL, but is so plainly in mmol/L that it is not."""
    result = replace(result, subject=result.subject.adult_unless_known)
    critical: list[float] = []
    others: list[float] = []
    for way in (_in_unit(result, *reading) for reading in readings):
        times = way.range.distance(result.value) if way.range else math.inf
        (critical if way.flag == "critical" else others).append(times)
    return bool(critical) and min(critical) <= _FAR_FETCHED * min(others, default=math.inf)


def _suits_printed_range(result: _Result, analyte: Analyte, unit: str) -> bool:
    def is_near(printed: float, own: float) -> bool:
        ratio = (convert(result.content, analyte, printed, unit) or 0) / own
        return 1 / _LABORATORIES_DIFFER < ratio < _LABORATORIES_DIFFER

    def suits(printed: Range, own: Range) -> bool:
        ends = [(printed.low, own.low), (printed.high, own.high)]
        near = [is_near(one, other) for one, other in ends if one is not None and other]
        return bool(near) and all(near)

    printed = result.printed
    return printed is not None and any(suits(printed, own) for own in analyte.ranges.values())


def _in_unit(result: _Result, analyte: Analyte, unit: str) -> Judgement:
    def standard(value: float) -> float:
        return convert(result.content, analyte, value, unit) or 0

    value = standard(result.value)
    sides = [_critical(analyte, standard(end), result.subject) for end in result.ends]
    top = result.printed.high if result.printed else None
    if top is not None and analyte.plausible.side(standard(top)) == "low":
        # Nobody is in that range: the unit is misprinted, or these are white cells in urine.
        units = plausible_units(result.content, analyte, result.value)
        suited = [(analyte, one) for one in units if _suits_printed_range(result, analyte, one)]
        return _undecided(result, suited)
    if value not in analyte.plausible:
        doubts = {"implausible": True, "possibly_critical": any(sides)}
        return _by_ranges(result, []).changed(**doubts)
    ranges = [
        one and in_own_unit(result.content, analyte, one, unit)
        for one in result.subject.possibilities(analyte.ranges)
    ]
    judgement = _by_ranges(result, ranges)
    found: dict[str, object] = {"standard": value}
    least, most = sides
    if least and most and least[1] == most[1]:
        level = min(least[0], most[0], key=rank)
        found |= {"flag": "critical", "level": level, "direction": least[1]}
    elif judgement.flag != "normal":
        found["possibly_critical"] = any(sides)
        if judgement.flag == "high":
            found["level"] = analyte.when_high
    return judgement.changed(**found)


def _critical(analyte: Analyte, value: float, subject: Subject) -> tuple[Urgency, Direction] | None:
    """As in the red-flag rules, an unknown age is an adult's, and any age in a span counts."""
    for level, table in analyte.critical_limits:
        for limits in subject.adult_unless_known.possibilities(table):
            for limit in limits or ():
                if value in limit:
                    return level, "low" if limit.low is None else "high"
    return None


def _by_ranges(result: _Result, built_in: Sequence[Range | None]) -> Judgement:
    ranges = [result.printed] if result.printed else [one for one in built_in if one]
    if not result.printed and (not ranges or None in built_in):
        return Judgement()
    sides = {one.side(end) for one in ranges for end in result.ends}
    if len(sides) > 1:
        return Judgement(range=result.printed, printed=bool(result.printed))
    side = sides.pop()
    return Judgement(
        flag=side or "normal",
        direction=side,
        range=_widest(ranges),
        printed=bool(result.printed),
        level="routine" if side else None,
    )


def _widest(ranges: Sequence[Range]) -> Range:
    lowest = min(ranges, key=lambda one: -math.inf if one.low is None else one.low)
    highest = max(ranges, key=lambda one: math.inf if one.high is None else one.high)
    return lowest.changed(**highest.model_dump(include={"high", "high_exclusive"}))


def in_own_unit(content: Content, analyte: Analyte, limits: Range, unit: str) -> Range:
    def end(value: float | None) -> float | None:
        exact = None if value is None else convert(content, analyte, value, analyte.unit, unit)
        if exact is None or exact == float(f"{exact:.3g}"):
            return exact
        # Limits are round numbers in either unit: 3.9 mmol/L of glucose is 70 mg/dL, not 70.3.
        rounded = float(f"{exact:.2g}")
        return rounded if math.isclose(rounded, exact, rel_tol=0.012) else float(f"{exact:.3g}")

    return limits.changed(low=end(limits.low), high=end(limits.high))


RECENT_DAYS = 7


def is_recent(day: date, today: date) -> bool:
    return (today - day).days <= RECENT_DAYS
