"""Makes a result of a candidate, if it can be read in only one way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from huizhen.clinical.facts import Sex
from huizhen.documents.layout import Line
from huizhen.labs.analytes import Analyte, convert, plausible_units
from huizhen.labs.judgement import judge
from huizhen.labs.ranges import Range
from huizhen.labs.reports.figures import Figures, Limits, Mark, Number
from huizhen.labs.reports.lexicon import Lexicon
from huizhen.language import Language
from huizhen.text.numbers import DecimalSign, decimal_sign, readings

_FAR = 30
"""Of two readings a thousand times apart, at most one is within this factor of a range."""
_LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Row:
    """One result of a report, read but not yet judged."""

    name: str
    analyte: Analyte | None
    value: float | str
    """A number as printed, or a word such as "Negative"."""
    unit: str | None
    line: str
    comparator: str | None = None
    ranges: tuple[tuple[Sex | None, Range], ...] = ()
    expected: str | None = None
    """The word that the report gives as normal."""
    mark: Mark | None = None
    date: str | None = None
    no_later_than: str | None = None
    """The last day on which the sample can have been taken, if the report leaves no doubt."""
    superseded: bool = False
    """A newer value follows on its line."""
    page: int | None = None
    by_ocr: bool = False
    without_arrow: float | None = None
    """What the value is if its last digit is an arrow that OCR took for a 1."""


def quote(line: Line) -> str:
    text = line.text
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def printed_numbers(figures: Figures) -> list[str]:
    ends = [end for limits in figures.ranges for end in limits[:2] if isinstance(end, str)]
    return [number.text for number in figures.numbers] + ends


def make_rows(lexicon: Lexicon, figures: Figures, row: Row, sign: DecimalSign | None) -> list[Row]:
    """Fills in `row`. `sign` is the decimal sign of the rest of the sheet."""
    if figures.pair and not figures.numbers:
        return _parts(lexicon, row, figures.pair)
    exact = [number for number in figures.numbers if not number.comparator]
    if figures.words and not exact:
        expected = figures.words[-1] if len(figures.words) > 1 else None
        return [replace(row, value=figures.words[0], expected=expected)]
    if row.by_ocr and [number.text for number in exact[1:]] == ["1"] and not exact[1].after_unit:
        del exact[1]  # an arrow
    if len(exact) > 1 or not figures.numbers:
        return []
    number = (exact or figures.numbers)[0]
    bounds = [Limits.beyond(n) for n in figures.numbers if n.comparator and n is not number]
    sign = decimal_sign(printed_numbers(figures)) or sign
    made = _with_number(lexicon, row, number, [*figures.ranges, *bounds], sign)
    return (
        [made] if made and not (_is_contradicted(made) or _may_be_a_change(lexicon, made)) else []
    )


def _parts(lexicon: Lexicon, row: Row, values: Sequence[str]) -> list[Row]:
    """A blood pressure is two results."""
    parts = [lexicon.analytes.by_id[name] for name in row.analyte.parts] if row.analyte else []
    language: Language = "en" if row.name.isascii() else "zh"
    return [
        replace(row, name=part.label[language], analyte=part, value=int(value))
        for part, value in zip(parts, values, strict=False)
    ]


def _with_number(
    lexicon: Lexicon, row: Row, number: Number, limits: Sequence[Limits], sign: DecimalSign | None
) -> Row | None:
    """Reads the value and its ranges with one decimal sign, where they leave a choice."""
    both: tuple[DecimalSign, ...] = (".", ",")
    ways = {one: way for one in both if (way := _read_as(row, number, limits, one))}
    if ways.get(".") != ways.get(","):
        for suits in (_is_near_range, lambda way: _is_possible(lexicon, way)):
            ways = {one: way for one, way in ways.items() if suits(way)} or ways
        sign = sign or _likely_sign(number, limits)
        ways = {one: way for one, way in ways.items() if one == sign or len(ways) == 1}
    made = next(iter(ways.values()), None)
    return _with_arrow_in_mind(made, number, limits) if made and made.by_ocr else made


def _likely_sign(number: Number, limits: Sequence[Limits]) -> DecimalSign | None:
    """With nothing else to go by, 1.234 and 150,000 are as in English, and 1,234 is not known."""
    texts = [number.text, *(end or "" for one in limits for end in (one.low, one.high))]
    return "." if "," not in number.text or any(t.endswith(",000") for t in texts) else None


def _read_as(row: Row, number: Number, limits: Sequence[Limits], sign: DecimalSign) -> Row | None:
    def read(text: str | None) -> float | None:
        each = readings(text or "")
        return each.get(sign, next(iter(each.values()), None))

    if (value := read(number.text)) is None:
        return None
    ranges = []
    for low, high, strict, sex in limits:
        ends = {"low": read(low), "high": read(high)}
        if (low and ends["low"] is None) or (high and ends["high"] is None):
            continue
        exclusive = {"low_exclusive": strict and not high, "high_exclusive": strict and not low}
        ranges.append((sex, Range.model_validate(ends | exclusive)))
    # Several ranges for one sex are by age, phase or risk, and nothing says which applies.
    usable = len({sex for sex, _ in ranges}) == len(ranges)
    return replace(row, value=value, comparator=number.comparator, ranges=(*ranges,) * usable)


def _is_near_range(row: Row) -> bool:
    return any(limits.distance(float(row.value)) < _FAR for _, limits in row.ranges)


def _is_possible(lexicon: Lexicon, row: Row) -> bool:
    if row.analyte is None:
        return False
    standard = convert(lexicon.content, row.analyte, float(row.value), row.unit)
    if standard is None:
        return bool(plausible_units(lexicon.content, row.analyte, float(row.value)))
    return standard in row.analyte.plausible


def _is_contradicted(row: Row) -> bool:
    """An arrow that points away from the value, or a count below zero, means a misreading."""
    value = float(row.value)
    if value < 0 and row.analyte and row.analyte.plausible.side(value) == "low":
        return True
    sides = {limits.side(value) for _, limits in row.ranges}
    return {row.mark, *sides} == {"low", "high"} and len(sides) == 1


def _may_be_a_change(lexicon: Lexicon, row: Row) -> bool:
    """No range begins at a critical value, so the > of "Hb 13.5 > 6.1" may be an arrow."""
    floors = [one.low for _, one in row.ranges if one.low and one.high is None]
    each = (judge(lexicon.content, row.analyte, floor, unit=row.unit) for floor in floors)
    return any(one.flag == "critical" for one in each)


def _with_arrow_in_mind(row: Row, number: Number, limits: Sequence[Limits]) -> Row:
    """OCR reads `67 ↑` as 671. That is suspected where 67 would have earned an arrow."""
    shorter = readings(number.text[:-1]).get(".")
    if row.mark or shorter is None or not number.text.endswith("1"):
        return row
    value, ranges = float(row.value), [limits for _, limits in row.ranges]
    if any(shorter in one for one in ranges):
        return row
    if "." in number.text:
        places = [len(end.partition(".")[2]) for one in limits for end in map(str, one[:2])]
        suspect = len(number.text.partition(".")[2]) > max(places, default=2)
    elif ranges:
        suspect = all(one.distance(shorter) < one.distance(value) for one in ranges)
    else:
        suspect = re.fullmatch(r"\d{3,}", number.text) is not None
    return replace(row, without_arrow=shorter) if suspect else row
