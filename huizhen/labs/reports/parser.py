"""Walks down a report, and tells its results from ranges, targets, doses and addresses."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from huizhen.documents.layout import Cell, Line
from huizhen.labs.reports.candidates import Candidate, find_candidates
from huizhen.labs.reports.heading import Heading
from huizhen.labs.reports.lexicon import Lexicon, cell_text, mended, printed_script
from huizhen.labs.reports.names import (
    LONGEST_NAME,
    Name,
    identify,
    is_newer_value,
    last_sentence,
    read_cell,
    read_name,
    with_fitting_unit,
)
from huizhen.labs.reports.prose import is_change, with_arrows, with_digits
from huizhen.labs.reports.rows import Row, make_rows, printed_numbers, quote
from huizhen.labs.reports.specimens import Section, in_specimen, section_under, specimen_in
from huizhen.labs.reports.table import Table, read_header
from huizhen.text.dates import iso_date
from huizhen.text.numbers import decimal_sign

_MARKED = re.compile(r"\d\s*[↑↓]")
_FIRST_WORDS = re.compile(r"[^\t:]+(?=[\t:].*\w)|\S+(?= \S+$)")
_ROW_IN_WORDS = re.compile(r"\w[^:|]{2,60}")
_LONGEST_TITLE = 60
_LETTER = re.compile(r"[^\W\d_]")
_MOST_WORDS = 6
_LONGEST_REMARK = 20


class _FoundRow(NamedTuple):
    place: int
    candidate: Candidate
    name: Name
    row: Row
    is_dated: bool
    """The report says that the date above it is that of its results."""
    script: dict[int, str]


class ParsedReport(NamedTuple):
    rows: list[Row]
    unread: list[str]
    heading: Heading


def parse(lexicon: Lexicon, lines: Sequence[Line]) -> ParsedReport:
    parser = _ReportParser(lexicon, Heading(lexicon.analytes.notation))
    for place, line in enumerate(lines):
        parser.step(place, line)
    sign = decimal_sign(n for one in parser.found for n in printed_numbers(one.candidate.figures))
    rows: list[Row] = []
    for one in parser.found:
        row = replace(one.row, no_later_than=_last_possible_day(one, parser.heading))
        made = make_rows(lexicon, one.candidate.figures, row, sign)
        rows += (_as_printed(row, one.script) for row in made)
        if not made or made[0].without_arrow is not None:
            parser.unread.add(one.place)
    unread = dict.fromkeys(quote(lines[place]) for place in sorted(parser.unread))
    return ParsedReport(rows, list(unread), parser.heading)


def _as_printed(row: Row, script: dict[int, str]) -> Row:
    if not script:
        return row
    value = row.value.translate(script) if isinstance(row.value, str) else row.value
    unit = row.unit and row.unit.translate(script)
    return replace(row, name=row.name.translate(script), value=value, unit=unit)


def _last_possible_day(found: _FoundRow, heading: Heading) -> str | None:
    """OCR can misread a year, and any other date on the sheet may be the result's own."""
    if found.row.by_ocr:
        return None
    if found.candidate.date:
        return iso_date(found.candidate.date)
    return heading.latest if found.is_dated else None


