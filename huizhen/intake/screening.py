"""One first message, rated as `huizhen screen` prints it."""

from typing import Literal

from pydantic import Field

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.urgency import Urgency
from huizhen.clinical.visits import Department, RequestKind
from huizhen.intake.alarms import alarm_for
from huizhen.intake.strength import read_message
from huizhen.schema import Frozen
from huizhen.state.inbox import MESSAGE_CHARACTERS


class Row(Frozen):
    id: str | int
    text: str = Field(max_length=MESSAGE_CHARACTERS)


class Screened(Frozen):
    id: str | int
    domain: Literal["medical", "general"] = "general"
    urgency: Urgency | None = None
    alarm: Literal["warning", "check"] | None = None
    kind: RequestKind = "other"
    department: Department | None = None
    protocols: list[str] = []
    danger: float = 0
    reasons: list[str] = []
    facts: list[Fact]


def screen_row(clinic: Clinic, row: Row) -> Screened:
    reading = read_message(clinic, row.text)
    (triage, check), impression = alarm_for(clinic, row.text, reading), reading.impression
    if impression is None or not (reading.medical or check or triage.warning):
        return Screened(id=row.id, facts=reading.facts)
    return Screened(
        id=row.id,
        domain="medical",
        urgency=triage.level,
        alarm="warning" if triage.warning else "check" if check else None,
        kind=impression.kind,
        department=impression.department,
        protocols=impression.protocols,
        danger=impression.danger,
        reasons=[concern.text for concern in triage.concerns],
        facts=reading.facts,
    )
