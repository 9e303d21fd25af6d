"""The `query_record` tool."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from pydantic import BeforeValidator, Field

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.language import Language
from huizhen.records import Entered, Gaps, Record
from huizhen.records.skills.coverage import Coverage, nothing_found
from huizhen.records.skills.dossier import Dossier
from huizhen.records.skills.lines import EntryType, Line, is_named, line_of, type_of
from huizhen.records.skills.period import PeriodArguments
from huizhen.records.skills.results import Words
from huizhen.text.dates import start_of
from huizhen.tools.base import ToolContext

MAX_ENTRIES = 100
_SHOWN = 8
_FHIR_NAMES = {
    "allergyintolerance": "allergy",
    "medicationrequest": "medication",
    "medicationstatement": "medication",
    "immunization": "immunisation",
    "diagnosticreport": "report",
}


def _own_name(name: object) -> object:
    return _FHIR_NAMES.get(name.lower(), name.lower()) if isinstance(name, str) else name


class QueryArguments(PeriodArguments):
    type: Annotated[EntryType | None, BeforeValidator(_own_name)] = Field(
        None,
        description="observation, condition, allergy, medication, encounter, procedure, "
        "immunisation or report",
    )
    name: Words | None = Field(None, description="a name, a part of one, or a code")
    encounter: Words | None = Field(None, description="a visit's id, its date, or `latest`")


class Entries(ToolResult):
    type: EntryType | None
    name: str | None
    total: int
    entries: tuple[Line, ...]
    """The newest hundred."""
    before: Line | None
    """The latest match before a period that has none."""
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        what = self.name or wording.text(f"skill.type.{self.type or 'any'}")
        statements = [line.statement(wording) for line in self.entries[:_SHOWN]]
        if not statements:
            earlier = [self.before.statement(wording)] if self.before else []
            statements = nothing_found(wording, what, self.coverage.period, earlier)
        elif self.total > _SHOWN:
            statements.append(wording.say("skill.query.more", what=what, count=self.total - _SHOWN))
        return self.coverage.close(statements, wording, what, self.gaps)


def query_record(context: ToolContext, arguments: QueryArguments) -> Entries:
    """The record's entries by type, name or code, period and visit, newest first."""
    dossier, period = Dossier.open(context), arguments.period(context.today)
    record = dossier.record
    items = _named(dossier, arguments.name) if arguments.name else record.items
    if arguments.encounter:
        visits = _visits(record, arguments.encounter)
        items = [i for i in items if {i.source, record.source_of(i.encounter or "")} & visits]
    matches = [item for item in items if arguments.type in (None, type_of(item))]
    matches.sort(key=lambda item: start_of(item.date), reverse=True)
    held = [item for item in matches if period.holds(item.date)]
    before = next((item for item in matches if not held and period.starts_after(item.date)), None)
    return Entries(
        type=arguments.type,
        name=arguments.name,
        total=len(held),
        entries=tuple(line_of(dossier, item) for item in held[:MAX_ENTRIES]),
        before=before and line_of(dossier, before),
        coverage=Coverage.of(held, period, matches),
        gaps=record.gaps,
    )


def _named(dossier: Dossier, name: str) -> Sequence[Entered]:
    """A known test stands for its whole family, and for no other reading that shares a word."""
    items = [item for item in dossier.record.items if is_named(item, name)]
    with suppress(InputError):
        readings = dossier.index.select(name).readings
        return [*readings, *(item for item in items if type_of(item) != "observation")]
    return items


def _visits(record: Record, wanted: str) -> set[str]:
    held = [one for one in record.events if one.kind == "encounter" and not one.planned]
    if wanted.lower() in ("latest", "last") and held:
        return {max(held, key=lambda one: start_of(one.date)).source}
    known = {one.source for one in held}
    known |= {record.source_of(item.encounter) for item in record.items if item.encounter}
    found = known & {record.source_of(wanted), f"Encounter/{wanted}", f"urn:uuid:{wanted}"}
    if found := found or {one.source for one in held if (one.date or "").startswith(wanted)}:
        return found
    raise InputError(f"the record has no visit {wanted!r}: give a visit's id, its date, or latest")
