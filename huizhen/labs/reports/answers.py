"""What the patient is asked about a report, and how the answers change its rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256

from huizhen.labs.reports.lexicon import Lexicon
from huizhen.labs.reports.lines import MAX_CHARACTERS
from huizhen.labs.reports.rows import Row
from huizhen.labs.reports.sheet import parse_text
from huizhen.labs.units import is_unit
from huizhen.text.folding import fold

YES, NO = "yes", "no"


def key(topic: str, *about: object) -> str:
    """The same for the same values only, so that an old yes never confirms a new photo."""
    return f"{topic}.{sha256(repr(about).encode()).hexdigest()[:10]}"


def unit_key(name: str, value: object) -> str:
    return key("unit", name, value)


def arrow_key(name: str, longer: object) -> str:
    return key("arrow", name, longer)


def retype_key(confirmation: str) -> str:
    return f"{confirmation}.retyped"


def typed_rows(lexicon: Lexicon, answer: str | None) -> list[Row]:
    return list(parse_text(lexicon.content, (answer or "")[:MAX_CHARACTERS]).rows)


def answered(
    lexicon: Lexicon, row: Row, answers: Mapping[str, str], typed: Sequence[Row], agreed: bool
) -> Row:
    """`typed` are the patient's corrections, and `agreed` says that the rest was read rightly."""
    if row.by_ocr:
        row = _checked(row, answers, typed, agreed)
    unit = answers.get(unit_key(row.name, row.value), "").strip()
    if unit and is_unit(lexicon.content, unit):
        namesake = row.analyte and lexicon.analytes.find(row.analyte.label.en, unit)
        return replace(row, unit=unit, analyte=namesake)
    return row


def corrects(correction: Row, row: Row) -> bool:
    same_test = correction.analyte is not None and correction.analyte == row.analyte
    return same_test or fold(correction.name) == fold(row.name)


def _checked(row: Row, answers: Mapping[str, str], typed: Sequence[Row], agreed: bool) -> Row:
    checked = replace(row, by_ocr=False, without_arrow=None)
    if new := next((one for one in reversed(typed) if corrects(one, row)), None):
        ranges = new.ranges or (row.ranges if new.unit in (None, row.unit) else ())
        checked = replace(checked, value=new.value, comparator=new.comparator, ranges=ranges)
        return replace(checked, unit=new.unit or row.unit, line=new.line, mark=None)
    if row.without_arrow is None:
        return checked if agreed else row
    chosen = answers.get(arrow_key(row.name, row.value))
    values = {str(value): value for value in (row.without_arrow, row.value)}
    return replace(checked, value=values[chosen]) if chosen in values else row
