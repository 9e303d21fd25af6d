"""The `query_record` tool."""

from collections.abc import Sequence
from contextlib import suppress

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.language import Language
from huizhen.records import Entered, Gaps, Record
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.coverage import Coverage, nothing_found
from huizhen.records.queries.lines import EntryType, Line, is_named, line_of, type_of
from huizhen.records.queries.period import Period
from huizhen.text.dates import start_of

MAX_ENTRIES = 100
_SHOWN = 8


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


def find_items(
    chart: Chart, period: Period, kind: EntryType | None, name: str | None, visit: str | None
) -> Entries:
    record = chart.record
    items = _named(chart, name) if name else record.items
    if visit:
        visits = _visits(record, visit)
        items = [i for i in items if {i.source, record.source_of(i.encounter or "")} & visits]
    matches = [item for item in items if kind in (None, type_of(item))]
    matches.sort(key=lambda item: start_of(item.date), reverse=True)
    held = [item for item in matches if period.holds(item.date)]
    before = next((item for item in matches if not held and period.starts_after(item.date)), None)
    return Entries(
        type=kind,
        name=name,
        total=len(held),
        entries=tuple(line_of(chart, item) for item in held[:MAX_ENTRIES]),
        before=before and line_of(chart, before),
        coverage=Coverage.of(held, period, matches),
        gaps=record.gaps,
    )


def _named(chart: Chart, name: str) -> Sequence[Entered]:
    """A known test stands for its whole family, and for no other reading that shares a word."""
    items = [item for item in chart.record.items if is_named(item, name)]
    with suppress(InputError):
        readings = chart.index.select(name).readings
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
