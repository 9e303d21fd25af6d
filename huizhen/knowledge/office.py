"""Reads PDF and Word files as headings and text."""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

import docx
from docx.oxml.table import CT_Row, CT_Tc
from docx.oxml.text.paragraph import CT_P
from docx.oxml.text.run import CT_R

from huizhen.documents.pdf import open_pdf
from huizhen.errors import InputError
from huizhen.knowledge.passages import Block, Heading, Text
from huizhen.knowledge.plain_text import unwrap

MAX_PAGES = 5000
MAX_WORD_XML_BYTES = 50_000_000
MAX_WORD_BYTES = 300_000_000
_HEADING_STYLE = re.compile(r"Title|Heading (\d)")
# python-docx's own walk leaves out tracked insertions, form fields and text boxes.
_ROWS_AND_PARAGRAPHS = ".//*[self::w:tr or self::w:p][not(ancestor::w:tr or ancestor::w:p)]"
_RUNS = ".//w:r[not(ancestor::w:del|ancestor::w:moveFrom|ancestor::*[local-name()='Fallback'])]"


def read_pdf(data: bytes) -> list[Text]:
    with open_pdf(data, MAX_PAGES) as document:
        pages = [page.get_textpage().get_text_bounded() for page in document]
    # PDFium writes \x02 for a hyphen at the end of a line.
    return [Text(unwrap(text.replace("\x02", "-")), page) for page, text in enumerate(pages, 1)]


def read_word(data: bytes) -> Iterator[Block]:
    try:
        _refuse_if_huge(data)
        document = docx.Document(BytesIO(data))
        # By id, since asking each paragraph for its style searches all the styles again.
        styles = {style.style_id: style.name or "" for style in document.styles}
        for item in document.element.body.xpath(_ROWS_AND_PARAGRAPHS):
            if isinstance(item, CT_Row):
                yield Text(" | ".join(map(_cell, item.tc_lst)))
            elif heading := _HEADING_STYLE.fullmatch(styles.get(item.style, "")):
                yield Heading(int(heading[1] or 0), _text(item))
            else:
                yield Text(_text(item))
    except (BadZipFile, ZlibError, KeyError, ValueError, SyntaxError, RuntimeError) as error:
        raise InputError("it is damaged, encrypted or not a Word (.docx) file") from error


def _refuse_if_huge(data: bytes) -> None:
    parts = ZipFile(BytesIO(data)).infolist()
    xml = sum(part.file_size for part in parts if part.filename.endswith((".xml", ".rels")))
    if xml > MAX_WORD_XML_BYTES or sum(part.file_size for part in parts) > MAX_WORD_BYTES:
        raise InputError("it is too large when unpacked: split it into several files")


def _cell(cell: CT_Tc) -> str:
    return " ".join(map(_text, cell.xpath(".//w:p[not(ancestor::w:p)]")))


def _text(paragraph: CT_P) -> str:
    return "".join(
        f"^{run.text}" if _is_raised(run) else run.text for run in paragraph.xpath(_RUNS)
    )


def _is_raised(run: CT_R) -> bool:
    return bool(run.text and run.rPr is not None and run.rPr.superscript)
