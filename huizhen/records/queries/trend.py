"""The `trend` tool."""

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.course import Course, courses_of
from huizhen.records.queries.coverage import Coverage, nothing_found
from huizhen.records.queries.judging import latest_of, result_of
from huizhen.records.queries.period import Period
from huizhen.records.queries.results import Result, amount
from huizhen.text.dates import day_of


class Trend(Course, ToolResult):
    """For blood pressure this is the systolic course, and `others` holds the diastolic one."""

    others: tuple[Course, ...] = ()
    latest: Result | None
    before: Result | None
    """The latest result before a period that has none."""
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        test = (self.latest.test if self.others and self.latest else self.test)[language]
        if self.latest is None:
            earlier = [self.before.statement(wording)] if self.before else []
            statements = nothing_found(wording, test, self.coverage.period, earlier)
            return self.coverage.close(statements, wording, test, self.gaps)
        courses = [course for course in (self, *self.others) if course.direction]
        statements = [_heading(course, wording) for course in courses]
        if not statements:
            statements = [wording.say("skill.trend.none", self.latest.source, test=test)]
        statements[0] = statements[0].model_copy(update={"series": self.series(language)})
        statements += [self.latest.statement(wording), *self._details(wording)]
        return self.coverage.close(statements, wording, test, self.gaps)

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


def _heading(course: Course, wording: Wording) -> Statement:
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
