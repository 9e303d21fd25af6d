"""One expert at work: its assignment, and what follows from it."""

from dataclasses import dataclass
from functools import cached_property

from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.statements import Statement
from huizhen.panel.evidence import Evidence
from huizhen.roster import Definition
from huizhen.schema import Frozen
from huizhen.state.experts import Case, Reflection, Step, ToolCall, ToolRequest
from huizhen.state.opinions import Opinion
from huizhen.wording import Voice


class Assignment(Frozen):
    """What one start of an expert is given, with the steps that it has made."""

    consultation: str
    launch: str
    expert: str
    cause: str | None
    """The message that its progress events belong to."""
    case: Case
    steps: list[Step] = []
    rules_only: bool = False

    @property
    def calls(self) -> list[ToolCall]:
        """A call that was made again, with the patient's answer, takes the first one's place."""
        made = [call for step in self.steps for call in step.calls]
        return [call for n, call in enumerate(made, 1) if not any(map(call.is_like, made[n:]))]

    @property
    def reflections(self) -> list[Reflection]:
        return [step.reflection for step in self.steps if step.reflection]

    def has_called(self, request: ToolRequest) -> bool:
        return any(map(request.is_like, self.calls))

    def after(self, step: Step) -> "Assignment":
        return self.model_copy(update={"steps": [*self.steps, step]})


class Move(Frozen):
    """What an expert does next.

    One of these is set, but for a step that only brings a concern along with tools.
    """

    tools: list[ToolRequest] = []
    step: Step | None = None
    """To record. After a question or a referral, the expert pauses."""
    opinion: Opinion | None = None
    by_model: bool = False
    """The move is the model's."""


@dataclass(frozen=True)
class Work:
    """An assignment together with the content, as a form and the checks look at it."""

    clinic: Clinic
    assignment: Assignment

    @property
    def case(self) -> Case:
        return self.assignment.case

    @property
    def definition(self) -> Definition:
        return self.clinic.roster.experts[self.assignment.expert]

    @property
    def say(self) -> Voice:
        return self.clinic.voice(self.case.language)

    @cached_property
    def findings(self) -> Findings:
        return Findings(self.case.facts, self.clinic.vocabulary)

    @cached_property
    def statements(self) -> list[Statement]:
        said = {s.text: s for call in self.assignment.calls for s in call.result}
        return list(said.values())

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.clinic, self.case, self.assignment.steps, self.statements)

    @property
    def question(self) -> str:
        """The patient's latest question to this expert, if there is one."""
        return next((f.quote for f in reversed(self.case.facts) if f.kind == "question"), "")
