"""Walks down a report, keeping track of its table, its specimen and its passages of comment."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from huizhen.documents.layout import Cell, Line
from huizhen.labs.reports.changes import is_change, with_arrows, with_digits
from huizhen.labs.reports.entries import Entry, find_entries
from huizhen.labs.reports.heading import Heading
from huizhen.labs.reports.lexicon import Lexicon, cell_text, mended, printed_script
from huizhen.labs.reports.names import (
    Name,
    identify,
    is_newer_value,
    read_cell,
    read_name,
    with_fitting_unit,
)
from huizhen.labs.reports.rows import Row, make_rows, printed_numbers, quote
from huizhen.labs.reports.sifting import Setting
from huizhen.labs.reports.specimens import Section, in_specimen, section_under, specimen_in
from huizhen.labs.reports.table import Table, read_header
from huizhen.text.dates import iso_date
from huizhen.text.numbers import decimal_sign

_FIRST_WORDS = re.compile(r"[^\t:]+(?=[\t:].*\w)|\S+(?= \S+$)")
_ROW_IN_WORDS = re.compile(r"\w[^:|]{2,60}")
_LONGEST_TITLE = 60


class _Found(NamedTuple):
    place: int
    entry: Entry
    name: Name
    row: Row
    is_dated: bool
    """The report says that the date above it is that of its results."""
    script: dict[int, str]


class Parsed(NamedTuple):
    rows: list[Row]
    unread: list[str]
    heading: Heading


def parse(lexicon: Lexicon, lines: Sequence[Line]) -> Parsed:
    walk = _Walk(lexicon, Heading(lexicon.analytes.notation))
    for place, line in enumerate(lines):
        walk.step(place, line)
    sign = decimal_sign(n for one in walk.found for n in printed_numbers(one.entry.figures))
    rows: list[Row] = []
    for one in walk.found:
        row = replace(one.row, no_later_than=_last_possible_day(one, walk.heading))
        made = make_rows(lexicon, one.entry.figures, row, sign)
        rows += (_as_printed(row, one.script) for row in made)
        if not made or made[0].without_arrow is not None:
            walk.unread.add(one.place)
    unread = dict.fromkeys(quote(lines[place]) for place in sorted(walk.unread))
    return Parsed(rows, list(unread), walk.heading)


def _as_printed(row: Row, script: dict[int, str]) -> Row:
    if not script:
        return row
    value = row.value.translate(script) if isinstance(row.value, str) else row.value
    unit = row.unit and row.unit.translate(script)
    return replace(row, name=row.name.translate(script), value=value, unit=unit)


def _last_possible_day(found: _Found, heading: Heading) -> str | None:
    """OCR can misread a year, and any other date on the sheet may be the result's own."""
    if found.row.by_ocr:
        return None
    if found.entry.date:
        return iso_date(found.entry.date)
    return heading.latest if found.is_dated else None


