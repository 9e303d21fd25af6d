"""One test's values over time, in one unit, and where they are heading."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import correlation, fmean
from typing import Literal

from huizhen.clinical.statements import MAX_POINTS, Point, Series
from huizhen.labs.ranges import Range
from huizhen.labs.units import convert
from huizhen.language import Language, Localized
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.coverage import Reason
from huizhen.records.queries.results import Result
from huizhen.schema import Frozen
from huizhen.text.dates import day_of

Heading = Literal["rising", "falling", "steady", "variable"]

NOISE = 0.05
"""A change below this share of the mean, or below a quarter of the band, is no change."""
_LEAST_CORRELATION = 0.5


class Sample(Frozen):
    date: str
    value: float
    source: str | None
    test: Localized
    """Fasting glucose, say, in a course of all glucose."""


class Course(Frozen):
    test: Localized
    unit: str | None = None
    low: float | None = None
    high: float | None = None
    points: tuple[Sample, ...] = ()
    """Oldest first."""
    direction: Heading | None = None
    """None with fewer than two comparable points."""

    @property
    def comparable(self) -> list[Sample]:
        """A reading after a meal says nothing of where fasting ones are heading."""
        kinds = Counter(point.test for point in self.points)
        newest_first = (point.test for point in reversed(self.points))
        kind = next((test for test in newest_first if kinds[test] > 1), None)
        return [point for point in self.points if point.test == kind]

    def series(self, language: Language) -> Series | None:
        points = tuple(Point(date=day_of(one.date), value=one.value) for one in _thin(self.points))
        label = self.test[language]
        series = Series(label=label, unit=self.unit, low=self.low, high=self.high, points=points)
        return series if points else None


def courses_of(
    chart: Chart, test: Localized, results: Sequence[Result]
) -> tuple[list[Course], Counter[Reason]]:
    """One course, or one for each part of a blood pressure, and what the first had to leave out."""
    analytes = chart.index.analytes.by_id
    whole = analytes.get(results[-1].analyte or "") if results else None
    if whole is None or not whole.parts:
        course, left_out = _course(chart, test, results)
        return [course], left_out
    courses = [
        _course(chart, analytes[name].label, [_part(one, name) for one in results])
        for name in whole.parts
    ]
    return [course for course, _ in courses], courses[0][1]


def _part(whole: Result, name: str) -> Result:
    return next((part for part in whole.components if part.analyte == name), whole)


def _course(
    chart: Chart, test: Localized, results: Sequence[Result]
) -> tuple[Course, Counter[Reason]]:
    """In the unit of the latest usable result, with a count of those that could not be used."""
    flaws = [_flaw(result) for result in results]
    left_out = Counter(flaw for flaw in flaws if flaw)
    usable = [result for result, flaw in zip(results, flaws, strict=True) if not flaw]
    if not usable:
        return Course(test=test), left_out
    model = next((one for one in reversed(usable) if one.unit), usable[-1])
    points = []
    for result in usable:
        if (value := _in_unit_of(chart, result, model)) is None:
            left_out["other_unit"] += 1
        else:
            when = result.date or ""
            points.append(Sample(date=when, value=value, source=result.source, test=result.test))
    band = model.range or Range()
    course = Course(test=test, unit=model.unit, low=band.low, high=band.high, points=tuple(points))
    direction = _heading([point.value for point in course.comparable], band)
    return course.model_copy(update={"direction": direction}), left_out


def _flaw(result: Result) -> Reason | None:
    if result.implausible:
        return "implausible"
    if result.number is None or result.comparator:
        return "no_number"
    return None if result.date else "undated"


def _in_unit_of(chart: Chart, result: Result, model: Result) -> float | None:
    """Through the standard unit, since urea and urea nitrogen differ in every other."""
    analytes, content = chart.index.analytes.by_id, chart.content
    own, other = analytes.get(result.analyte or ""), analytes.get(model.analyte or "")
    if result.unit == model.unit and own is other:
        return result.number
    if not own or not other or not result.unit or result.number is None:
        return None
    standard = convert(content, own, result.number, result.unit)
    value = None if standard is None else convert(content, other, standard, own.unit, model.unit)
    return value and float(f"{value:.4g}")


def _heading(values: Sequence[float], band: Range) -> Heading | None:
    if len(values) <= 1:
        return None
    noise = NOISE * abs(fmean(values))
    if band.low is not None and band.high is not None:
        noise = min(noise, (band.high - band.low) / 4)
    change = values[-1] - values[0]
    if abs(change) > noise:
        agreement = correlation(range(len(values)), values) * (1 if change > 0 else -1)
        if agreement >= _LEAST_CORRELATION:
            return "rising" if change > 0 else "falling"
    return "steady" if max(values) - min(values) <= 2 * noise else "variable"


def _thin(points: Sequence[Sample]) -> Sequence[Sample]:
    """Keeps both ends, and the lowest and highest of each stretch, so that no spike is lost."""
    if len(points) <= MAX_POINTS:
        return points
    size = ceil(len(points) / (MAX_POINTS // 2 - 1))
    kept = {0, len(points) - 1}
    for start in range(0, len(points), size):
        stretch = sorted(
            range(start, min(start + size, len(points))), key=lambda n: points[n].value
        )
        kept |= {stretch[0], stretch[-1]}
    return [points[n] for n in sorted(kept)]
