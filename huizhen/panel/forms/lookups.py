"""Answers whose tool calls follow from the question, by rules."""

from collections.abc import Sequence
from datetime import UTC, datetime

from huizhen.calculators import calculators_named_in
from huizhen.clinical.statements import Statement
from huizhen.panel.forms.answer import Answer
from huizhen.panel.work import Work
from huizhen.records.queries.planning import plan
from huizhen.state.experts import ToolRequest
from huizhen.state.opinions import Opinion

MOST_CALCULATORS = 3


class RecordAnswer(Answer):
    def upfront(self, work: Work) -> list[ToolRequest]:
        """With no question that the rules can place, the definition's calls give an overview."""
        today = work.case.story[-1].at if work.case.story else datetime.now(UTC)
        planned = plan(work.clinic.content, work.question, today.date())
        return [ToolRequest(**dict(call)) for call in planned] or super().upfront(work)

    def reported(self, work: Work) -> Sequence[Statement]:
        """What the model went on to look up is nearer to the question than the overview."""
        latest = [
            s for step in reversed(work.assignment.steps) for c in step.calls for s in c.result
        ]
        return sorted(work.statements, key=latest.index)


class Calculation(Answer):
    def upfront(self, work: Work) -> list[ToolRequest]:
        names = calculators_named_in(work.clinic.content, work.question)[:MOST_CALCULATORS]
        return [ToolRequest(tool="calculate", arguments={"calculator": name}) for name in names]

    def wants_model(self, work: Work, floor: Opinion) -> bool:
        return False