@dataclass
class _Walk:
    lexicon: Lexicon
    heading: Heading
    table: Table | None = None
    section: Section = field(default_factory=Section)
    in_notes: bool = False
    speaks_of_now: bool = False
    found: list[_Found] = field(default_factory=list)
    unread: set[int] = field(default_factory=set)

    def step(self, place: int, line: Line) -> None:
        cells = [cell._replace(text=cell_text(cell.text)) for cell in line.cells]
        if line.by_ocr:
            cells = [cell._replace(text=mended(cell.text)) for cell in cells]
        text = "\t".join(cell.text for cell in cells)
        words, script = self.lexicon.words, printed_script(line.text)
        self.speaks_of_now |= bool(words.newer.search(text) or words.lately.search(text))
        if table := read_header(self.lexicon, cells):
            self.table, self.in_notes = table, False
            return
        if (self.found or self.table) and words.notes.match(text.lstrip("*# ")):
            self.in_notes = True
        spelt = with_arrows(self.lexicon, text)
        entries = self.table.read(cells) if self.table and spelt == text else None
        if entries and self.table:
            self.heading.read(self.table.details(cells), script)
        before = len(self.found)
        if not entries or not self._take(place, line, entries, script):
            self.heading.read(text, script)
            if len(cells) == 1 and (in_digits := with_digits(self.lexicon, text)) != text:
                spelt = with_arrows(self.lexicon, in_digits)
            self._take(place, line, find_entries(self.lexicon, spelt), script)
        if len(self.found) == before:
            self._pass_over(place, cells, text)

    def _take(
        self, place: int, line: Line, entries: Iterable[Entry], script: dict[int, str]
    ) -> bool:
        before, is_row = len(self.found), len(line.cells) > 1
        quoted, table = quote(line), self.table if is_row else None
        for entry in entries:
            in_results = bool(self.found or self.table or self.section.specimen != "blood")
            setting = Setting(self.lexicon, quoted, table, self.in_notes, in_results)
            earlier = self.found[-1] if len(self.found) > before else None
            name = self._name(entry, earlier.name if earlier else None)
            if setting.is_result(entry, name):
                # In a sentence, "normal" is the writer's opinion and not the laboratory's.
                mark = entry.figures.mark if is_row or (name.is_whole and name.unit) else None
                row = Row(name.text, name.analyte, "", name.unit, quoted, mark=mark)
                date = entry.date or self.heading.date
                row = replace(row, date=date, page=line.page, by_ocr=line.by_ocr)
                if earlier and is_change(entry.lead):
                    past = replace(earlier.row, superseded=True, unit=earlier.row.unit or row.unit)
                    self.found[-1] = earlier._replace(row=past)
                is_dated = bool(self.heading.date_label) and not self.speaks_of_now
                self.found.append(_Found(place, entry, name, row, is_dated, script))
            elif setting.may_be_result(entry, name):
                self.unread.add(place)
        return len(self.found) > before

    def _pass_over(self, place: int, cells: Sequence[Cell], text: str) -> None:
        """A line with no result may be a title, or a row whose result is missing or in words."""
        first = _FIRST_WORDS.match(text)
        names_a_test = first and identify(self.lexicon, first[0], None)
        is_row = _ROW_IN_WORDS.fullmatch(text) and self.table and self.table.has_value(cells)
        is_other = self.lexicon.words.details.search(text) or identify(self.lexicon, text, None)
        if not self.in_notes and (names_a_test or is_row) and not is_other:
            self.unread.add(place)
        titles = "\t".join(cell for cell in text.split("\t") if len(cell) <= _LONGEST_TITLE)
        is_comment = self.in_notes and (
            titles != text or text.endswith((".", "。")) or self.lexicon.words.notes.match(text)
        )
        if not is_comment and (section := section_under(self.lexicon, titles)):
            self.section, self.in_notes = section, False
        elif not is_comment:
            self.section.pass_over(self.lexicon, text)

    def _name(self, entry: Entry, earlier: Name | None) -> Name:
        lexicon, figures = self.lexicon, entry.figures
        name = read_name(lexicon, entry.lead, figures.unit)
        is_newer = not name.analyte and not figures.ranges and is_newer_value(lexicon, entry.lead)
        if earlier and not entry.in_columns and (is_newer or is_change(entry.lead)):
            return earlier._replace(unit=figures.unit or earlier.unit)
        if entry.in_columns and not (name.analyte and name.is_whole):
            name = read_cell(lexicon, entry.lead, entry.code, name.unit)
        elif not name.analyte and figures.ranges:
            name = read_cell(lexicon, name.text, "", name.unit)
        if not name.is_whole and not self.in_notes:
            before = entry.lead.rpartition(name.text)[0]
            self.section = section_under(lexicon, before) or self.section
        specimen = specimen_in(lexicon, f"{entry.specimen}\t{name.text}")
        specimen = specimen or self.section.specimen_of(lexicon, name, figures)
        is_dipstick = figures.words and not figures.numbers and specimen == "blood"
        if is_dipstick and not lexicon.is_urgent_if_positive(name.analyte):
            specimen = "urine"
        analyte = in_specimen(lexicon, name, specimen)
        return with_fitting_unit(lexicon, name._replace(analyte=analyte))
