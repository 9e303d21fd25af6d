"""Cuts a file's text into titled passages that fit a prompt, and end where sentences do."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from huizhen.documents.passages import Passage
from huizhen.text.sentences import clauses, full_sentences

MAX_SIZE = 700
_MAX_HEADING = 120
_WIDE_SIZE = 7 / 3  # so 300 Chinese characters fill a passage
_WIDE = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")
_BREAKS: list[Callable[[str], list[str]]] = [
    re.compile(r"(?<=\n)").split,
    full_sentences,
    clauses,
    re.compile(r"(?<=[ 、])").split,
    list,
]
"""Where to cut, from the best place to the worst."""
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\ud800-\udfff\ufeff\ufffe]")


def size(text: str) -> float:
    return len(text) + len(_WIDE.findall(text)) * (_WIDE_SIZE - 1)


def tidy(text: str) -> str:
    """Without control characters, empty lines or runs of spaces."""
    lines = (" ".join(line.split()) for line in _CONTROL.sub("", text).splitlines())
    return "\n".join(filter(None, lines))


def cut(text: str) -> list[str]:
    passages: list[list[str]] = [[]]
    room: float = MAX_SIZE
    for piece in _pieces(tidy(text)):
        if size(piece) > room:
            last = passages[-1]
            # A heading or a question belongs with the text that follows it.
            carried = len(last) > 1 and _leads_on(last[-1]) and size(last[-1] + piece) <= MAX_SIZE
            passages.append([last.pop()] if carried else [])
            room = MAX_SIZE - size("".join(passages[-1]))
        passages[-1].append(piece)
        room -= size(piece)
    return [joined for pieces in passages if (joined := "".join(pieces).strip())]


def _leads_on(piece: str) -> bool:
    return piece.endswith(("?\n", "？\n", ":\n", "：\n", "∶\n"))


def _pieces(text: str, level: int = 0) -> Iterator[str]:
    for piece in _BREAKS[level](text):
        if size(piece) <= MAX_SIZE:
            yield piece
        else:
            yield from _pieces(piece, level + 1)


class Heading(NamedTuple):
    """A heading in a file."""

    level: int
    """0 for the title of the whole document."""
    text: str


class Text(NamedTuple):
    """A stretch of a file's running text."""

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