@dataclass
class _ReportParser:
    lexicon: Lexicon
    heading: Heading
    table: Table | None = None
    section: Section = field(default_factory=Section)
    in_notes: bool = False
    speaks_of_now: bool = False
    found: list[_FoundRow] = field(default_factory=list)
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
        candidates = self.table.read(cells) if self.table and spelt == text else None
        if candidates and self.table:
            self.heading.read(self.table.details(cells), script)
        before = len(self.found)
        if not candidates or not self._take(place, line, candidates, script):
            self.heading.read(text, script)
            if not self.table and (in_digits := with_digits(self.lexicon, text)) != text:
                spelt = with_arrows(self.lexicon, in_digits)
            self._take(place, line, find_candidates(self.lexicon, spelt), script)
        if len(self.found) == before:
            self._pass_over(place, cells, text)

    def _take(
        self, place: int, line: Line, candidates: Iterable[Candidate], script: dict[int, str]
    ) -> bool:
        before, is_row = len(self.found), len(line.cells) > 1
        quoted, table = quote(line), self.table if is_row else None
        for candidate in candidates:
            in_results = bool(self.found or self.table or self.section.specimen != "blood")
            context = LineContext(self.lexicon, quoted, table, self.in_notes, in_results)
            earlier = self.found[-1] if len(self.found) > before else None
            name = self._name(candidate, earlier.name if earlier else None)
            if context.is_result(candidate, name):
                # In a sentence, "normal" is the writer's opinion and not the laboratory's.
                mark = candidate.figures.mark if is_row or (name.is_whole and name.unit) else None
                row = Row(name.text, name.analyte, "", name.unit, quoted, mark=mark)
                date = candidate.date or self.heading.date
                row = replace(row, date=date, page=line.page, by_ocr=line.by_ocr)
                if earlier and is_change(candidate.lead):
                    past = replace(earlier.row, superseded=True, unit=earlier.row.unit or row.unit)
                    self.found[-1] = earlier._replace(row=past)
                is_dated = bool(self.heading.date_label) and not self.speaks_of_now
                self.found.append(_FoundRow(place, candidate, name, row, is_dated, script))
            elif context.may_be_result(candidate, name):
                self.unread.add(place)
        return len(self.found) > before

    def _pass_over(self, place: int, cells: Sequence[Cell], text: str) -> None:
        """A line with no result may be a title, or a row whose result is missing or in words."""
        first = _FIRST_WORDS.match(text)
        names_a_test = first and identify(self.lexicon, first[0], None)
        is_row = _ROW_IN_WORDS.fullmatch(text) and self.table and self.table.has_value(cells)
        is_other = self.lexicon.words.details.search(text) or identify(self.lexicon, text, None)
        is_marked = _MARKED.search(text)  # whatever its name, the laboratory has flagged it
        if not self.in_notes and (is_marked or ((names_a_test or is_row) and not is_other)):
            self.unread.add(place)
        titles = "\t".join(cell for cell in text.split("\t") if len(cell) <= _LONGEST_TITLE)
        is_comment = self.in_notes and (
            titles != text or text.endswith((".", "。")) or self.lexicon.words.notes.match(text)
        )
        if not is_comment and (section := section_under(self.lexicon, titles)):
            self.section, self.in_notes = section, False
        elif not is_comment:
            self.section.pass_over(self.lexicon, text)

    def _name(self, candidate: Candidate, earlier: Name | None) -> Name:
        lexicon, figures = self.lexicon, candidate.figures
        name = read_name(lexicon, candidate.lead, figures.unit)
        is_newer = (
            not name.analyte and not figures.ranges and is_newer_value(lexicon, candidate.lead)
        )
        if earlier and not candidate.in_columns and (is_newer or is_change(candidate.lead)):
            return earlier._replace(unit=figures.unit or earlier.unit)
        if candidate.in_columns and not (name.analyte and name.is_whole):
            name = read_cell(lexicon, candidate.lead, candidate.code, name.unit)
        elif not name.analyte and figures.ranges:
            name = read_cell(lexicon, name.text, "", name.unit)
        if not name.is_whole and not self.in_notes:
            before = candidate.lead.rpartition(name.text)[0]
            self.section = section_under(lexicon, before) or self.section
        specimen = specimen_in(lexicon, f"{candidate.specimen}\t{name.text}")
        specimen = specimen or self.section.specimen_of(lexicon, name, figures)
        is_dipstick = figures.words and not figures.numbers and specimen == "blood"
        if is_dipstick and name.analyte not in lexicon.urgent_if_positive:
            specimen = "urine"
        analyte = in_specimen(lexicon, name, specimen)
        return with_fitting_unit(lexicon, name._replace(analyte=analyte))


