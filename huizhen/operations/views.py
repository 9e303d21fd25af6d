"""All that an operator is shown. docs/runbook.md says what is kept from them, and why."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from huizhen.language import Localized
from huizhen.schema import Frozen
from huizhen.state.waiting import WaitingOn


class Overview(Frozen):
    session: str = Field(description="The workflow id.")
    consultation: str | None = Field(description="Null until the first message is handled.")
    node: str
    mode: str | None
    waiting_on: WaitingOn
    since: datetime
    stuck: bool
    degraded: bool = Field(description="An expert failed, or fell back on rules after a fault.")
    why: str
    temporal_url: str | None


class ExpertView(Frozen):
    id: str = Field(description="A specialist is only numbered, since a specialty tells too much.")
    name: Localized
    status: str
    outcome: str | None
    attempts: int
    quality: int | None
    waits_for: list[str]
    may_skip: bool


class Moment(Frozen):
    at: datetime
    kind: Literal["expert", "tool"]
    id: str
    name: str
    expert: str | None
    status: str


class DecisionView(Frozen):
    turn: int
    node: str
    next: str
    intent: str | None
    missing: int = Field(description="How many answers were lacking.")
    mode: str | None


class Explanation(Overview):
    experts: list[ExpertView]
    timeline: list[Moment]
    decisions: list[DecisionView]
