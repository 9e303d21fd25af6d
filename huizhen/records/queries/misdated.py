"""Sets aside results dated in the future, which would otherwise always be the latest."""

from dataclasses import replace
from datetime import date, timedelta

from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.labs.judgement import judge
from huizhen.records import Reading, Record
from huizhen.records.queries.results import amount
from huizhen.records.queries.selection import analyte_of
from huizhen.text.dates import day_of


def without_misdated(content: Content, record: Record, today: date) -> Record:
    """A critical one stays, since it may be today's. It is already tomorrow somewhere."""
    tomorrow = (today + timedelta(days=1)).isoformat()
    future = [one for one in record.readings if day_of(one.date or "") > tomorrow]
    if not future:
        return record
    dropped = {id(one) for one in future if not _is_critical(content, one)}
    return replace(
        record,
        items=tuple(item for item in record.items if id(item) not in dropped),
        gaps=record.gaps.model_copy(update={"misdated": tuple(map(_written, future))}),
    )


def _is_critical(content: Content, reading: Reading) -> bool:
    if isinstance(reading.value, int | float):
        analyte = analyte_of(load_analytes(content), reading)
        return judge(content, analyte, reading.value, unit=reading.unit).flag == "critical"
    return any(_is_critical(content, part) for part in reading.components)


def _written(reading: Reading) -> str:
    parts = (reading, *reading.components)
    values = " / ".join(amount(one.value, one.unit) for one in parts if one.value is not None)
    return f"{reading.name} {values} ({day_of(reading.date or '')})"
