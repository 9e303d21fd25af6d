"""What all entries of a record have in common, and how they point to each other."""

from collections.abc import Iterable
from typing import Literal

from pydantic import AliasChoices, Field

from huizhen.records.datatypes import Concept, Dispensable, Element, Many, Reference
from huizhen.records.resources import Resource
from huizhen.schema import Frozen

ItemType = Literal[
    "observation", "condition", "allergy", "medication",
    "encounter", "procedure", "immunisation", "report",
]  # fmt: skip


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
