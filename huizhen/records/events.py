"""Visits, procedures, immunisations and diagnostic reports, in the shapes of DSTU2 to R5."""

from typing import Literal

from pydantic import AliasChoices, AliasPath, Field

from huizhen.records.datatypes import Concept, Many
from huizhen.records.items import Item, Pointer, WithReasons, links_of
from huizhen.records.resources import Resource
from huizhen.text.dates import RecordedDate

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
