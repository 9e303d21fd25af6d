"""The file of cases: vignettes, and questions about a record."""

import re
from difflib import get_close_matches
from hashlib import sha256
from pathlib import Path
from typing import Annotated, TypeVar

import orjson
from pydantic import BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import BUILT_IN
from huizhen.documents.files import File, decode
from huizhen.errors import InputError
from huizhen.records import read_record
from huizhen.schema import Frozen
from huizhen.state.inbox import MESSAGE_CHARACTERS

SHIPPED = BUILT_IN / "cases" / "cases.jsonl"
MOST_MEGABYTES = 20

T = TypeVar("T")
OneOrMore = Annotated[
    list[T], Field(min_length=1), BeforeValidator(lambda v: v if isinstance(v, list) else [v])
]
Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MESSAGE_CHARACTERS)
]
Level = Annotated[Urgency, BeforeValidator(lambda v: "_".join(re.findall(r"\w+", str(v).lower())))]
"""Also as people type it: "Self-care"."""


class _Row(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Words
    text: Words


class Vignette(_Row):
    """A patient's story, with its right urgency and perhaps its diagnosis."""

    gold: OneOrMore[Level]
    """Every level that counts as right."""
    diagnosis: OneOrMore[Words] | None = None
    """Names for the one right diagnosis."""
    opening: Words | None = None


class RecordQuestion(_Row):
    """A question about a health record, with its right answer."""

    record: Path
    answer: OneOrMore[OneOrMore[Words]]
    """The answer must hold each of these. An inner list gives ways to say one of them."""
    wrong: OneOrMore[Words] | None = None
    """It must hold none of these."""


Case = Vignette | RecordQuestion


def read_cases(file: Path) -> list[Case]:
    """Checks every row and every record, so that no mistake shows an hour into a run."""
    data = _bytes(file)
    try:
        lines = decode(data).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    except InputError as error:
        raise InputError(f"{file}: {error}") from error
    cases: dict[str, Case] = {}
    checked: set[Path] = set()
    folder = file.parent.resolve()
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            case = _parse(line, folder)
            if case.id in cases:
                raise InputError(f"the id {case.id!r} is used twice")
            if isinstance(case, RecordQuestion) and case.record not in checked:
                _check_record(case.record)
                checked.add(case.record)
        except InputError as error:
            raise InputError(f"{file}, line {number}: {error}") from error
        cases[case.id] = case
    if not cases:
        raise InputError(f"{file} holds no cases")
    return list(cases.values())


def _parse(line: str, folder: Path) -> Case:
    try:
        row = orjson.loads(line)
    except orjson.JSONDecodeError as error:
        raise InputError(f"not JSON ({error.msg}): write one whole object a line") from error
    if not isinstance(row, dict):
        raise InputError("not a JSON object: write one whole object a line")
    given = {key: value for key, value in row.items() if value not in (None, "", [])}
    shape = RecordQuestion if given.keys() & {"record", "answer"} else Vignette
    # Other fields are a data set's own notes, unless one looks like a slip for a missing one.
    for key in given.keys() - shape.model_fields.keys():
        if meant := get_close_matches(key.lower(), shape.model_fields.keys() - row, cutoff=0.85):
            raise InputError(f"there is no field {key!r}: is it {meant[0]!r}?")
    try:
        case = shape.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{first['loc'][0]}: {first['msg']}") from error
    if isinstance(case, RecordQuestion):
        return case.changed(record=folder / case.record)
    return case


def _check_record(path: Path) -> None:
    data = _bytes(path)
    read_record(File(sha256(data).hexdigest(), path.name, lambda: data))


def _bytes(path: Path) -> bytes:
    limit = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{path}: no file can have this name") from error
    if len(data) > limit:
        raise InputError(f"{path}: it is larger than {MOST_MEGABYTES} MB")
    return data
