"""The `follow_up_summary` tool."""

from collections.abc import Sized

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.urgency import rank
from huizhen.clinical.wording import MAX_LISTED, Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps, RecordPatient
from huizhen.records.queries.abnormal import AbnormalResults, find_abnormal
from huizhen.records.queries.assessment import Assessment, assess
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.control import lows, verdict
from huizhen.records.queries.coverage import MAX_FINDINGS, Coverage, nothing_found
from huizhen.records.queries.lines import Line, line_of
from huizhen.records.queries.listing import sentences
from huizhen.records.queries.medications import Medications, find_medicines
from huizhen.records.queries.period import Period
from huizhen.records.queries.problems import Problems, find_problems
from huizhen.text.dates import start_of

_MOST_ALARMS = 2


class Summary(ToolResult):
    """The period bounds results and visits. The lists of what is current ignore it."""

    patient: RecordPatient | None
    conditions: Problems
    medications: Medications
    allergies: Problems
    control: tuple[Assessment, ...]
    """For each topic that has results."""
    abnormal: AbnormalResults
    last_visit: Line | None
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        glucose = [one for one in self.control if one.topic == "glucose"]
        alarms = [one for one in self.abnormal.results if rank(one.level) > rank("routine")]
        first = [
            *([wording.say("deceased")] if self.medications.deceased else []),
            *(statement for one in glucose for statement in lows(one, wording)),
            *(one.statement(wording) for one in alarms[:_MOST_ALARMS]),
            *self.conditions.current(wording, _room(self.conditions.active)),
            *self.medications.current(
                wording, "skill.medication.active", _room(self.medications.active)
            ),
            *self.allergies.current(wording, 1),
        ]
        last = self._results(wording)
        worst_first = sorted(self.control, key=lambda one: one.verdict == "good")
        verdicts = [verdict(one, wording) for one in worst_first]
        if self.last_visit:
            name = self.last_visit.written(wording)
            verdicts.append(wording.say("skill.summary.visit", self.last_visit.source, name=name))
        statements = first + verdicts[: max(MAX_FINDINGS - len(first + last), 0)] + last
        return self.coverage.close(statements, wording, wording.text("skill.type.any"), self.gaps)

    def _results(self, wording: Wording) -> list[Statement]:
        abnormal = self.abnormal
        if not abnormal.coverage.records:
            earlier = [abnormal.before.statement(wording)] if abnormal.before else []
            what = wording.text("skill.type.observation")
            return nothing_found(wording, what, self.coverage.period, earlier)
        if not abnormal.results:
            return [abnormal.headline(wording)]
        names = [one.named(wording) for one in abnormal.results]
        [listed] = sentences(wording, "skill.summary.abnormal", names, 1)
        return [listed.model_copy(update={"level": abnormal.results[0].level})]


def _room(items: Sized) -> int:
    return 2 if len(items) > MAX_LISTED else 1


def summarise(chart: Chart, period: Period) -> Summary:
    record = chart.record
    held = [item for item in record.items if period.holds(item.date)]
    visits = [one for one in record.events if one.kind == "encounter" and not one.planned]
    visits = [one for one in visits if period.holds(one.date)]
    visit = max(visits, key=lambda one: start_of(one.date), default=None)
    control = [assess(chart, topic, period) for topic in chart.targets.topics]
    return Summary(
        patient=record.patient,
        conditions=find_problems(record, "condition"),
        medications=find_medicines(record, chart.today),
        allergies=find_problems(record, "allergy"),
        control=tuple(one for one in control if one.latest),
        abnormal=find_abnormal(chart, period),
        last_visit=visit and line_of(chart, visit),
        coverage=Coverage.of(held, period, record.items),
        gaps=record.gaps,
    )
