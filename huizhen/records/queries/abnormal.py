"""The `abnormal_results` tool."""

from collections.abc import Sequence

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import MAX_LISTED, Wording
from huizhen.content.loader import Content
from huizhen.language import Language, Localized
from huizhen.records import Gaps, Reading
from huizhen.records.queries.answers import Coverage, ListItem, Period, sentences
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.judging import latest_of, result_of
from huizhen.records.queries.results import Result
from huizhen.text.dates import start_of

LOOK_BACK = 12
"""How many of a test's results are searched for an earlier abnormal one."""


class AbnormalResults(ToolResult):
    results: tuple[Result, ...]
    """The latest of each test, if it is abnormal or implausible. The most worrying first."""
    earlier: tuple[Result, ...]
    """The last abnormal result of each test whose latest is not."""
    normal: int
    not_judged: tuple[Localized, ...]
    """Tests with no range to go by."""
    before: Result | None
    """The latest result before a period that has none."""
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        what = wording.text("skill.type.observation")
        if not self.coverage.records:
            statements = self.coverage.nothing_found(wording, what, self.before)
            return self.coverage.close(statements, wording, what, self.gaps)
        statements = [
            self.headline(wording),
            *(one.statement(wording) for one in self.results[:MAX_LISTED]),
            *_in_brief(wording, "skill.abnormal.more", self.results[MAX_LISTED:]),
            *_in_brief(wording, "skill.abnormal.earlier", self.earlier),
        ]
        if self.not_judged:
            names = [ListItem(test[language], None) for test in self.not_judged]
            statements += sentences(wording, "skill.abnormal.not_judged", names, 1)
        return self.coverage.close(statements, wording, what, self.gaps)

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
