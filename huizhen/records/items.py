"""What all entries of a record have in common, and the events: visits, procedures and reports."""

from collections.abc import Iterable
from typing import Literal

from pydantic import AliasChoices, AliasPath, Field

from huizhen.records.datatypes import Concept, Dispensable, Element, Many, Reference
from huizhen.records.resources import Resource
from huizhen.schema import Frozen
from huizhen.text.dates import RecordedDate

ItemType = Literal[
    "observation", "condition", "allergy", "medication",
    "encounter", "procedure", "immunisation", "report",
]  # fmt: skip
EventKind = Literal["encounter", "procedure", "immunisation", "report"]
EVENT_KINDS: dict[str, EventKind] = {
    "Encounter": "encounter",
    "Procedure": "procedure",
    "Immunization": "immunisation",
    "DiagnosticReport": "report",
}
_YET_TO_HAPPEN = ("planned", "preparation", "registered")
_PERIODS = ("period", "actualPeriod", "performedPeriod", "occurrencePeriod", "effectivePeriod")
_DATES = AliasChoices(
    "performedDateTime",
    "occurrenceDateTime",
    "effectiveDateTime",
    *(AliasPath(period, "start") for period in _PERIODS),
    "date",
    "issued",
)


class Link(Frozen):
    """A reason, a piece of evidence or a result: another entry, some words, or both."""

    address: str | None = None
    text: str | None = None


class Item(Frozen):
    source: str
    codes: tuple[str, ...] = ()
    date: str | None = None
    encounter: str | None = None
    """The address of the visit at which it was recorded."""
    links: tuple[Link, ...] = ()


class Pointer(Concept):
    """A Reference, a CodeableConcept, or R5's pair of both."""

    reference: Reference | str | None = None
    display: str | None = None
    concept: Concept = Concept()

    def link(self, resource: Resource) -> Link:
        inner = self.reference
        address, display = (
            (inner.reference, inner.display) if isinstance(inner, Reference) else (inner, None)
        )
        return Link(
            address=resource.resolve(address) if address else None,
            text=self.display or display or self.label or self.concept.label,
        )


def links_of(resource: Resource, pointers: Iterable[Pointer]) -> tuple[Link, ...]:
    links = (pointer.link(resource) for pointer in pointers)
    return tuple(link for link in links if link.address or link.text)


class WithEncounter(Element):
    visit: Dispensable[Reference] = Field(
        None, validation_alias=AliasChoices("encounter", "context")
    )

    def encounter(self, resource: Resource) -> str | None:
        reference = self.visit and self.visit.reference
        return resource.resolve(reference) if reference else None


class WithReasons(WithEncounter):
    reason: Many[Pointer] = ()
    reason_reference: Many[Pointer] = ()
    reason_code: Many[Pointer] = Field(
        (),
        validation_alias=AliasChoices(
            "reasonCode", "reasonCodeableConcept", "reasonForUseCodeableConcept"
        ),
    )
    reason_for_use_reference: Many[Pointer] = ()  # DSTU2

    @property
    def reasons(self) -> tuple[Pointer, ...]:
        references = self.reason_reference + self.reason_for_use_reference
        return references + self.reason + self.reason_code


class Event(Item):
    """A visit, procedure, immunisation or report. Its links are its reasons or results."""

    kind: EventKind
    name: str
    planned: bool = False
    conclusion: str | None = None


class _Event(WithReasons):
    what: Many[Concept] = Field((), validation_alias=AliasChoices("code", "vaccineCode", "type"))
    at: RecordedDate | None = Field(None, validation_alias=_DATES)
    status: str = ""
    not_done: bool = Field(
        False, validation_alias=AliasChoices("notDone", "notPerformed", "notGiven", "wasNotGiven")
    )
    result: Many[Pointer] = ()
    conclusion: str | None = None


def read_event(resource: Resource) -> Event | None:
    """None for one that did not happen."""
    event = _Event.model_validate(resource.json)
    if event.not_done:
        return None
    what = event.what[0] if event.what else Concept()
    return Event(
        source=resource.source,
        kind=EVENT_KINDS[resource.type],
        name=what.label or resource.source,
        codes=what.codes,
        date=event.at,
        encounter=event.encounter(resource),
        links=links_of(resource, event.reasons + event.result),
        planned=event.status in _YET_TO_HAPPEN,
        conclusion=event.conclusion,
    )
