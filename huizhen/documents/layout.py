"""Represents a document as lines of cells, whatever kind of file it came from."""

from collections.abc import Iterable
from typing import NamedTuple

MAX_FILE_CHARACTERS = 500_000


class Cell(NamedTuple):
    """A run of text that stands apart. Its edges are places on a page, or a column's bounds."""

    text: str
    left: float = 0
    right: float = 0


class Line(NamedTuple):
    cells: tuple[Cell, ...]
    page: int | None = None
    by_ocr: bool = False

    @property
    def text(self) -> str:
        return " ".join(" ".join(cell.text for cell in self.cells).split())


class Box(NamedTuple):
    """A cell on a page. `middle` grows downwards."""

    cell: Cell
    middle: float
    height: float


def grid_line(texts: Iterable[str]) -> Line:
    cells = (Cell(text.strip(), column, column + 1) for column, text in enumerate(texts))
    return Line(tuple(cell for cell in cells if cell.text))


def rows_of(boxes: Iterable[Box]) -> list[list[Box]]:
    """Groups boxes that are level with each other, from the top down and from left to right."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        if rows and _level(rows[-1], box):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.cell.left) for row in rows]


def _level(row: list[Box], box: Box) -> bool:
    typical = row[len(row) // 2]
    return box.middle - typical.middle < 0.5 * min(box.height, typical.height)
