"""Turns the bytes of a JSON, NDJSON or XML file into FHIR documents, or says what it is instead."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeGuard

import orjson

from huizhen.documents.limits import require_at_most
from huizhen.errors import InputError
from huizhen.records.datatypes import Json, as_list
from huizhen.records.fhir_xml import parse_xml
from huizhen.records.limits import MAX_VALUES

_TYPE_NAME = re.compile(r"[A-Z][a-z][A-Za-z]+")
_OTHER_KINDS = {
    rb"%PDF": "it is a PDF, not a FHIR record",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp": "it is an image, not a FHIR record",
    rb"\x1f\x8b": "it is compressed with gzip: unpack it first",
    rb"PK\x03\x04": "it is a zip inside a zip: unpack it first",
    rb"\xff\xfe|\xfe\xff": "it is UTF-16 text: save it as UTF-8",
}


def is_resource(value: object) -> TypeGuard[Json]:
    """A mistyped type must count as damage, or it would pass for a type that no tool needs."""
    kind = value.get("resourceType") if isinstance(value, dict) else None
    return isinstance(kind, str) and _TYPE_NAME.fullmatch(kind) is not None


def parse_documents(data: bytes) -> Iterable[object]:
    """The top-level values. At least one is a resource, and a damaged NDJSON line is None."""
    for signature, problem in _OTHER_KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(problem)
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if not data:
        raise InputError("it is empty")
    if data.startswith(b"<"):
        documents: list[object] = [parse_xml(data)]
    elif data.startswith((b"{", b"[")):
        require_at_most(MAX_VALUES, sum(data.count(mark) for mark in b"{[,"), "JSON values")
        try:
            documents = as_list(orjson.loads(data))
        except orjson.JSONDecodeError as error:
            # Two lines are tried, since the first may be the damaged one.
            if any(is_resource(line) for line in islice(_parse_lines(data), 2)):
                return _parse_lines(data)
            raise InputError(_json_problem(error)) from error
    else:
        raise InputError("it is not a FHIR record in JSON, NDJSON, XML or a zip of those")
    if not any(is_resource(document) for document in documents):
        raise InputError("it is not a FHIR record: it has no resourceType")
    return documents


def _parse_lines(data: bytes) -> Iterator[object]:
    for line in io.BytesIO(data):
        if line.isspace():
            continue
        try:
            # Files joined end to end keep their byte-order marks.
            yield orjson.loads(line.removeprefix(codecs.BOM_UTF8))
        except orjson.JSONDecodeError:
            yield None


def _json_problem(error: orjson.JSONDecodeError) -> str:
    if "UTF-8" in error.msg:
        return "it is cut off or is not UTF-8 text: export it again as UTF-8"
    if "depth" in error.msg:
        return "the JSON is nested too deeply"
    return f"the JSON is cut off or damaged at line {error.lineno}, column {error.colno}"
