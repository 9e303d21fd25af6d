"""How far one start of an expert has got."""

from huizhen.panel.work import Assignment, Move
from huizhen.schema import Frozen
from huizhen.state.experts import Step, ToolCall
from huizhen.state.inbox import ExpertResult


class Progress(Frozen):
    """An expert's steps so far, with the move that it waits on or the result that it ended with."""

    assignment: Assignment
    move: Move = Move()
    number: int = 0
    """Counts the moves, so that what comes of one is taken in once."""
    result: ExpertResult | None = None

    @property
    def calls(self) -> list[ToolCall]:
        """The tool calls that it waits on."""
        assignment = self.assignment
        made = sum(len(step.calls) for step in assignment.steps)
        return [
            ToolCall(**dict(request), id=f"{assignment.launch}-t{number}", expert=assignment.expert)
            for number, request in enumerate(self.move.tools, made + 1)
        ]

    def after(self, move: Move) -> "Progress":
        """It ends with an opinion, and pauses after a question or a referral."""
        assignment, number, step = self.assignment, self.number + 1, move.step
        if move.by_model or move.tools:
            return Progress(assignment=assignment, move=move, number=number)
        if step:
            assignment = assignment.after(step)
        if step and not (step.question or step.referral):
            return Progress(assignment=assignment, number=number)
        result = ExpertResult(
            launch=assignment.launch, steps=assignment.steps, opinion=move.opinion
        )
        return Progress(assignment=assignment, number=number, result=result)

    def after_calls(self, calls: list[ToolCall]) -> "Progress":
        step = self.move.step
        return self.after(Move(step=Step(calls=calls, concern=step and step.concern)))
