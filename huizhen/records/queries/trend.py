"""One test's values over time, in one unit, and where they are heading."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import correlation, fmean
from typing import Literal

from huizhen.clinical.statements import MAX_POINTS, Point, Series, Statement, Wording
from huizhen.labs.analytes import convert
from huizhen.labs.ranges import Range
from huizhen.language import Language, Localized
from huizhen.records.queries.answers import Coverage, ExclusionReason, Period, RecordAnswer
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.judging import latest_of, result_of
from huizhen.records.queries.results import Result, amount
from huizhen.schema import Frozen
from huizhen.text.dates import day_of

TrendDirection = Literal["rising", "falling", "steady", "variable"]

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
    """One test's values over time, in one unit."""

    test: Localized
    unit: str | None = None
    low: float | None = None
    high: float | None = None
    points: tuple[Sample, ...] = ()
    """Oldest first."""
    direction: TrendDirection | None = None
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
) -> tuple[list[Course], Counter[ExclusionReason]]:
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
) -> tuple[Course, Counter[ExclusionReason]]:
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
    direction = _direction([point.value for point in course.comparable], band)
    return course.changed(direction=direction), left_out


def _flaw(result: Result) -> ExclusionReason | None:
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


def _direction(values: Sequence[float], band: Range) -> TrendDirection | None:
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


class Trend(Course, RecordAnswer):
    """A test's course. For blood pressure it is the systolic, and `others` has the diastolic."""

    others: tuple[Course, ...] = ()
    latest: Result | None
    before: Result | None
    """The latest result before a period that has none."""

    def subject(self, wording: Wording) -> str:
        return (self.latest.test if self.others and self.latest else self.test)[wording.language]

    def findings(self, wording: Wording) -> list[Statement]:
        if self.latest is None:
            return self.nothing_found(wording, self.before)
        courses = [course for course in (self, *self.others) if course.direction]
        statements = [_headline(course, wording) for course in courses]
        if not statements:
            statements = [
                wording.say("skill.trend.none", self.latest.source, test=self.subject(wording))
            ]
        statements[0] = statements[0].changed(series=self.series(wording.language))
        statements += [self.latest.statement(wording), *self._details(wording)]
        return statements

    def _details(self, wording: Wording) -> list[Statement]:
        """What first and last alone would hide."""
        if not self.points[1:-1]:
            return []
        ranked = sorted(self.points, key=lambda point: point.value)
        ends = (self.points[0], self.points[-1])
        notable = {self.points[-2]: "previous", ranked[0]: "lowest", ranked[-1]: "highest"}
        return [
            wording.say(
                f"skill.trend.{key}",
                point.source,
                test=point.test[wording.language],
                result=amount(point.value, self.unit),
                date=day_of(point.date),
            )
            for point, key in notable.items()
            if point not in ends
        ]


def _headline(course: Course, wording: Wording) -> Statement:
    first, *_, last = course.comparable
    return wording.say(
        f"skill.trend.{course.direction}",
        last.source,
        test=last.test[wording.language],
        first=amount(first.value, course.unit),
        since=day_of(first.date),
        last=amount(last.value, course.unit),
        until=day_of(last.date),
    )


def find_trend(chart: Chart, test: str, period: Period) -> Trend:
    selection = chart.index.select(test)
    readings = selection.results
    held = [one for one in readings if period.holds(one.date)]
    results = [result_of(chart, one) for one in held]
    earlier = [one for one in readings if period.starts_after(one.date)]
    (course, *others), left_out = courses_of(chart, selection.label, results)
    left_out["similar"] = sum(period.holds(one.date) for one in selection.similar)
    return Trend(
        **dict(course),
        others=tuple(others),
        latest=result_of(chart, latest_of(chart, held)) if held else None,
        before=result_of(chart, earlier[-1]) if earlier and not results else None,
        coverage=Coverage.of(course.points, period, readings, left_out),
        gaps=chart.record.gaps,
    )
