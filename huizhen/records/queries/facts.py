"""The `extract_facts` tool."""

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Entered, Gaps, MedicineUse, Problem, Reading, RecordPatient
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.coverage import Coverage, nothing_found
from huizhen.records.queries.judging import latest_of
from huizhen.records.queries.lines import Line, line_of
from huizhen.records.queries.listing import Named, sentences
from huizhen.records.queries.medications import find_medicines
from huizhen.records.queries.period import Period
from huizhen.records.queries.problems import find_problems
from huizhen.text.dates import start_of

CODED, NAMED, PROVISIONAL, DOUBTFUL = 1.0, 0.8, 0.5, 0.2
"""Confidence is a grade of how the entry was recorded, not a probability."""
_ROOM = {"condition": 2, "medication": 2, "allergy": 1}
_RESULTS_SHOWN = 4


class RecordFact(Line):
    confidence: float


class Facts(ToolResult):
    patient: RecordPatient | None
    facts: tuple[RecordFact, ...]
    """Current allergies, conditions and medicines, then each test's latest result in the period."""
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        statements = []
        for kind, room in _ROOM.items():
            names = [Named(f.written(wording), f.source) for f in self.facts if f.type == kind]
            statements += sentences(wording, f"skill.{kind}.active", names, room)
        results = [fact.result for fact in self.facts if fact.result]
        statements += [result.statement(wording) for result in results[:_RESULTS_SHOWN]]
        others = [result.named(wording) for result in results[_RESULTS_SHOWN:]]
        statements += sentences(wording, "skill.facts.more", others, 1)
        if not results:
            tests = wording.text("skill.type.observation")
            statements += nothing_found(wording, tests, self.coverage.period, [])
        return self.coverage.close(statements, wording, wording.text("skill.type.any"), self.gaps)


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
    current: list[Entered] = [*problems, *uses.values()]
    facts = [_fact(chart, item) for item in current] + results[::-1]
    return Facts(
        patient=record.patient,
        facts=tuple(facts),
        coverage=Coverage.of(facts, period, [one for test in tests for one in test]),
        gaps=record.gaps,
    )


def _fact(chart: Chart, item: Entered) -> RecordFact:
    line = line_of(chart, item)
    if line.result and (line.result.implausible or line.result.possibly_critical):
        confidence = DOUBTFUL
    elif _is_provisional(item):
        confidence = PROVISIONAL
    else:
        is_coded = item.codes or (isinstance(item, MedicineUse) and item.medication and item.name)
        confidence = CODED if is_coded else NAMED
    status = None if line.status == "active" else line.status
    return RecordFact(**dict(line) | {"status": status}, confidence=confidence)


def _is_provisional(item: Entered) -> bool:
    if isinstance(item, Reading):
        return item.status == "preliminary" or item.date is None
    return isinstance(item, Problem) and not item.confirmed
