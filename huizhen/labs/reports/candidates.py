"""Finds names and their figures in running text, or in a row whose columns are not known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from huizhen.labs.reports.figures import Figures, item_pattern, read_figures
from huizhen.labs.reports.lexicon import Lexicon
from huizhen.text.dates import MOMENT

_SERIAL = re.compile(r"\W{0,3}\d{1,3}(?:[.)](?!\d)|,? |\t|(?=[一-鿿*★]))\s*(?=[^\d\s])")
_WORD_BEFORE = re.compile(r"[a-zα-ω][a-z\d]*-?$", re.IGNORECASE)
_WORD_AFTER = re.compile(r"-?[a-z]\w*|-[一-鿿]", re.IGNORECASE | re.ASCII)
_MARK_BEFORE = re.compile(r"(?:[↑↓⬆⬇]+|(?<=\s)[HL](?=\s))\s*$")
_LONGEST_WORD = 30


@dataclass(frozen=True)
class Candidate:
    """A name and the figures after it, which may be a result."""

    lead: str
    """The text before the figures, which ends with the name."""
    figures: Figures
    trail: str = ""
    """The text after the figures."""
    in_columns: bool = False
    """The table's header says that `lead` is a name and that the figures are its result."""
    code: str = ""
    date: str | None = None
    specimen: str = ""


def without_serial(lexicon: Lexicon, text: str) -> str:
    serial = None if lexicon.words.numbered.match(text) else _SERIAL.match(text)
    return text[serial.end() :] if serial else text


def find_candidates(lexicon: Lexicon, line: str) -> Iterator[Candidate]:
    """Cells are joined by tabs."""
    text = without_serial(lexicon, line)
    hidden = _hide_names_and_dates(lexicon, text)
    start = 0
    at = _next_figure(lexicon, hidden, start)
    while at is not None:
        mark = _MARK_BEFORE.search(text, max(start, at - 5), at)
        at = mark.start() if mark else at
        figures = read_figures(lexicon, text, at)
        following = _next_figure(lexicon, hidden, end := max(figures.end, at + 1))
        if following and figures.numbers and figures.last_number.stop == end:
            # On a sheet of two halves, the second half's serial number ends the first's figures.
            last = text[figures.last_number]
            numbered = text != line or (len(figures.numbers) > 1 and bool(figures.ranges))
            if numbered and last.isdecimal() and len(last) <= 2:
                figures.numbers.pop()
        yield Candidate(text[start:at], figures, text[end:following])
        start, at = end, following


def _hide_names_and_dates(lexicon: Lexicon, text: str) -> str:
    for pattern in (MOMENT, lexicon.words.numbered):
        text = pattern.sub(lambda found: "_" * len(found[0]), text)
    return text


def _next_figure(lexicon: Lexicon, text: str, start: int) -> int | None:
    while item := item_pattern(lexicon).search(text, start):
        if not _is_part_of_a_name(lexicon, text, item):
            return item.start()
        start = item.end()
    return None


def _is_part_of_a_name(lexicon: Lexicon, text: str, item: re.Match[str]) -> bool:
    """The digits of HbA1c and IL-6 are, and those of K6.8 and Hb98g/L are not."""
    start, end = item.span()
    if text.endswith(("/", "^"), 0, start):
        return True  # the end of a fraction, a power or a spreadsheet's error
    if after := _WORD_AFTER.match(text, end):
        rest = read_figures(lexicon, text[: after.end() + _LONGEST_WORD], start)
        if rest.end <= end:
            return True
    before = _WORD_BEFORE.search(text, max(0, start - _LONGEST_WORD), start)
    if before is None or not item[0][0].isalnum():
        return False
    find = lexicon.analytes.find
    return find(before[0]) is None or ("." not in item[0] and find(before[0] + item[0]) is not None)
