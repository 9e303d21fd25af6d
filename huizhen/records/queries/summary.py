"""The whole record in brief: its current facts, and a summary for a follow-up visit."""

from collections.abc import Sized

from huizhen.clinical.statements import MAX_LISTED, Statement, Wording
from huizhen.clinical.urgency import rank
from huizhen.records import MedicineUse, Problem, Reading, RecordItem, RecordPatient
from huizhen.records.queries.answers import (
    MAX_FINDINGS,
    Coverage,
    ListItem,
    Period,
    RecordAnswer,
    sentences,
)
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.control import Assessment, assess, lows, verdict
from huizhen.records.queries.items import ItemSummary, summary_of
from huizhen.records.queries.judging import latest_of
from huizhen.records.queries.latest import AbnormalResults, find_abnormal
from huizhen.records.queries.lists import Medications, Problems, find_medicines, find_problems
from huizhen.text.dates import start_of

CODED, NAMED, PROVISIONAL, DOUBTFUL = 1.0, 0.8, 0.5, 0.2
"""Confidence is a grade of how the entry was recorded, not a probability."""
_ROOM = {"condition": 2, "medication": 2, "allergy": 1}
_RESULTS_SHOWN = 4
_MOST_ALARMS = 2


class RecordFact(ItemSummary):
    confidence: float


class Facts(RecordAnswer):
    patient: RecordPatient | None
    facts: tuple[RecordFact, ...]
    """Current allergies, conditions and medicines, then each test's latest result in the period."""

    def findings(self, wording: Wording) -> list[Statement]:
        statements = []
        for kind, room in _ROOM.items():
            names = [ListItem(f.written(wording), f.source) for f in self.facts if f.type == kind]
            statements += sentences(wording, f"skill.{kind}.active", names, room)
        results = [fact.result for fact in self.facts if fact.result]
        statements += [result.statement(wording) for result in results[:_RESULTS_SHOWN]]
        others = [result.named(wording) for result in results[_RESULTS_SHOWN:]]
        statements += sentences(wording, "skill.facts.more", others, 1)
        if not results:
            tests = wording.text("skill.type.observation")
            statements += self.nothing_found(wording, what=tests)
        return statements


def find_facts(chart: Chart, period: Period) -> Facts:
    record = chart.record
    taken = {(one.source, one.name) for one in find_medicines(record, chart.today).active}
    uses = {use.label: use for use in record.medicines if (use.source, use.label) in taken}
    problems = [
        *find_problems(record, "allergy").active,
        *find_problems(record, "condition").active,
    ]
    tests = chart.index.every_test()
    held = [[one for one in test if period.holds(one.date)] for test in tests]
    results = [_fact(chart, latest_of(chart, readings)) for readings in held if readings]
    results.sort(key=lambda one: (one.result and one.result.concern[0], start_of(one.date)))
    current: list[RecordItem] = [*problems, *uses.values()]
    facts = [_fact(chart, item) for item in current] + results[::-1]
    return Facts(
        patient=record.patient,
        facts=tuple(facts),
        coverage=Coverage.of(facts, period, [one for test in tests for one in test]),
        gaps=record.gaps,
    )


def _fact(chart: Chart, item: RecordItem) -> RecordFact:
    summary = summary_of(chart, item)
    if summary.result and (summary.result.implausible or summary.result.possibly_critical):
        confidence = DOUBTFUL
    elif _is_provisional(item):
        confidence = PROVISIONAL
    else:
        is_coded = item.codes or (isinstance(item, MedicineUse) and item.medication and item.name)
        confidence = CODED if is_coded else NAMED
    status = None if summary.status == "active" else summary.status
    return RecordFact(**dict(summary) | {"status": status}, confidence=confidence)


def _is_provisional(item: RecordItem) -> bool:
    if isinstance(item, Reading):
        return item.status == "preliminary" or item.date is None
    return isinstance(item, Problem) and not item.confirmed


class Summary(RecordAnswer):
    """A summary for a follow-up visit. Its period bounds only results and visits."""

    patient: RecordPatient | None
    conditions: Problems
    medications: Medications
    allergies: Problems
    control: tuple[Assessment, ...]
    """For each topic that has results."""
    abnormal: AbnormalResults
    last_visit: ItemSummary | None

    def findings(self, wording: Wording) -> list[Statement]:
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
        return first + verdicts[: max(MAX_FINDINGS - len(first + last), 0)] + last

    def _results(self, wording: Wording) -> list[Statement]:
        abnormal = self.abnormal
        if not abnormal.coverage.records:
            return abnormal.findings(wording)
        if not abnormal.results:
            return [abnormal.headline(wording)]
        names = [one.named(wording) for one in abnormal.results]
        [listed] = sentences(wording, "skill.summary.abnormal", names, 1)
        return [listed.changed(level=abnormal.results[0].level)]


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
        last_visit=visit and summary_of(chart, visit),
        coverage=Coverage.of(held, period, record.items),
        gaps=record.gaps,
    )
