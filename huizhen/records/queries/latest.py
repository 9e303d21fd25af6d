"""The `latest_observation` tool."""

from collections.abc import Sequence

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps, Reading
from huizhen.records.queries.answers import Coverage
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.judging import result_of
from huizhen.records.queries.results import Result
from huizhen.text.dates import is_before, start_of

MAX_TIED = 4


class LatestObservation(Result, ToolResult):
    found: bool
    tied: tuple[Result, ...] = ()
    """Different results that the recorded dates cannot tell from the latest."""
    undated: int = 0
    without_result: int = 0
    """MatchingItems for this test, no older than the answer, that hold no result."""
    similar: tuple[str, ...] = ()
    """Names of entries, no older than the answer, that may or may not be this test."""
    coverage: Coverage = Coverage()
    gaps: Gaps = Gaps()

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording, test = Wording(language, content), self.test[language]
        missing = wording.say("reading_not_found", test=test)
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
        return self.coverage.close(statements, wording, test, self.gaps)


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