@dataclass(frozen=True)
class LineContext:
    """A line and its place in a report, which decide whether its numbers are results."""

    lexicon: Lexicon
    line: str
    table: Table | None
    """The header above it, if the line has several cells."""
    in_notes: bool
    in_results: bool

    def is_result(self, candidate: Candidate, name: Name) -> bool:
        words, figures = self.lexicon.words, candidate.figures
        if not figures.has_value or not (name.analyte or self._is_unknown_test(candidate, name)):
            return False
        remark = candidate.trail.split("\t")[0].strip(" ,.;。)")
        if self.in_notes and (remark or not self._ends_the_notes(candidate, name)):
            return False
        if candidate.in_columns:  # outside a urine test, a dash is a result left blank
            return figures.words != ["-"] or bool(name.analyte and name.analyte.urine)
        if (self.table and self.table.has_other_numbers) or self._may_be_range(candidate, name):
            return False
        if not name.is_whole and not name.unit and candidate.lead.endswith("("):
            return False  # a footnote or a reference number
        is_bare = not (name.unit or figures.ranges or name.text.isupper())
        if is_bare and words.ordinary_words and words.ordinary_words.fullmatch(name.text):
            return False
        clause = words.new_clause.split(last_sentence(candidate.lead))[-1]
        return not words.not_measured.search(clause) and not words.thresholds.match(remark)

    def may_be_result(self, candidate: Candidate, name: Name) -> bool:
        if name.analyte or read_name(self.lexicon, candidate.lead, None).analyte:
            return True
        if self.in_notes or self._is_label(name):
            return False
        if "/" in (name.unit or "") or any(len(word) > 1 for word in candidate.figures.words):
            return True
        is_short = len(self.line) <= LONGEST_NAME
        is_detail = self.lexicon.words.details.search(self.line)
        return self.in_results and is_short and not is_detail and bool(_LETTER.search(name.text))

    def _ends_the_notes(self, candidate: Candidate, name: Name) -> bool:
        """Only a whole row counts in a passage of comment."""
        is_measured = name.analyte and name.unit and not candidate.figures.is_bound
        return name.is_whole and bool(
            candidate.in_columns or candidate.figures.ranges or is_measured
        )

    def _may_be_range(self, candidate: Candidate, name: Name) -> bool:
        """A lone "<200" may be the range of a missing result, or a line of a guideline."""
        figures = candidate.figures
        if not figures.is_bound or len(figures.numbers) > 1 or figures.ranges:
            return False
        follows_unit = figures.numbers[0].after_unit or name.unit != figures.unit
        category = self.lexicon.words.categories.search(candidate.trail[:_LONGEST_REMARK])
        return bool(self.table or follows_unit or category or figures.mark)

    def _is_unknown_test(self, candidate: Candidate, name: Name) -> bool:
        figures, words = candidate.figures, name.text.split()
        if not _LETTER.search(name.text) or len(name.text) > LONGEST_NAME or self._is_label(name):
            return False
        if candidate.in_columns:
            return bool(name.unit or figures.ranges or figures.words or not self.in_notes)
        if len(words) > _MOST_WORDS or self._is_sentence_word(words[-1]):
            return False
        unit = self.lexicon.analytes.notation.read(name.unit) if name.unit else None
        is_concentration = unit is not None and unit.measures[1:] == ("volume",)
        is_listed = self.in_results and not self.in_notes and not candidate.trail.strip()
        is_qualitative = len(figures.words) > 1 or (figures.words and is_listed)
        return bool(figures.ranges or is_concentration or is_qualitative)

    def _is_sentence_word(self, word: str) -> bool:
        """Lower case only, since the A of "Vitamin A" is no article."""
        words = self.lexicon.words
        return word.islower() and bool(
            words.after_name.fullmatch(word) or words.before_name.fullmatch(word)
        )

    def _is_label(self, name: Name) -> bool:
        words = self.lexicon.words
        rest = words.categories.sub("", name.text)
        is_category = rest != name.text and len(_LETTER.findall(rest)) <= 4
        return is_category or words.details.search(name.text) is not None
