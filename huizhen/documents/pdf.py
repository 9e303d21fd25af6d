"""Opens a PDF, and reads it by where its characters stand: a table may be drawn in any order."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from threading import RLock
from typing import TYPE_CHECKING

import pypdfium2
import pypdfium2.raw as pdfium

from huizhen.documents import ocr
from huizhen.documents.layout import MAX_FILE_CHARACTERS, Box, Cell, Line, rows_of
from huizhen.documents.limits import require_at_most
from huizhen.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PAGES = 50
MAX_SCANNED_PAGES = 10
_MAX_SCAN_CHARACTERS = 200
"""A scan may carry this many characters of real text: a page number, or the scanner's name."""
_WORD_GAP, _CELL_GAP = 0.15, 0.7
"""As shares of a character's height."""
_SYMBOL_FONT = range(0xF020, 0xF07F)
"""Where some printer drivers put ASCII."""

# PDFium is not thread-safe, even on different documents.
_pdfium = RLock()


@contextmanager
def open_pdf(data: bytes, most_pages: int) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _pdfium, closing(pypdfium2.PdfDocument(data)) as document:
            require_at_most(most_pages, len(document), "pages")
            yield document
    except pypdfium2.PdfiumError as error:
        locked = "password" in str(error).casefold()
        cause = "is encrypted: save it without a password" if locked else "is damaged or cut off"
        raise InputError(f"the PDF {cause}") from error


def read_pdf(data: bytes) -> list[Line]:
    lines: list[Line] = []
    scans: dict[int, Image] = {}
    characters = 0
    with open_pdf(data, MAX_PAGES) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            characters += text.count_chars()
            require_at_most(MAX_FILE_CHARACTERS, characters, "characters")
            if text.count_chars() > _MAX_SCAN_CHARACTERS or not _is_picture(
                page, text.count_chars()
            ):
                lines += [Line(_cells(row), number) for row in rows_of(_characters(text))]
            else:
                require_at_most(MAX_SCANNED_PAGES, len(scans) + 1, "scanned pages")
                scale = ocr.LONGEST_SIDE / max(page.get_size())
                scans[number] = page.render(scale=scale).to_pil().convert("RGB")
    # After the PDF is closed, so that other PDFs need not wait for it.
    lines += [
        line for number, scan in scans.items() for line in _scanned(scan, number, bool(lines))
    ]
    return sorted(lines, key=lambda line: line.page or 0)


def _scanned(scan: "Image", page: int, has_other_pages: bool) -> list[Line]:
    try:
        return ocr.read_picture(scan, page)
    except InputError:
        if has_other_pages:
            return [Line((), page, by_ocr=True)]  # an empty line stands for a page not read
        raise


def _is_picture(page: pypdfium2.PdfPage, characters: int) -> bool:
    if not characters:
        return next(page.get_objects(), None) is not None
    bounds = (one.get_bounds() for one in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return bool(area > 0.25 * math.prod(page.get_size()))


def _characters(text: pypdfium2.PdfTextPage) -> Iterator[Box]:
    """Those that run the way most do, which leaves out a slanting watermark."""
    angles = [
        round(math.degrees(pdfium.FPDFText_GetCharAngle(text, index))) % 360
        for index in range(text.count_chars())
    ]
    usual = max(Counter(angles).items(), key=lambda count: count[1], default=(0, 0))[0]
    for index, angle in enumerate(angles):
        code = pdfium.FPDFText_GetUnicode(text, index)
        character = chr(code - 0xF000 if code in _SYMBOL_FONT else min(code, 0x10FFFF))
        if angle != usual or character.isspace():
            continue
        left, bottom, right, top = text.get_charbox(index, loose=True)
        for _ in range(usual // 90):
            left, bottom, right, top = -top, left, -bottom, right
        # PDFium gives a hyphen at the end of a line as U+0002.
        shown = character if character.isprintable() else "-" if code == 2 else "\ufffd"
        yield Box(Cell(shown, left, right), -(top + bottom) / 2, top - bottom)


def _cells(row: list[Box]) -> tuple[Cell, ...]:
    cells = [row[0].cell]
    for before, box in pairwise(row):
        last, new = cells[-1], box.cell
        gap = (new.left - last.right) / (box.height or 1)
        if new.text == before.cell.text and new.left - before.cell.left < 0.1 * box.height:
            continue  # printed twice to look bold
        if gap > _CELL_GAP:
            cells.append(new)
            continue
        is_raised = box.height < 0.85 * before.height and box.middle < before.middle
        joint = "^" if is_raised and last.text.endswith("10") else " " if gap > _WORD_GAP else ""
        cells[-1] = Cell(last.text + joint + new.text, last.left, max(last.right, new.right))
    return tuple(cells)
