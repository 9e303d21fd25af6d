"""One first message, rated by the same rules that a consultation starts with."""

from typing import Literal

from pydantic import Field

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.urgency import Urgency
from huizhen.intake.triage import screen
from huizhen.schema import Frozen
from huizhen.state.inbox import MESSAGE_CHARACTERS


class Row(Frozen):
    id: str | int
    text: str = Field(max_length=MESSAGE_CHARACTERS)


class Screened(Frozen):
    id: str | int
    domain: Literal["medical", "general"]
    urgency: Urgency | None
    reasons: list[str]
    facts: list[Fact]


def screen_row(clinic: Clinic, row: Row) -> Screened:
    reading = clinic.reader.read(row.text)
    triage = screen(clinic, reading, reading.language or "en").triage
    medical = reading.medical or triage.level == "emergency"
    return Screened(
        id=row.id,
        domain="medical" if medical else "general",
        urgency=triage.level if medical else None,
        reasons=[concern.text for concern in triage.concerns],
        facts=reading.facts,
    )
