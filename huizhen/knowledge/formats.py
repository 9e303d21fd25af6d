"""Reads each format of file as headings and text: Markdown, HTML, PDF, Word and plain text."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

import docx
from docx.oxml.table import CT_Row, CT_Tc
from docx.oxml.text.paragraph import CT_P
from docx.oxml.text.run import CT_R
from lxml import etree, html
from markdown_it import MarkdownIt

from huizhen.documents.pdf import open_pdf
from huizhen.errors import InputError
from huizhen.knowledge.passages import Block, Heading, Text, size, tidy
from huizhen.text.folding import HAN
from huizhen.text.sentences import ends_a_sentence

_NOT_CONTENT = ("script", "style", "template", "nav", "svg", "button", "select", "iframe")
_HEADINGS = {"title": 0, **{f"h{level}": level for level in range(1, 7)}}
_ON_ITS_OWN_LINE = {
    *("p", "div", "li", "tr", "br", "dt", "dd", "pre", "blockquote"),
    *("section", "article", "header", "footer", "caption", "figcaption"),
}
_CELLS = ("td", "th")
_SPACE = re.compile(r"\s+")
_WRAPPED_CHINESE = re.compile(r"(?<=[\u3000-\u9fff\uff00-\uffef]) ?\r?\n *(?=[\u3000-\u9fff])")
_FRONT_MATTER = re.compile(r"\A---[ \r]*\n(\w[\w-]*:.*\n(?:[\w -].*\n){0,200}?)---[ \r]*\n")
_TITLE_FIELD = re.compile(r"^title:(.*)", re.MULTILINE)

MAX_PAGES = 5000
MAX_WORD_XML_BYTES = 50_000_000
MAX_WORD_BYTES = 300_000_000
_HEADING_STYLE = re.compile(r"Title|Heading (\d)")
# python-docx's own walk leaves out tracked insertions, form fields and text boxes.
_ROWS_AND_PARAGRAPHS = ".//*[self::w:tr or self::w:p][not(ancestor::w:tr or ancestor::w:p)]"
_RUNS = ".//w:r[not(ancestor::w:del|ancestor::w:moveFrom|ancestor::*[local-name()='Fallback'])]"

_SECTION_MARK = re.compile(r"^[^\S\n]*<(篇名|目录)>(.*)$", re.MULTILINE)
_MARKUP = re.compile(r"\A\s*(?:属性|内容)：|\\x")
_ENDS_A_LABEL = re.compile(r"[：∶:〕][”’」』\"]?$")
_STARTS_AN_ITEM = re.compile(
    r"[-*•·] |\d{1,3}(?:[．、)]|\. )|[（(][一二三四五六七八九十\d]+[）)]|[一二三四五六七八九十]+、"
    rf"|[{HAN}]{{2,6}}："
)
_SPACED_CHINESE = re.compile(rf"[{HAN}）] (?=[{HAN}])")
_SPACES_IN_A_LIST = 3
_SHORTEST_WRAPPED = 50


def read_markdown(text: str) -> Iterator[Block]:
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        yield from (Heading(0, title.strip(" \"'\r")) for title in _TITLE_FIELD.findall(front[1]))
    yield from read_html(MarkdownIt().enable("table").render(text))


def read_html(text: str) -> Iterator[Block]:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(text.encode(), parser)
    if parser.error_log.filter_from_fatals():
        raise InputError("it is nested too deeply, or damaged")
    if root is None:
        return
    etree.strip_elements(root, *_NOT_CONTENT, with_tail=False)
    pieces: list[str] = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if element.tag in _HEADINGS:
            gathered = "".join(pieces)
            yield Text(gathered) if event == "start" else Heading(_HEADINGS[element.tag], gathered)
            pieces = []
        pieces.append("\n" if element.tag in _ON_ITS_OWN_LINE else "")
        if event == "start":
            pieces += [_before(element), _flowing(element.text)]
        else:
            pieces.append(_flowing(element.tail))
    yield Text("".join(pieces))


def _before(element: html.HtmlElement) -> str:
    if element.tag == "sup":  # or 10⁹ would read as 109
        return "^"
    return " | " if element.tag in _CELLS and element.getprevious() is not None else ""


def _flowing(text: str | None) -> str:
    return _SPACE.sub(" ", _WRAPPED_CHINESE.sub("", text or ""))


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


def read_plain_text(text: str) -> Iterator[Block]:
    """The first `<篇名>` is the book's name, and each later one a section's."""
    before, *marked = _SECTION_MARK.split("\n".join(text.splitlines()))
    yield Text(unwrap(before))
    level = 0
    for mark, name, body in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
        if mark == "篇名":
            yield Heading(level, _MARKUP.sub("", name))
            level = 1
        yield Text(unwrap(_MARKUP.sub("", body)))


def unwrap(text: str) -> str:
    """Joins a long line to the next where it stops in the middle of a sentence."""
    lines = [tidy(line) for line in text.splitlines()]
    return "".join(line + _joint(line, following) for line, following in pairwise([*lines, ""]))


def _joint(line: str, following: str) -> str:
    if (
        not following
        or size(line) < _SHORTEST_WRAPPED
        or ends_a_sentence(line)
        or _ENDS_A_LABEL.search(line[-2:])
        or len(_SPACED_CHINESE.findall(line)) >= _SPACES_IN_A_LIST
        or _STARTS_AN_ITEM.match(following)
    ):
        return "\n"
    between_words = size(line[-1] + following[0]) == 2 and not line.endswith("-")
    return " " if between_words else ""
