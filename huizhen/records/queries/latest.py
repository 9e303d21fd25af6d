"""The latest results in a record: of one test, and of each test that is abnormal."""

from collections.abc import Sequence

from huizhen.clinical.statements import MAX_LISTED, Statement, Wording
from huizhen.language import Localized
from huizhen.records import Reading
from huizhen.records.queries.answers import Coverage, ListItem, Period, RecordAnswer, sentences
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.judging import latest_of, result_of
from huizhen.records.queries.results import Result
from huizhen.text.dates import is_before, start_of

MAX_TIED = 4
LOOK_BACK = 12
"""How many of a test's results are searched for an earlier abnormal one."""


class LatestObservation(Result, RecordAnswer):
    found: bool
    tied: tuple[Result, ...] = ()
    """Different results that the recorded dates cannot tell from the latest."""
    undated: int = 0
    without_result: int = 0
    """Entries for this test, no older than the answer, that hold no result."""
    similar: tuple[str, ...] = ()
    """Names of entries, no older than the answer, that may or may not be this test."""

    def subject(self, wording: Wording) -> str:
        return self.test[wording.language]

    def findings(self, wording: Wording) -> list[Statement]:
        missing = wording.say("reading_not_found", test=self.subject(wording))
        statements = [self.statement(wording) if self.found else missing]
        if self.status == "preliminary":
            statements.append(wording.say("reading_preliminary", self.source))
        for other in self.tied:
            result, note = other.written(wording), other.note(wording)
            text = wording.text("readings_tied", result=result, note=note)
            statements.append(Statement(text=text, source=other.source, level=other.level))
        if self.undated:
            statements.append(wording.say("readings_undated", count=self.undated))
        if self.without_result:
            statements.append(wording.say("readings_without_result", count=self.without_result))
        if self.similar:
            statements.append(wording.say("readings_similar", names=wording.listing(self.similar)))
        return statements


def find_latest(chart: Chart, test: str) -> LatestObservation:
    """`test` is a name in either language, or a LOINC code."""
    selection = chart.index.select(test)
    results = selection.results
    latest = results[-1] if results else None

    def could_be_newer(reading: Reading) -> bool:
        return not (latest and reading.date) or start_of(reading.date) >= start_of(latest.date)

    empty = [reading for reading in selection.readings if not reading.has_result]
    similar = [one.name for one in selection.similar if one.has_result and could_be_newer(one)]
    return LatestObservation(
        **dict(result_of(chart, latest) if latest else Result(test=selection.label)),
        found=latest is not None,
        tied=_tied(chart, latest, results) if latest else (),
        undated=sum(one.date is None for one in results[:-1]),
        without_result=sum(map(could_be_newer, empty)),
        similar=tuple(dict.fromkeys(similar)),
        coverage=Coverage.of(results),
        gaps=chart.record.gaps,
    )


def _tied(chart: Chart, latest: Reading, results: Sequence[Reading]) -> tuple[Result, ...]:
    """Those at the same moment, or dated only to the same day, month or year. The worst first."""
    others = {
        (one.value, one.comparator, one.unit): one
        for one in results
        if one.date and not is_before(one.date, latest.date)
    }
    others.pop((latest.value, latest.comparator, latest.unit), None)
    judged = [result_of(chart, one) for one in others.values()]
    return tuple(sorted(judged, key=lambda one: one.concern, reverse=True)[:MAX_TIED])


class AbnormalResults(RecordAnswer):
    results: tuple[Result, ...]
    """The latest of each test, if it is abnormal or implausible. The most worrying first."""
    earlier: tuple[Result, ...]
    """The last abnormal result of each test whose latest is not."""
    normal: int
    not_judged: tuple[Localized, ...]
    """Tests with no range to go by."""
    before: Result | None
    """The latest result before a period that has none."""

    def subject(self, wording: Wording) -> str:
        return wording.text("skill.type.observation")

    def findings(self, wording: Wording) -> list[Statement]:
        if not self.coverage.records:
            return self.nothing_found(wording, self.before)
        statements = [
            self.headline(wording),
            *(one.statement(wording) for one in self.results[:MAX_LISTED]),
            *_in_brief(wording, "skill.abnormal.more", self.results[MAX_LISTED:]),
            *_in_brief(wording, "skill.abnormal.earlier", self.earlier),
        ]
        if self.not_judged:
            names = [ListItem(test[wording.language], None) for test in self.not_judged]
            statements += sentences(wording, "skill.abnormal.not_judged", names, 1)
        return statements

    def headline(self, wording: Wording) -> Statement:
        key = "some" if self.results else "none" if self.normal else "unknown"
        return wording.say(
            f"skill.abnormal.{key}",
            self.results[0].source if self.results else self.coverage.source,
            count=len(self.results),
            total=len(self.results) + self.normal,
            names=wording.listing([one.test[wording.language] for one in self.results]),
        )


def _in_brief(wording: Wording, key: str, results: Sequence[Result]) -> list[Statement]:
    return sentences(wording, key, [one.named(wording) for one in results], 1)


def find_abnormal(chart: Chart, period: Period) -> AbnormalResults:
    tests = chart.index.every_test()
    held = [one for test in tests if (one := [r for r in test if period.holds(r.date)])]
    latest = [result_of(chart, latest_of(chart, readings)) for readings in held]
    earlier = [
        _last_abnormal(chart, readings)
        for readings, last in zip(held, latest, strict=True)
        if not last.needs_attention
    ]
    calm = [one for one in latest if not one.needs_attention]
    everything = [reading for test in tests for reading in test]
    older = [one for one in everything if not held and period.starts_after(one.date)]
    before = max(older, key=lambda one: start_of(one.date), default=None)
    return AbnormalResults(
        results=_worst_first([one for one in latest if one.needs_attention]),
        earlier=_worst_first([one for one in earlier if one]),
        normal=sum(one.flag == "normal" for one in calm),
        not_judged=tuple(one.test for one in calm if one.flag == "unknown"),
        before=before and result_of(chart, before),
        coverage=Coverage.of([one for test in held for one in test], period, everything),
        gaps=chart.record.gaps,
    )


def _last_abnormal(chart: Chart, readings: Sequence[Reading]) -> Result | None:
    results = (result_of(chart, one) for one in reversed(readings[-LOOK_BACK:]))
    return next((one for one in results if one.direction), None)


def _worst_first(results: Sequence[Result]) -> tuple[Result, ...]:
    def order(one: Result) -> tuple[object, ...]:
        return one.concern[0], one.flag == "critical", start_of(one.date)

    return tuple(sorted(results, key=order, reverse=True))
