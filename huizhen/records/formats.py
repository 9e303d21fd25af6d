"""Turns the bytes of a JSON, NDJSON or XML file into FHIR documents, or says what it is instead."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeGuard
from xml.parsers import expat

import orjson

from huizhen.documents.limits import require_at_most
from huizhen.errors import InputError
from huizhen.records.datatypes import Json, as_list

MAX_VALUES = 2_500_000
"""JSON values or XML tags. A tiny value costs far more in memory than in the file."""
MAX_XML_DEPTH = 100
_TYPE_NAME = re.compile(r"[A-Z][a-z][A-Za-z]+")
_OTHER_KINDS = {
    rb"%PDF": "it is a PDF, not a FHIR record",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp": "it is an image, not a FHIR record",
    rb"\x1f\x8b": "it is compressed with gzip: unpack it first",
    rb"PK\x03\x04": "it is a zip inside a zip: unpack it first",
    rb"\xff\xfe|\xfe\xff": "it is UTF-16 text: save it as UTF-8",
}
_FHIR = "http://hl7.org/fhir"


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


def parse_xml(data: bytes) -> Json:
    require_at_most(MAX_VALUES, data.count(b"<"), "XML tags")
    builder = _Builder()
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        raise InputError(f"the XML is cut off or damaged ({error})") from error
    except (ValueError, LookupError) as error:
        raise InputError("the XML declares an encoding other than UTF-8") from error
    return builder.document


def _refuse_doctype(*_: object) -> None:
    # Entities can only be declared in a DOCTYPE, so refusing it rules them all out.
    raise InputError("it has a DOCTYPE, which FHIR XML does not allow")


class _Builder:
    def __init__(self) -> None:
        self.document: Json = {}
        self._open: list[tuple[str | None, Json]] = [(None, self.document)]
        """The elements not yet closed, each with its `value` attribute and its children."""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        require_at_most(MAX_XML_DEPTH, len(self._open), "levels of nesting")
        if len(self._open) == 1 and not tag.startswith(f"{_FHIR} "):
            raise InputError(f"it is XML, but not in the FHIR namespace {_FHIR}")
        self._open.append((attributes.get("value"), {}))

    def end(self, tag: str) -> None:
        value, children = self._open.pop()
        parent = self._open[-1][1]
        namespace, _, name = tag.rpartition(" ")
        content = value or children
        if namespace != _FHIR or name == "extension":
            return
        if name[0].isupper():  # a resource stands in for the element that wraps it
            parent.update(children, resourceType=name)
        elif content:
            _add(parent, name, content)


def _add(parent: Json, name: str, content: object) -> None:
    if name not in parent:
        parent[name] = content
    elif isinstance(parent[name], list):
        parent[name].append(content)
    else:
        parent[name] = [parent[name], content]
