"""One report, read but not yet judged."""

from dataclasses import dataclass

from huizhen.content.loader import Content
from huizhen.documents.files import File, parse_once
from huizhen.documents.layout import Line
from huizhen.errors import InputError
from huizhen.labs.ranges import Sex
from huizhen.labs.reports.lexicon import Lexicon, load_lexicon
from huizhen.labs.reports.lines import MAX_CHARACTERS, file_lines, text_lines
from huizhen.labs.reports.parser import parse
from huizhen.labs.reports.rows import Row
from huizhen.text.folding import fold


@dataclass(frozen=True)
class Sheet:
    rows: tuple[Row, ...]
    unread: tuple[str, ...]
    """Lines that may hold a result and were not understood."""
    by_ocr: bool
    sex: Sex | None
    age: float | None
    """In years."""
    names: tuple[str, ...]
    date: str | None
    """As YYYY-MM-DD. None too when the day cannot be told from the month."""
    unread_pages: tuple[int, ...]
    """Scanned pages among pages of text, when OCR is not installed."""

    @property
    def name(self) -> str | None:
        return self.names[0] if self.names else None


def parse_text(content: Content, text: str) -> Sheet:
    """Reads a pasted table, or values told in sentences."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the text has more than the limit of {MAX_CHARACTERS:,} characters")
    lexicon = load_lexicon(content)
    return _sheet(lexicon, text_lines(lexicon, text))


def read_sheet(content: Content, file: File) -> Sheet:
    """Raises InputError, with the cause, if the file cannot be opened. Blocks for OCR."""

    def parse_file(data: bytes) -> tuple[Sheet, int]:
        lexicon = load_lexicon(content)
        lines = file_lines(lexicon, data)
        return _sheet(lexicon, lines), sum(len(cell.text) for line in lines for cell in line.cells)

    sheet = parse_once(file, content, parse_file)
    if len(set(map(fold, sheet.names))) > 1 and not sheet.by_ocr:
        raise InputError("it holds the results of several people: send one person's at a time")
    return sheet


def _sheet(lexicon: Lexicon, lines: list[Line]) -> Sheet:
    rows, unread, heading = parse(lexicon, [line for line in lines if line.cells])
    return Sheet(
        rows=tuple(rows),
        unread=tuple(unread),
        by_ocr=any(line.by_ocr for line in lines if line.cells),
        sex=heading.sex,
        age=heading.age,
        names=tuple(heading.names),
        date=heading.date,
        unread_pages=tuple(line.page for line in lines if line.page and not line.cells),
    )
