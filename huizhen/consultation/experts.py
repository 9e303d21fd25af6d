"""The `experts` and `tool_calls` parts of the state."""

from typing import Literal

from pydantic import JsonValue

from huizhen.consultation.patient import Attachment, Input
from huizhen.consultation.requests import Ask
from huizhen.facts import Fact, FactKind
from huizhen.language import Language, Localized
from huizhen.schema import Frozen
from huizhen.tools.base import Statement
from huizhen.urgency import Urgency


class Citation(Frozen):
    kind: Literal["message", "record", "earlier"]
    ref: str
    quote: str


class Claim(Frozen):
    text: str
    sources: list[Citation] = []


class Concern(Claim):
    """A reason for a level of urgency."""

    level: Urgency
    facts: list[str] = []


class Possibility(Claim):
    """A possible cause, with the reasoning in `text`."""

    name: str


class Opinion(Frozen):
    by_model: bool
    assessment: Claim | None = None
    causes: list[Possibility] = []
    findings: list[Claim] = []
    advice: list[str] = []
    unchecked: list[str] = []
    concern: Concern | None = None


class ToolRequest(Frozen):
    tool: str
    arguments: dict[str, JsonValue] = {}


class ToolCall(ToolRequest):
    id: str
    expert: str
    status: Literal["pending", "running", "succeeded", "failed"] = "pending"
    result: list[Statement] = []
    error: str | None = None


class Step(Frozen):
    """One thing an expert has done. Exactly one of its parts is set."""

    calls: list[ToolCall] = []
    question: Ask | None = None
    answer: str | None = None
    """The patient's reply to `question`, once it has come."""
    answered_by: str | None = None
    goal: str | None = None
    rejection: str | None = None
    """Why a reply failed its checks, as advice for the next try."""


class Case(Frozen):
    """All that an expert may see. Its run is a function of this and its steps."""

    language: Language
    relation: str
    urgency: Urgency
    reasons: list[str]
    facts: list[Fact]
    story: list[Input]
    records: list[Attachment]
    opinions: dict[str, Opinion]
    """From the experts it depends on."""
    may_ask: bool


class Seat(Frozen):
    """What the panel needs from an expert's definition, copied so that replay needs no content."""

    id: str
    name: Localized
    reads: list[FactKind]
    after: list[str]


class Expert(Seat):
    status: Literal["pending", "running", "paused", "completed"] = "pending"
    outcome: Literal["ok", "degraded", "skipped", "failed"] | None = None
    launch: str | None = None
    """The workflow id of its latest start. A result from any other start is dropped."""
    attempts: int = 0
    rules_only: bool = False
    input: Case | None = None
    goal: str | None = None
    steps: list[Step] = []
    opinion: Opinion | None = None
    request_ids: list[str] = []
    tool_call_ids: list[str] = []

    @property
    def question(self) -> Ask | None:
        return self.steps[-1].question if self.status == "paused" else None
