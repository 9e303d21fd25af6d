"""Sets a topic's results against the patient's targets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from huizhen.clinical.statements import MAX_POINTS
from huizhen.labs.units import convert
from huizhen.language import Localized
from huizhen.records import Reading
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.checking import Checked, check
from huizhen.records.queries.course import Course, courses_of
from huizhen.records.queries.coverage import Coverage
from huizhen.records.queries.judging import latest_of, result_of
from huizhen.records.queries.period import Period
from huizhen.records.queries.results import Result
from huizhen.records.queries.selection import Selection
from huizhen.records.queries.targets import Target, TopicName
from huizhen.schema import Frozen
from huizhen.text.dates import months_before, start_of

Verdict = Literal["good", "fair", "poor", "unknown"]

USUAL_MONTHS = 12
"""With no period given, control is judged on this long up to the latest result."""
POOR_SHARE = 0.5
GOOD_SHARE = 0.2


class Assessment(Frozen):
    topic: TopicName
    label: Localized
    verdict: Verdict
    readings: int
    """How many readings of glucose or blood pressure were judged."""
    over: int
    lows: tuple[Checked, ...]
    """Oldest first. With no period asked for, a low glucose counts however old it is."""
    lowest: Checked | None
    worst: Checked | None
    """The highest reading that is over its limit."""
    newest: tuple[Checked, ...]
    """The latest reading of each kind, such as fasting and after a meal."""
    tests: tuple[Checked, ...]
    """The latest result of each other test, such as HbA1c."""
    before: tuple[Result, ...]
    """The latest of each test before a period that has none."""
    missing: tuple[Localized, ...]
    is_old: bool
    targets_for: Localized | None
    """None when only reference ranges were used."""
    course: Course | None
    coverage: Coverage

    @property
    def latest(self) -> tuple[Checked, ...]:
        return self.newest + self.tests


def assess(chart: Chart, name: TopicName, asked: Period) -> Assessment:
    topic = chart.targets.topics[name]
    tests = {t: chart.index.select_known(t) for t in (topic.counted, *topic.latest) if t}
    everything = [reading for test in tests.values() for reading in test.results]
    last = max((r.date for r in everything if asked.holds(r.date)), key=start_of, default=None)
    day = chart.day(last)
    is_open = topic.counted and last and not asked
    period = Period(since=months_before(day, USUAL_MONTHS)) if is_open else asked
    target = topic.target(chart.traits(day), chart.subject(day).age)

    def checked(reading: Reading) -> Checked:
        return check(chart, result_of(chart, reading), target.limits)

    held = {name: [r for r in test.results if period.holds(r.date)] for name, test in tests.items()}
    counted = [checked(one) for one in held.get(topic.counted or "", ())]
    singles = [checked(latest_of(chart, held[test])) for test in topic.latest if held[test]]
    judged = [one for one in counted if one.standing != "unknown"]
    over = [one for one in judged if one.standing == "high"]
    older = tests[topic.counted].results if topic.counted and not asked else []
    older = [r for r in older if not period.holds(r.date) and _may_be_low(chart, r, target)]
    lows = [one for one in (*map(checked, older), *counted) if one.standing == "low"]
    left_out = Counter(one.why_unknown for one in counted if one.standing == "unknown")
    left_out["similar"] = sum(period.holds(r.date) for t in tests.values() for r in t.similar)
    charted = next((test for test in tests if held[test]), None)
    results: Sequence[Result] = counted
    results = results or [
        result_of(chart, one) for one in held.get(charted or "", [])[-MAX_POINTS:]
    ]
    return Assessment(
        topic=name,
        label=topic.label,
        verdict=_verdict(judged, singles),
        readings=len(judged),
        over=len(over),
        lows=tuple(lows),
        lowest=min(lows, key=lambda one: _standard(chart, one), default=None),
        worst=max(over, key=lambda one: _standard(chart, one), default=None),
        newest=tuple(_latest_of_each_kind(counted)),
        tests=tuple(singles),
        before=() if any(held.values()) else _before(chart, tests.values(), asked),
        missing=tuple(tests[test].label for test in tests if not held[test]),
        is_old=not asked and day < months_before(chart.today, USUAL_MONTHS),
        targets_for=target.group if any(one.limits for one in (*counted, *singles)) else None,
        course=courses_of(chart, tests[charted].label, results)[0][0] if charted else None,
        coverage=Coverage.of([*judged, *singles], period, everything, left_out),
    )


def _before(chart: Chart, tests: Iterable[Selection], period: Period) -> tuple[Result, ...]:
    earlier = [[one for one in test.results if period.starts_after(one.date)] for test in tests]
    return tuple(result_of(chart, readings[-1]) for readings in earlier if readings)


def _may_be_low(chart: Chart, reading: Reading, target: Target) -> bool:
    """Far quicker than judging years of readings in full."""
    analyte, value = chart.index.identify(reading), reading.value
    if analyte is None or analyte.parts:
        return False
    if not isinstance(value, int | float):
        return True
    standard = convert(chart.content, analyte, value, reading.unit) or 0
    return any(standard <= (limit.low or 0) for limit in target.limits.values())


def _standard(chart: Chart, result: Result) -> float:
    """For ranking results in different units. A blood pressure ranks by its first part."""
    first = result.components[0] if result.number is None and result.components else result
    analyte = chart.index.analytes.by_id.get(first.analyte or "")
    content = chart.content
    return (analyte and convert(content, analyte, first.number or 0, first.unit)) or 0


def _latest_of_each_kind(counted: Sequence[Checked]) -> list[Checked]:
    """Newest first. Of several with one date, the most worrying."""
    ordered = sorted(counted, key=lambda one: (start_of(one.date), one.concern))
    latest = {one.analyte: one for one in ordered}
    return sorted(latest.values(), key=lambda one: start_of(one.date), reverse=True)


def _verdict(readings: Sequence[Checked], singles: Sequence[Checked]) -> Verdict:
    """Never good with a low reading, or with the latest of any test off its target."""
    singles = [one for one in singles if one.standing != "unknown"]
    if not (basis := readings or singles):
        return "unknown"
    share = sum(one.is_off for one in basis) / len(basis)
    if share >= POOR_SHARE:
        return "poor"
    is_marred = any(one.is_off for one in (*readings[-1:], *singles)) or any(
        one.standing == "low" or one.flag == "critical" for one in readings
    )
    return "fair" if is_marred or share > GOOD_SHARE else "good"
