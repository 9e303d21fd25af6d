"""The `lead` part of the state: what the model that leads has said, thinks and still owes."""

from datetime import datetime
from typing import Annotated

from huizhen.clinical.urgency import Help, Urgency
from huizhen.schema import Frozen
from huizhen.state.merge import Append, AppendById, Replace
from huizhen.state.opinions import Concern, Possibility

LEAD = "lead"
"""Its name where an expert's would stand, as on a tool call."""


class Said(Frozen):
    """A reply, as the patient saw it."""

    turn: int
    text: str


class PatientQuestion(Frozen):
    """Something that the patient has asked, in their words."""

    id: str
    quote: str
    answered: bool = False


class Conclusion(Frozen):
    """The lead's last word on a case, from which the report is made."""

    at: datetime
    text: str
    urgency: Urgency
    within_days: float | None = None
    department: str = ""
    tests: list[str] = []
    removed: list[str] = []
    """Why each sentence that failed a check was taken out."""


class Lead(Frozen):
    """All of it is empty in a consultation that no model has led."""

    replies: Annotated[list[Said], Append(keep=100)] = []
    questions: Annotated[list[PatientQuestion], AppendById(keep=50)] = []
    title: Annotated[str, Replace()] = ""
    causes: Annotated[list[Possibility], Replace()] = []
    """Its working causes, the likeliest first."""
    concern: Annotated[Concern | None, Replace()] = None
    """Its own rating, which can only raise the rules'."""
    rounds: Annotated[int, Replace()] = 0
    """Of questions, since the last conclusion."""
    experts: Annotated[list[str], Replace()] = []
    """Those that it has called."""
    consulting: Annotated[bool, Replace()] = False
    """It has called the panel, and not yet concluded."""
    conclusion: Annotated[Conclusion | None, Replace()] = None
    files: Annotated[list[str], Replace()] = []
    """The attachments whose tool results it has."""
    unread: Annotated[list[str], Replace()] = []
    """Messages that only the rules have read. Their guesses stand until it reads them."""
    calls_for: Annotated[Help | None, Replace()] = None
    """The help that its last head named, if that was an emergency."""
    warned: Annotated[str | None, Replace()] = None
    """The warning under which it last spoke."""
    due_at: Annotated[datetime | None, Replace()] = None
    """Set while it owes a reply beneath a warning, which did not wait for it."""

    @property
    def has_read(self) -> bool:
        """The facts are a model's reading of every message."""
        return self.concern is not None and not self.unread
