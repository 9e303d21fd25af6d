"""Any entry of a record, in one shape and one sentence."""

from typing import Literal

from huizhen.clinical.statements import Statement
from huizhen.clinical.wording import Wording
from huizhen.records import Entered, Event, MedicineUse, Problem, Reading
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.judging import result_of
from huizhen.records.queries.listing import short, with_details
from huizhen.records.queries.results import Result
from huizhen.schema import Frozen
from huizhen.text.dates import day_of
from huizhen.text.folding import fold_name

EntryType = Literal[
    "observation",
    "condition",
    "allergy",
    "medication",
    "encounter",
    "procedure",
    "immunisation",
    "report",
]


class Line(Frozen):
    type: EntryType
    name: str
    source: str
    date: str | None = None
    status: str | None = None
    conclusion: str | None = None
    result: Result | None = None

    def written(self, wording: Wording) -> str:
        if self.result:
            return self.result.named(wording).text
        status = self.status and wording.text(f"skill.status.{self.status}")
        return with_details(wording, short(self.name), status, self.date and day_of(self.date))

    def statement(self, wording: Wording) -> Statement:
        if self.result:
            return self.result.statement(wording)
        return wording.say(
            "skill.line_with_conclusion" if self.conclusion else "skill.line",
            self.source,
            what=wording.text(f"skill.type.{self.type}"),
            name=self.written(wording),
            conclusion=(self.conclusion or "").rstrip(".。"),
        )


def type_of(item: Entered) -> EntryType:
    if isinstance(item, Problem):
        return "condition" if item.kind == "condition" else "allergy"
    if isinstance(item, Event):
        return item.kind
    return "observation" if isinstance(item, Reading) else "medication"


def name_of(item: Entered) -> str:
    return item.label if isinstance(item, MedicineUse) else item.name


def is_named(item: Entered, name: str) -> bool:
    """By a code, by its reference, or by any part of its name."""
    wanted = fold_name(name)
    return name in (*item.codes, item.source) or bool(wanted and wanted in fold_name(name_of(item)))


def line_of(chart: Chart, item: Entered) -> Line:
    line = Line(type=type_of(item), name=name_of(item), source=item.source, date=item.date)
    own: dict[str, object]
    if isinstance(item, Reading):
        reading = chart.index.whole(item)
        own = {"result": result_of(chart, reading)} if item.has_result else {"status": "empty"}
    elif isinstance(item, Event):
        own = {"status": "planned" if item.planned else None, "conclusion": item.conclusion}
    elif isinstance(item, MedicineUse):
        own = {"status": item.status_on(chart.today)}
    else:
        own = {
            "status": "unconfirmed"
            if item.status == "active" and not item.confirmed
            else item.status
        }
    return line.model_copy(update=own)
