"""Reads HTML and Markdown as headings and text."""

import re
from collections.abc import Iterator

from lxml import etree, html
from markdown_it import MarkdownIt

from huizhen.errors import InputError
from huizhen.knowledge.passages import Block, Heading, Text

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
