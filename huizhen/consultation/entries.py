"""What enters a consultation's inbox."""

from datetime import datetime

from huizhen.consultation.experts import Opinion, Step
from huizhen.consultation.requests import Request
from huizhen.consultation.state import Triage
from huizhen.schema import Frozen

MESSAGE_CHARACTERS = 20_000


class Message(Frozen):
    id: str
    at: datetime
    text: str = ""
    option: str | None = None
    attachments: list[str] = []
    timezone: str | None = None
    screened: Triage = Triage()
    """The gateway's rating of an emergency, which holds even if the turn fails."""
    alarm: bool = False
    """The gateway saw a red flag, so no model call may hold this message up."""
    after_turn: int = 0
    """The turns finished when it was sent."""

    def follows(self, request: Request) -> bool:
        """Only a message that was written after a question can answer it."""
        return self.after_turn >= request.asked_in_turn


class ExpertResult(Frozen):
    launch: str
    steps: list[Step] = []
    """With no opinion, the last step is the question that the expert waits on."""
    opinion: Opinion | None = None
    failed: bool = False


class Tick(Frozen):
    """A timer has fired."""

    at: datetime


Entry = Message | ExpertResult | Tick
