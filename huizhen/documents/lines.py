"""Reads a file of JSON Lines into typed rows."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from huizhen.content.loader import Known
from huizhen.errors import InputError

Row = TypeVar("Row", bound=BaseModel)


def read_json_lines(file: Path, shape: type[Row], known: Known | None = None) -> Iterator[Row]:
    """A mistake is named with its line. Empty lines are passed over."""
    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text: save it as UTF-8") from error
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield shape.model_validate_json(line, context=known)
        except ValidationError as error:
            first = error.errors()[0]
            problem = ": ".join([*map(str, first["loc"][:1]), first["msg"]])
            raise InputError(f"{file}, line {number}: {problem}") from error
