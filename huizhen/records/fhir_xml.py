"""Turns FHIR XML into the shape of FHIR JSON, so that one reader serves both."""

from xml.parsers import expat

from huizhen.documents.limits import require_at_most
from huizhen.errors import InputError
from huizhen.records.datatypes import Json
from huizhen.records.limits import MAX_VALUES, MAX_XML_DEPTH

_FHIR = "http://hl7.org/fhir"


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
