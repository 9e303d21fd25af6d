"""A file's text under its headings, and the passages that this makes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from huizhen.documents.passages import Passage
from huizhen.knowledge.passages import cut, tidy

_MAX_HEADING = 120


class Heading(NamedTuple):
    level: int
    """0 for the title of the whole document."""
    text: str


class Text(NamedTuple):
    text: str
    page: int | None = None


Block = Heading | Text


def to_passages(blocks: Iterable[Block], untitled: str) -> list[Passage]:
    """A passage's title is its outermost heading and its two innermost."""
    passages = []
    for headings, page, text in _sections(blocks):
        path = list(dict.fromkeys(headings)) or [_line(untitled)]
        title = " · ".join([path[0], *path[1:][-2:]])
        passages += [Passage(title=title, text=piece, page=page) for piece in cut(text)]
    return passages


def _sections(blocks: Iterable[Block]) -> Iterator[tuple[list[str], int | None, str]]:
    headings: dict[int, str] = {}
    lines: list[str] = []
    for block in blocks:
        if isinstance(block, Text) and block.page:
            yield list(headings.values()), block.page, block.text
        elif isinstance(block, Text):
            lines.append(block.text)
        elif line := _line(block.text):
            yield list(headings.values()), None, "\n".join(lines)
            headings = {level: text for level, text in headings.items() if level < block.level}
            headings[block.level] = line
            lines = [block.text] if len(line) == _MAX_HEADING else []  # a paragraph in disguise
    yield list(headings.values()), None, "\n".join(lines)


def _line(text: str) -> str:
    return " ".join(tidy(text).split())[:_MAX_HEADING]
