"""All that an operator is shown. docs/runbook.md says what is kept from them, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal

from pydantic import Field

from huizhen.clinic import Clinic
from huizhen.language import Language, Localized
from huizhen.roster import FormName
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.events import Progress
from huizhen.state.experts import Expert
from huizhen.state.waiting import WaitingOn, discreet

SAFETY_FORMS: tuple[FormName, ...] = ("medicine_review", "tcm_safety")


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


@dataclass(frozen=True)
class Panel:
    clinic: Clinic
    state: Consultation

    @cached_property
    def views(self) -> dict[str, ExpertView]:
        """By each expert's real id."""
        return {
            expert.id: ExpertView(
                id=self._alias(expert),
                name=self._name(expert),
                status=expert.status,
                outcome=expert.outcome,
                attempts=expert.attempts,
                quality=expert.quality,
                waits_for=[self._alias(self.state.expert(name)) for name in expert.waits_for],
                may_skip=expert.status in ("running", "paused") and not self.guards(expert),
            )
            for expert in self.state.experts
        }

    def guards(self, expert: Expert) -> bool:
        """Whether it is a safety expert."""
        definition = self.clinic.roster.experts.get(expert.id)
        return definition is not None and definition.form in SAFETY_FORMS

    def timeline(
        self, progress: Iterable[tuple[datetime, Progress]], language: Language
    ) -> list[Moment]:
        moments = []
        for at, event in progress:
            if expert := self.views.get(event.expert or event.id):
                is_tool = event.event == "tool"
                moment = Moment(
                    at=at,
                    kind=event.event,
                    id=event.id if is_tool else expert.id,
                    name=event.name if is_tool else expert.name[language],
                    expert=expert.id if is_tool else None,
                    status=event.status,
                )
                moments.append(moment)
        return moments

    def decisions(self) -> list[DecisionView]:
        return [
            DecisionView(
                turn=decision.turn,
                node=discreet(decision.node),
                next=discreet(decision.next),
                intent=decision.signals.intent and discreet(decision.signals.intent),
                missing=len(decision.signals.missing),
                mode=decision.signals.mode,
            )
            for decision in self.state.control.decisions
        ]

    def _alias(self, expert: Expert) -> str:
        return f"specialist-{number}" if (number := self._number(expert)) else expert.id

    def _name(self, expert: Expert) -> Localized:
        if not (number := self._number(expert)):
            return expert.name
        en, zh = self.clinic.voice("en"), self.clinic.voice("zh")
        key = "repair.specialist"
        return Localized(en=en(key, number=number), zh=zh(key, number=number))

    def _number(self, expert: Expert) -> int | None:
        """None for those who may sit on any panel, and so can be named."""
        roster = self.clinic.roster
        named = [name for name, one in roster.experts.items() if one.kind == "support"]
        named.append(roster.team_rules.generalist)
        others = [one.id for one in self.state.experts if one.id not in named]
        return others.index(expert.id) + 1 if expert.id in others else None
