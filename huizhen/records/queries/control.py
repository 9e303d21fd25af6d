"""Sets the results of a topic, such as glucose, against the patient's targets."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from huizhen.clinical.statements import MAX_POINTS, Statement, Wording
from huizhen.labs.analytes import convert
from huizhen.labs.judgement import Flag, in_own_unit, judge
from huizhen.labs.ranges import Range
from huizhen.language import Localized
from huizhen.records import Reading
from huizhen.records.queries.answers import (
    Coverage,
    ExclusionReason,
    Period,
    RecordAnswer,
    TopicName,
)
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.index import Selection
from huizhen.records.queries.judging import latest_of, result_of
from huizhen.records.queries.results import Result
from huizhen.records.queries.targets import Target
from huizhen.records.queries.trend import Course, courses_of
from huizhen.schema import Frozen
from huizhen.text.dates import day_of, months_before, start_of

Verdict = Literal["good", "fair", "poor", "unknown"]

USUAL_MONTHS = 12
"""With no period given, control is judged on this long up to the latest result."""
POOR_SHARE = 0.5
GOOD_SHARE = 0.2


class TargetResult(Result):
    standing: Flag = "unknown"
    """Against the target: `low`, `normal`, `high`, or `unknown` if that cannot be told."""
    limits: tuple[Range, ...] = ()
    """In its own unit, one for each part. Empty when it was judged by its reference range."""

    @property
    def is_off(self) -> bool:
        return self.standing in ("low", "high")

    @property
    def why_unknown(self) -> ExclusionReason:
        if self.implausible:
            return "implausible"
        if self.number is None or self.comparator:
            return "no_number"
        return "undecided" if self.limits else "other_unit"


def check(chart: Chart, result: Result, limits: Mapping[str, Range]) -> TargetResult:
    """A glucose of unknown timing counts only if it is on the same side of both limits."""
    if result.implausible:
        return TargetResult(**dict(result))
    if result.number is None and result.components:
        parts = [check(chart, part, limits) for part in result.components]
        sides = [part.standing for part in parts]
        order: tuple[Flag, ...] = ("high", "low", "unknown", "normal")
        ranges = tuple(one for part in parts for one in part.limits)
        return TargetResult(**dict(result), standing=min(sides, key=order.index), limits=ranges)
    content, analyte = (
        chart.content,
        chart.index.analytes.by_id.get(result.analyte or ""),
    )
    kinds = (result.analyte, *analyte.includes) if analyte else ()
    names = [name for name in kinds if name and name in limits]
    if not analyte or not names or result.number is None:
        return TargetResult(**dict(result), standing=result.direction or result.flag)
    if not result.unit or convert(content, analyte, result.number, result.unit) is None:
        return TargetResult(
            **dict(result), standing="low" if result.direction == "low" else "unknown"
        )
    ranges = tuple(in_own_unit(content, analyte, limits[name], result.unit) for name in names)
    flags = {
        judge(
            content, None, result.number, unit=None, comparator=result.comparator, printed=one
        ).flag
        for one in ranges
    }
    standing = flags.pop() if len(flags) == 1 else "unknown"
    return TargetResult(**dict(result), standing=standing, limits=ranges)


class Assessment(Frozen):
    topic: TopicName
    label: Localized
    verdict: Verdict
    readings: int
    """How many readings of glucose or blood pressure were judged."""
    over: int
    lows: tuple[TargetResult, ...]
    """Oldest first. With no period asked for, a low glucose counts however old it is."""
    lowest: TargetResult | None
    worst: TargetResult | None
    """The highest reading that is over its limit."""
    newest: tuple[TargetResult, ...]
    """The latest reading of each kind, such as fasting and after a meal."""
    tests: tuple[TargetResult, ...]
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
    def latest(self) -> tuple[TargetResult, ...]:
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

    def checked(reading: Reading) -> TargetResult:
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


def _latest_of_each_kind(counted: Sequence[TargetResult]) -> list[TargetResult]:
    """Newest first. Of several with one date, the most worrying."""
    ordered = sorted(counted, key=lambda one: (start_of(one.date), one.concern))
    latest = {one.analyte: one for one in ordered}
    return sorted(latest.values(), key=lambda one: start_of(one.date), reverse=True)


def _verdict(readings: Sequence[TargetResult], singles: Sequence[TargetResult]) -> Verdict:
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


class Control(Assessment, RecordAnswer):
    def subject(self, wording: Wording) -> str:
        return self.label[wording.language]

    def findings(self, wording: Wording) -> list[Statement]:
        if not self.latest:
            return self.nothing_found(wording, *self.before)
        lead, *rest = [*lows(self, wording), verdict(self, wording)]
        series = self.course and self.course.series(wording.language)
        statements = [lead.changed(series=series), *rest]
        by_concern = sorted(self.latest, key=lambda one: (one.concern[0], one.is_off), reverse=True)
        statements += [_line(one, wording) for one in by_concern]
        if self.worst and self.worst not in self.latest:
            statements.append(_line(self.worst, wording))
        return statements + self._caveats(wording)

    def _caveats(self, wording: Wording) -> list[Statement]:
        what, language = self.label[wording.language], wording.language
        statements = []
        if self.is_old:
            statements.append(wording.say("skill.control.old", what=what))
        if self.targets_for:
            text = wording.text("skill.control.targets", group=self.targets_for[language])
            statements.append(Statement(text=text, source=f"targets/{self.topic}", kind="tool"))
        if self.missing:
            names = wording.listing([test[language] for test in self.missing])
            statements.append(wording.say("skill.control.missing", names=names))
        return statements


def lows(assessment: Assessment, wording: Wording) -> list[Statement]:
    if (lowest := assessment.lowest) is None:
        return []
    last = assessment.lows[-1]
    text = wording.text(
        "skill.control.low" if len(assessment.lows) == 1 else "skill.control.lows",
        what=assessment.label[wording.language],
        count=len(assessment.lows),
        result=lowest.written(wording),
        date=_day(lowest, wording),
        last=_day(last, wording),
    )
    return [Statement(text=text, source=lowest.source, level=last.level)]


def verdict(assessment: Assessment, wording: Wording) -> Statement:
    language = wording.language
    judged = [one for one in assessment.latest if one.standing != "unknown"]
    off = [_valued(one, wording) for one in judged if one.is_off]
    key = "off" if off else "within" if judged else "unknown"
    if assessment.readings > 1:
        key = assessment.verdict
    return wording.say(
        f"skill.control.{key}",
        assessment.latest[0].source,
        what=assessment.label[language],
        over=assessment.over,
        others=_other_faults(assessment, wording),
        count=assessment.readings or len(judged),
        names=wording.listing(off or [_valued(one, wording) for one in judged]),
        date=assessment.coverage.last or wording.text("skill.no_date"),
    )


def _other_faults(assessment: Assessment, wording: Wording) -> str:
    """Why control is not good although few readings are over."""
    low = sum(assessment.coverage.period.holds(one.date) for one in assessment.lows)
    off = [_valued(one, wording) for one in assessment.tests if one.is_off]
    return (wording.text("skill.control.and_low", count=low) if low else "") + (
        wording.text("skill.control.and_off", names=wording.listing(off)) if off else ""
    )


def _valued(result: TargetResult, wording: Wording) -> str:
    return f"{result.test[wording.language]} {result.written(wording)}"


def _day(result: TargetResult, wording: Wording) -> str:
    return day_of(result.date) if result.date else wording.text("skill.no_date")


def _line(result: TargetResult, wording: Wording) -> Statement:
    if not result.limits or result.flag == "critical" or result.possibly_critical:
        return result.statement(wording)
    limits = " / ".join(map(str, result.limits))
    if len(result.limits) > 1 and not result.components:
        fasting, after = result.limits[0], result.limits[-1]
        limits = wording.text("skill.control.either", fasting=fasting, after=after)
    note = wording.text(f"skill.control.is_{result.standing}", limits=limits)
    if result.standing == "normal" and result.direction:
        note += wording.text(f"skill.control.yet_{result.direction}")
    return result.statement(wording, note)
