"""Reads the rows of a table by its header."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from huizhen.documents.layout import Cell
from huizhen.labs.reports.candidates import Candidate, without_serial
from huizhen.labs.reports.figures import Figures, Limits, read_figures
from huizhen.labs.reports.lexicon import Lexicon, Role
from huizhen.text.dates import DATE, iso_date
from huizhen.text.folding import fold_name
from huizhen.text.numbers import readings

_PIECES = re.compile(r"[一-鿿 ]{2,}|[^一-鿿()]+")
_NOTHING = re.compile(r"[-/ .]*|n/?a", re.IGNORECASE)
_MOST_CELLS = 256


class Column(NamedTuple):
    cell: Cell
    role: Role | None
    date: str | None = None
    """Set where there is a column for each date."""
    test: str | None = None
    """Set where there is a column for each test."""


RowCells = list[tuple[Column, str]]


def read_header(lexicon: Lexicon, cells: Sequence[Cell]) -> "Table | None":
    if len(cells) == 1:
        cells = list(_phrases(lexicon, cells[0].text))
    if not 1 < len(cells) <= _MOST_CELLS or any(readings(cell.text) for cell in cells):
        return None
    columns = [_column(lexicon, cell) for cell in cells]
    roles = [column.role for column in columns]
    if "name" not in roles and "date" in roles and "value" not in roles:
        columns = [_as_test(lexicon, column) for column in columns]
    elif "name" not in roles:
        columns = _with_name(columns)
    if any(column.role == "value" and not column.date for column in columns):
        columns = [one._replace(role="earlier") if one.date else one for one in columns]
    known = [column.role for column in columns if column.role]
    has_names = "name" in known or any(column.test for column in columns)
    is_header = has_names and "value" in known and len(known) >= min(3, len(columns))
    return Table(lexicon, columns) if is_header else None


def _phrases(lexicon: Lexicon, text: str) -> Iterator[Cell]:
    """Takes apart a header that has only single spaces."""
    words = text.split() if text.count(" ") < 30 else []
    while words:
        size = next((n for n in (3, 2) if fold_name("".join(words[:n])) in lexicon.roles), 1)
        yield Cell(" ".join(words[:size]))
        del words[:size]


def _column(lexicon: Lexicon, cell: Cell) -> Column:
    names = (cell.text, *_PIECES.findall(cell.text))
    role = next(filter(None, (lexicon.roles.get(fold_name(name)) for name in names)), None)
    if ":" in cell.text.rstrip(":") and not DATE.match(cell.text):
        return Column(cell, None)
    if role in (None, "value") and (date := DATE.search(cell.text)):
        return Column(cell, "value", date=iso_date(date[0]) or date[0])
    return Column(cell, role)


def _as_test(lexicon: Lexicon, column: Column) -> Column:
    if column.role is None and lexicon.analytes.find(column.cell.text):
        return column._replace(role="value", test=column.cell.text)
    return column


def _with_name(columns: list[Column]) -> list[Column]:
    """With no other column for it, the test is under "Name" or its code."""
    first = [one for one in columns if one.role == "code" or fold_name(one.cell.text) == "name"][
        -1:
    ]
    return [one._replace(role="name") if one in first else one for one in columns]


@dataclass(frozen=True)
class Table:
    lexicon: Lexicon
    columns: Sequence[Column]

    @property
    def has_other_numbers(self) -> bool:
        """Then a number out of its column cannot be taken for the result."""
        return any(one.role in ("earlier", "low", "high") or one.date for one in self.columns)

    def details(self, cells: Sequence[Cell]) -> str:
        """What the row says of the patient, as a heading would put it."""
        if not any(column.role == "person" for column in self.columns):
            return ""
        filled = self._place(cells) or []
        return "\t".join(f"{one.cell.text}: {text}" for one, text in filled if one.role == "person")

    def has_value(self, cells: Sequence[Cell]) -> bool:
        return _is_table([column for column, _ in self._place(cells) or []])

    def read(self, cells: Sequence[Cell]) -> list[Candidate] | None:
        """None when the row does not fit the columns."""
        filled = self._place(cells)
        candidates: list[Candidate] = []
        for half in self._halves(filled or []):
            values = [(one, text) for one, text in half if one.role == "value"]
            if not values and any(re.search(r"\d", text) for _, text in half):
                return None
            for column, text in values:
                if (candidate := self._candidate(half, column, text)) is None:
                    return None
                candidates.append(candidate)
        return candidates or None

    def _place(self, cells: Sequence[Cell]) -> RowCells | None:
        if not self.columns[-1].cell.right or not cells[-1].right:
            texts = cells[0].text.split() if len(cells) == 1 else [cell.text for cell in cells]
            fits = len(texts) == len(self.columns) and (len(cells) > 1 or self.has_other_numbers)
            return list(zip(self.columns, texts, strict=True)) if fits else None
        placed: dict[Column, list[str]] = {}
        for cell in cells:
            column = max(self.columns, key=lambda one: _overlap(one.cell, cell))
            placed.setdefault(column, []).append(cell.text)
        return [(column, "\t".join(texts)) for column, texts in placed.items()]

    def _halves(self, filled: RowCells) -> list[RowCells]:
        return [[one for one in filled if one[0] in half] for half in self._column_halves]

    @cached_property
    def _column_halves(self) -> list[list[Column]]:
        """A sheet may print its columns twice or more, side by side."""
        halves: list[list[Column]] = [[]]
        for place, column in enumerate(self.columns):
            begins = column.role in (self.columns[0].role, "name")
            if begins and _is_table(halves[-1]) and _is_table(self.columns[place:]):
                halves.append([])
            halves[-1].append(column)
        return halves

    def _candidate(self, half: RowCells, column: Column, value: str) -> Candidate | None:
        def text(role: Role) -> str:
            return "\t".join(text for one, text in half if one.role == role)

        figures = read_figures(self.lexicon, value)
        name = column.test or without_serial(self.lexicon, text("name")) or text("code")
        if not name or not figures.has_value or figures.end < len(value):
            return None
        for role in ("unit", "mark", "range"):
            if not self._add(figures, role, text(role)):
                return None
        low, high = (end if readings(end) else None for end in (text("low"), text("high")))
        if low or high:
            figures.ranges.append(Limits(low, high))
        day = DATE.search(text("date"))
        date = column.date or (day and (iso_date(day[0]) or day[0]))
        candidate = Candidate(name, figures, in_columns=True, code=text("code"), date=date)
        return replace(candidate, specimen=text("specimen"))

    def _add(self, figures: Figures, role: Role, text: str) -> bool:
        """False if the cell shows that the row has slipped out of its columns."""
        if _NOTHING.fullmatch(text):
            return True
        beside = read_figures(self.lexicon, text.replace(";", ","))
        numbers = [one for one in beside.numbers if not one.comparator]
        is_understood = beside.end == len(text)
        if role == "unit" and not beside.unit and not is_understood and "\t" not in text:
            figures.unit = figures.unit or text
            return True
        if (numbers and role == "unit") or (not is_understood and "\t" in text):
            return False
        figures.unit, figures.mark = figures.unit or beside.unit, figures.mark or beside.mark
        figures.words += beside.words
        if is_understood or not re.search(r"\d", text[beside.end :]):
            bounds = [one for one in beside.numbers if one.comparator]
            figures.ranges += [*beside.ranges, *map(Limits.beyond, bounds)]
        return True


def _is_table(columns: Sequence[Column]) -> bool:
    return {column.role for column in columns} >= {"name", "value"}


def _overlap(first: Cell, second: Cell) -> float:
    """Below zero, it is the gap between them."""
    return min(first.right, second.right) - max(first.left, second.left)
