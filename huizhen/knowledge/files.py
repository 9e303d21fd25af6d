"""Reads a file of any supported kind into named lists of passages."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from huizhen.documents.files import decode
from huizhen.documents.passages import Passage
from huizhen.errors import InputError
from huizhen.knowledge.formats import read_html, read_markdown, read_pdf, read_plain_text, read_word
from huizhen.knowledge.passages import Block, Heading, Text, tidy, to_passages

MAX_BYTES = 200_000_000
MAX_MARKUP_BYTES = 20_000_000
_MAX_PAGES_NAMED = 10


@dataclass
class Contents:
    """The documents that one file holds."""

    documents: dict[str, list[Passage]] = field(default_factory=dict)
    """By name."""
    problems: list[str] = field(default_factory=list)
    """The parts that could not be read."""
    notes: list[str] = field(default_factory=list)
    """What may have been missed."""


class _Row(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str | None = Field(None, max_length=200)
    title: str | None = None
    text: str


def is_readable(path: Path) -> bool:
    return path.suffix.lower() in _READERS


def printable(path: Path | str) -> str:
    """A file's name need not be valid UTF-8."""
    return os.fsencode(path).decode(errors="backslashreplace")


def read_file(path: Path) -> Contents:
    try:
        size = path.stat().st_size
        if path.is_dir():
            raise InputError(f"the folder has no file of these kinds: {', '.join(_READERS)}")
        if not is_readable(path) or not path.is_file():
            raise InputError(f"this kind of file cannot be read: use {', '.join(_READERS)}")
        reader = _READERS[path.suffix.lower()]
        limit = MAX_MARKUP_BYTES if reader in (_html, _markdown) else MAX_BYTES
        if size > limit:
            raise InputError(f"it is over the limit of {limit // 1_000_000} MB: split it")
        contents = reader(path.read_bytes(), printable(path.name))
    except OSError as error:
        raise InputError(error.strerror) from error
    if not contents.documents and not contents.problems:
        raise InputError("it holds no text")
    return contents


def _whole(blocks: Iterable[Block], name: str) -> Contents:
    passages = to_passages(blocks, untitled=Path(name).stem.replace("_", " "))
    return Contents({name: passages} if passages else {})


def _decoding(read: Callable[[str], Iterable[Block]]) -> Callable[[bytes, str], Contents]:
    return lambda data, name: _whole(read(decode(data)), name)


def _pdf(data: bytes, name: str) -> Contents:
    pages = read_pdf(data)
    contents = _whole(pages, name)
    if not contents.documents:
        raise InputError("it holds no text: a scan needs text recognition (OCR) first")
    blank = [str(page.page) for page in pages if not page.text.strip()]
    if blank:
        named = ", ".join(blank[:_MAX_PAGES_NAMED]) + ("…" if blank[_MAX_PAGES_NAMED:] else "")
        contents.notes.append(f"no text on page {named}: scanned pages are not read")
    return contents


def _json_lines(data: bytes, name: str) -> Contents:
    """Rows with no id make one document together, under the file's name."""
    contents = Contents()
    for number, line in enumerate(StringIO(decode(data), newline=None), 1):
        if line.strip():
            try:
                _add_row(contents.documents, line, name)
            except InputError as error:
                contents.problems.append(f"line {number}: {error}")
    return contents


def _add_row(documents: dict[str, list[Passage]], line: str, file_name: str) -> None:
    try:
        row = _Row.model_validate_json(line.lstrip("\ufeff"))
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise InputError("it is not one whole JSON object") from error
        raise InputError(f"{first['loc'][0]}: {first['msg']}") from error
    name = tidy(row.id or "")
    if name in documents:
        raise InputError(f"the id {name!r} is on an earlier line too")
    passages = to_passages([Heading(0, row.title or ""), Text(row.text)], name or file_name)
    if not passages:
        raise InputError("its text is empty")
    documents.setdefault(name or file_name, []).extend(passages)


_markdown, _html = _decoding(read_markdown), _decoding(read_html)
_READERS: dict[str, Callable[[bytes, str], Contents]] = {
    ".txt": _decoding(read_plain_text),
    ".md": _markdown,
    ".markdown": _markdown,
    ".html": _html,
    ".htm": _html,
    ".pdf": _pdf,
    ".docx": lambda data, name: _whole(read_word(data), name),
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
}
