"""Prescriptions and statements of use, in the shapes of DSTU2, STU3, R4 and R5."""

import datetime
from typing import Literal

from pydantic import AliasChoices, AliasPath, Field

from huizhen.records.datatypes import Concept, Element, Many, Period, Reference
from huizhen.records.items import Item, WithReasons, links_of
from huizhen.records.resources import Resource
from huizhen.text.dates import RecordedDate, last_day

MedicineStatus = Literal[
    "active", "past", "on_hold", "not_taken", "planned", "expired", "supplied", "unknown"
]

_SUPPLY_TYPES = ("MedicationDispense", "MedicationAdministration")
USE_TYPES = ("MedicationRequest", "MedicationOrder", "MedicationStatement", *_SUPPLY_TYPES)

_STATUSES: dict[str, MedicineStatus] = {
    "active": "active",
    "completed": "past",
    "stopped": "past",
    "ended": "past",
    "on-hold": "on_hold",
    "not-taken": "not_taken",
    "draft": "planned",
    "intended": "planned",
}
# R5 moved these from a statement's status to its adherence, and refines them with suffixes.
_ADHERENCE: dict[str, MedicineStatus] = {
    "taking": "active",
    "stopped": "past",
    "on-hold": "on_hold",
    "not-taking": "not_taken",
}
# Summaries must have a medicines section, and fill an empty one with such a code.
_NO_MEDICINE = {"no-known-medications", "no-medication-info", "787481004"}


class MedicineUse(Item):
    """One prescription, dispensing or statement of a medicine. Its links are its reasons."""

    name: str | None
    """None when the record gives only a code or a reference that leads nowhere."""
    medication: str | None
    """The address of the Medication resource, which may be in another file."""
    status: MedicineStatus
    end: str | None

    @property
    def label(self) -> str:
        return self.name or next(iter(self.codes), self.medication or self.source)

    def status_on(self, today: datetime.date) -> MedicineStatus:
        has_ended = self.end is not None and last_day(self.end) < today
        return "expired" if self.status == "active" and has_ended else self.status


def _either(name: str, *r5_path: str) -> AliasChoices:
    return AliasChoices(name, AliasPath(*r5_path))


class _Use(WithReasons):
    concept: Concept = Field(
        Concept(), validation_alias=_either("medicationCodeableConcept", "medication", "concept")
    )
    reference: Reference = Field(
        Reference(), validation_alias=_either("medicationReference", "medication", "reference")
    )
    adherence: Concept = Field(Concept(), validation_alias=AliasPath("adherence", "code"))
    status: str = ""
    intent: str = ""
    do_not_perform: bool = False
    was_not_taken: bool = False  # DSTU2
    taken: str = ""  # STU3
    authored_on: RecordedDate | None = None
    date_written: RecordedDate | None = None  # DSTU2
    date_asserted: RecordedDate | None = None
    date_ended: RecordedDate | None = None  # DSTU2
    effective_date_time: RecordedDate | None = None
    effective_period: Period = Period()

    @property
    def standing(self) -> MedicineStatus:
        status = _STATUSES.get(self.status.lower(), "unknown")
        if self.was_not_taken or self.taken == "n":
            return "not_taken"
        if status == "active" and self.intent in ("proposal", "option"):
            return "planned"
        if status == "active" and self.taken == "unk":
            return "unknown"
        for prefix, adherence in _ADHERENCE.items():
            if status == "unknown" and any(c.startswith(prefix) for c in self.adherence.codes):
                return adherence
        return status

    @property
    def date(self) -> str | None:
        effective = self.effective_date_time or self.effective_period.start
        return self.authored_on or self.date_written or effective or self.date_asserted


def read_use(resource: Resource) -> MedicineUse | None:
    """None for an order not to give a medicine, or a statement that there are none."""
    use = _Use.model_validate(resource.json)
    if use.do_not_perform or _NO_MEDICINE.intersection(use.concept.codes):
        return None
    reference = use.reference.reference
    return MedicineUse(
        source=resource.source,
        name=next(iter(use.concept.names), use.reference.display or None),
        codes=use.concept.codes,
        encounter=use.encounter(resource),
        links=links_of(resource, use.reasons),
        medication=resource.resolve(reference) if reference else None,
        status="supplied" if resource.type in _SUPPLY_TYPES else use.standing,
        date=use.date,
        end=use.effective_period.end or use.date_ended,
    )


class _Ingredient(Element):
    item: Concept = Field(
        Concept(), validation_alias=_either("itemCodeableConcept", "item", "concept")
    )


class _Medication(Element):
    code: Concept = Concept()
    ingredient: Many[_Ingredient] = ()


def read_medication_name(resource: Resource) -> str | None:
    medication = _Medication.model_validate(resource.json)
    ingredients = [part.item.names[0] for part in medication.ingredient if part.item.names]
    return next(iter(medication.code.names), " / ".join(ingredients) or None)
