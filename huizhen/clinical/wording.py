"""Puts what a tool found into the patient's language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from huizhen.clinical.statements import Statement
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.wording import Voice, load_wording

if TYPE_CHECKING:
    from huizhen.records import Gaps

MAX_LISTED = 6
_MAX_FIELD_LENGTH = 400
_PARTS = {
    "AllergyIntolerance": "allergies",
    "Condition": "conditions",
    **dict.fromkeys(("Medication", "MedicationRequest", "MedicationStatement"), "medicines"),
    **dict.fromkeys(("Observation", "DiagnosticReport"), "results"),
}


@dataclass(frozen=True)
class Wording:
    language: Language
    content: Content

    def text(self, key: str, /, **fields: object) -> str:
        short = {name: _one_short_line(str(value)) for name, value in fields.items()}
        return Voice(load_wording(self.content), self.language)(key, **short)

    def say(self, key: str, source: str | None = None, **fields: object) -> Statement:
        return Statement(text=self.text(key, **fields), source=source)

    def listing(self, items: Sequence[str]) -> str:
        shown = self.text("separator").join(items[:MAX_LISTED])
        more = len(items) - MAX_LISTED
        return self.text("and_more", items=shown, count=more) if more > 0 else shown

    def gaps(self, gaps: "Gaps") -> list[Statement]:
        statements = []
        if gaps.withheld:
            parts = (self.text(f"withheld.{_PARTS.get(kind, 'other')}") for kind in gaps.withheld)
            statements.append(self.say("withheld", parts=self.listing([*dict.fromkeys(parts)])))
        if gaps.misdated:
            statements.append(self.say("misdated", results=self.listing(gaps.misdated)))
        if gaps.skipped:
            statements.append(self.say("skipped", count=gaps.skipped))
        if gaps.unread:
            names = self.listing([file.name for file in gaps.unread])
            statements.append(self.say("unread", names=names))
        if gaps.has_more_pages:
            statements.append(self.say("more_pages"))
        return statements


def _one_short_line(text: str) -> str:
    """A record's own text can run to pages."""
    line = " ".join(text.split())
    return line if len(line) <= _MAX_FIELD_LENGTH else f"{line[:_MAX_FIELD_LENGTH]}…"
