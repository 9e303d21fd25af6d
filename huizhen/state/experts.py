"""The `experts` and `tool_calls` parts of the state."""

from hashlib import sha256
from typing import Any, Literal

from pydantic import JsonValue, model_validator

from huizhen.clinical.facts import Fact
from huizhen.clinical.statements import Doubt, Statement
from huizhen.clinical.urgency import Urgency
from huizhen.language import Language, Localized
from huizhen.schema import Frozen
from huizhen.state.opinions import Concern, Opinion
from huizhen.state.patient import Attachment, Input
from huizhen.state.requests import Ask
from huizhen.text.mentions import FactKind

Complexity = Literal["simple", "moderate", "complex"]
Depth = Literal["preliminary", "focused", "full"]


class Scope(Frozen):
    """How much a case calls for, and how much can be said of it."""

    complexity: Complexity = "simple"
    completeness: float = 0
    depth: Depth = "preliminary"
    lacking: list[str] = []
    """The parts of the information that are incomplete."""


class ToolRequest(Frozen):
    tool: str
    arguments: dict[str, JsonValue] = {}
    answers: dict[str, str] = {}
    """The patient's replies to the tool's doubts."""

    def is_like(self, other: "ToolRequest") -> bool:
        return (self.tool, self.arguments) == (other.tool, other.arguments)


class ToolCall(ToolRequest):
    id: str
    expert: str
    status: Literal["pending", "running", "succeeded", "failed"] = "pending"
    result: list[Statement] = []
    doubts: list[Doubt] = []
    error: str | None = None


class Seat(Frozen):
    """An expert's place on the panel: what it reads, and whom it waits for."""

    id: str
    name: Localized
    reads: list[FactKind]
    answers: str | None = None
    """The concept of the questions that are for it."""
    after: list[str]
    may_skip: bool = False
    may_ask: bool = True
    asks: list[Ask] = []
    """What it is sure to need. The patient can answer while those that it waits for work."""


class Referral(Frozen):
    colleague: Seat
    refused: bool = False
    """The colleague waits for the one who asks, so neither could ever start."""


class Reflection(Frozen):
    """What came of a reply that failed."""

    cause: str
    action: Literal["retry", "skip", "fallback"]
    advice: str = ""
    score: int | None = None
    success_rate: float | None = None
    """How often a retry has lately mended this cause for this expert. None before the first."""


class Step(Frozen):
    """One thing an expert has done: calls, a question, a referral, a goal or a reflection."""

    calls: list[ToolCall] = []
    question: Ask | None = None
    answer: str | None = None
    """The patient's reply to `question`, once it has come."""
    choice: str | None = None
    """The key of the option that the reply chose."""
    answered_by: str | None = None
    referral: Referral | None = None
    goal: str | None = None
    reflection: Reflection | None = None
    concern: Concern | None = None
    """A call for more urgency that came with it."""


class Case(Frozen):
    """All that an expert may see. Its run is a function of this and its steps."""

    language: Language
    relation: str
    urgency: Urgency
    reasons: list[str]
    scope: Scope = Scope()
    facts: list[Fact]
    story: list[Input]
    files: list[Attachment]
    team: list[str] = []
    opinions: dict[str, Opinion]
    """From the experts it depends on."""
    may_ask: bool
    conversation: list[str] = []
    """Empty unless a model leads."""
    signs_for_a_cause: int = 1
    """How many the rules need to name one that has no hallmark."""
    working_causes: list[str] = []
    results: list[Statement] = []
    """Of the lead's tool calls."""

    @property
    def seen(self) -> list[Statement]:
        """What the vision model has told the lead of the photos."""
        return [statement for statement in self.results if statement.kind == "image"]

    @property
    def led(self) -> bool:
        return bool(self.conversation)

    @property
    def briefing(self) -> "Briefing":
        return Briefing(
            facts=[fact.id for fact in self.facts],
            files=[file.id for file in self.files],
            opinions={
                name: sha256(opinion.model_dump_json().encode()).hexdigest()[:16]
                for name, opinion in self.opinions.items()
            },
        )


class Briefing(Frozen):
    """What an expert was last given, by id: enough to tell whether its work still holds."""

    facts: list[str]
    files: list[str]
    opinions: dict[str, str]
    """A digest of each opinion that it depends on."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_case(cls, stored: Any) -> Any:
        """Release 0.1.0 stored the whole case."""
        is_a_case = isinstance(stored, dict) and "story" in stored
        return dict(Case.model_validate(stored).briefing) if is_a_case else stored


class Expert(Seat):
    """A member of the panel, and how far its work has got."""

    status: Literal["pending", "running", "paused", "completed"] = "pending"
    outcome: Literal["ok", "degraded", "skipped", "failed"] | None = None
    launch: str | None = None
    """The workflow id of its latest start. A result from any other start is dropped."""
    attempts: int = 0
    rules_only: bool = False
    input: Briefing | None = None
    goal: str | None = None
    steps: list[Step] = []
    opinion: Opinion | None = None
    quality: int | None = None
    request_ids: list[str] = []
    tool_call_ids: list[str] = []

    @property
    def question(self) -> Ask | None:
        return self.steps[-1].question if self.status == "paused" else None

    @property
    def waits_for(self) -> list[str]:
        referrals = (step.referral for step in self.steps if step.referral)
        return [*self.after, *(r.colleague.id for r in referrals if not r.refused)]
