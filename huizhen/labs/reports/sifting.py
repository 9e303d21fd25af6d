"""Tells results from the other numbers on a report: ranges, targets, doses and addresses."""

import re
from dataclasses import dataclass

from huizhen.labs.reports.entries import Entry
from huizhen.labs.reports.lexicon import Lexicon
from huizhen.labs.reports.names import LONGEST_NAME, Name, last_sentence, read_name
from huizhen.labs.reports.table import Table

_LETTER = re.compile(r"[^\W\d_]")
_MOST_WORDS = 6
_LONGEST_REMARK = 20


@dataclass(frozen=True)
class Setting:
    """Where in a report a line stands."""

    lexicon: Lexicon
    line: str
    table: Table | None
    """The header above it, if the line has several cells."""
    in_notes: bool
    in_results: bool

    def is_result(self, entry: Entry, name: Name) -> bool:
        words, figures = self.lexicon.words, entry.figures
        if not figures.has_value or not (name.analyte or self._is_unknown_test(entry, name)):
            return False
        remark = entry.trail.split("\t")[0].strip(" ,.;。)")
        if self.in_notes and (remark or not self._ends_the_notes(entry, name)):
            return False
        if entry.in_columns:  # outside a urine test, a dash is a result left blank
            return figures.words != ["-"] or bool(name.analyte and name.analyte.urine)
        if (self.table and self.table.has_other_numbers) or self._may_be_range(entry, name):
            return False
        if not name.is_whole and not name.unit and entry.lead.endswith("("):
            return False  # a footnote or a reference number
        clause = words.new_clause.split(last_sentence(entry.lead))[-1]
        return not words.not_measured.search(clause) and not words.thresholds.match(remark)

    def may_be_result(self, entry: Entry, name: Name) -> bool:
        if name.analyte or read_name(self.lexicon, entry.lead, None).analyte:
            return True
        if self.in_notes or self._is_label(name):
            return False
        if "/" in (name.unit or "") or any(len(word) > 1 for word in entry.figures.words):
            return True
        is_short = len(self.line) <= LONGEST_NAME
        is_detail = self.lexicon.words.details.search(self.line)
        return self.in_results and is_short and not is_detail and bool(_LETTER.search(name.text))

    def _ends_the_notes(self, entry: Entry, name: Name) -> bool:
        """Only a whole row counts in a passage of comment."""
        is_measured = name.analyte and name.unit and not entry.figures.is_bound
        return name.is_whole and bool(entry.in_columns or entry.figures.ranges or is_measured)

    def _may_be_range(self, entry: Entry, name: Name) -> bool:
        """A lone "<200" may be the range of a missing result, or a line of a guideline."""
        figures = entry.figures
        if not figures.is_bound or len(figures.numbers) > 1 or figures.ranges:
            return False
        follows_unit = figures.numbers[0].after_unit or name.unit != figures.unit
        category = self.lexicon.words.categories.search(entry.trail[:_LONGEST_REMARK])
        return bool(self.table or follows_unit or category or figures.mark)

    def _is_unknown_test(self, entry: Entry, name: Name) -> bool:
        figures, words = entry.figures, name.text.split()
        if not _LETTER.search(name.text) or len(name.text) > LONGEST_NAME or self._is_label(name):
            return False
        if entry.in_columns:
            return bool(name.unit or figures.ranges or figures.words or not self.in_notes)
        if len(words) > _MOST_WORDS or self._is_sentence_word(words[-1]):
            return False
        unit = self.lexicon.analytes.notation.read(name.unit) if name.unit else None
        is_concentration = unit is not None and unit.measures[1:] == ("volume",)
        is_listed = self.in_results and not self.in_notes and not entry.trail.strip()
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
