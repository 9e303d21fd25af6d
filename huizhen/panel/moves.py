"""An expert's next move, as far as rules decide it. It depends only on the case and the steps."""

from huizhen.clinic import Clinic
from huizhen.consultation.experts import Case, Opinion, Step, ToolCall, ToolRequest
from huizhen.consultation.requests import Ask
from huizhen.consultation.services import ModelAccess
from huizhen.intake.findings import Findings
from huizhen.intake.questions import shared_question
from huizhen.panel.rules_opinion import rules_opinion
from huizhen.schema import Frozen

MOST_STEPS = 8
MOST_RETRIES = 2


class Assignment(Frozen):
    session: str
    launch: str
    expert: str
    cause: str | None
    """The message that its progress events belong to."""
    case: Case
    steps: list[Step] = []
    rules_only: bool = False

    @property
    def calls(self) -> list[ToolCall]:
        return [call for step in self.steps for call in step.calls]

    def has_called(self, request: ToolRequest) -> bool:
        return any((c.tool, c.arguments) == (request.tool, request.arguments) for c in self.calls)

    def after(self, step: Step) -> "Assignment":
        return self.model_copy(update={"steps": [*self.steps, step]})


class Move(Frozen):
    """Exactly one of these is set."""

    question: Ask | None = None
    tools: list[ToolRequest] = []
    step: Step | None = None
    """To record before going on: a new goal, or a rejected reply."""
    opinion: Opinion | None = None
    model: ModelAccess | None = None
    """The move is the model's."""


def next_move(clinic: Clinic, assignment: Assignment, model: ModelAccess | None) -> Move:
    definition, case = clinic.roster.experts[assignment.expert], assignment.case
    upfront = [ToolRequest(tool=c.tool, arguments=dict(c.arguments)) for c in definition.upfront]
    if case.records and (tools := [call for call in upfront if not assignment.has_called(call)]):
        return Move(tools=tools)

    findings = Findings(case.facts, clinic.vocabulary)
    asked = {step.question.slot for step in assignment.steps if step.question}
    for slot in definition.needs if case.may_ask else []:
        if slot not in asked and clinic.guidelines.questions[slot].is_open(findings):
            return Move(question=shared_question(clinic, slot, case.language))

    rejections = sum(step.rejection is not None for step in assignment.steps)
    spent = rejections > MOST_RETRIES or len(assignment.steps) >= MOST_STEPS
    if model and not assignment.rules_only and not spent:
        return Move(model=model)
    return Move(opinion=rules_opinion(clinic, assignment.expert, case, assignment.calls))
