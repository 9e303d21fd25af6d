"""Collects what the tools need from one file, and lets the rest go."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field, replace
from datetime import datetime

from pydantic import AliasPath, Field, ValidationError

from huizhen.documents.files import UnreadFile
from huizhen.documents.limits import is_zip, require_size, unzip
from huizhen.errors import InputError
from huizhen.records.datatypes import Element, Many
from huizhen.records.formats import parse_documents
from huizhen.records.items import EVENT_KINDS, Event, read_event
from huizhen.records.medicines import USE_TYPES, MedicineUse, read_medication_name, read_use
from huizhen.records.patients import (
    Identity,
    bare_identity,
    has_another_focus,
    is_person,
    read_identity,
    subject_of,
)
from huizhen.records.problems import PROBLEM_TYPES, Problem, read_problem
from huizhen.records.readings import Reading, read_observation
from huizhen.records.resources import Outcome, Resource, ResourceFinder, address_of
from huizhen.text.dates import RecordedDate, start_of

RecordItem = Reading | MedicineUse | Problem | Event

_READERS: dict[str, Callable[[Resource], RecordItem | None]] = {
    "Observation": read_observation,
    **dict.fromkeys(USE_TYPES, read_use),
    **dict.fromkeys(PROBLEM_TYPES, read_problem),
    **dict.fromkeys(EVENT_KINDS, read_event),
}


@dataclass(frozen=True, slots=True)
class Version:
    """One copy of a resource. A history, or two exports made months apart, can hold several."""

    source: str
    updated: datetime
    subject: str | None
    item: RecordItem | None
    """None for a withdrawn resource, which still replaces its earlier copies."""


@dataclass
class FileContents:
    """One file, with its references still open, since they may lead into another file."""

    identities: list[Identity] = field(default_factory=list)
    subjects: set[str] = field(default_factory=set)
    versions: list[Version] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    medication_names: dict[str, str] = field(default_factory=dict)
    types: set[str] = field(default_factory=set)
    skipped: list[str] = field(default_factory=list)
    """For each damaged resource, which it is and what is wrong."""
    unread: list[UnreadFile] = field(default_factory=list)
    has_more_pages: bool = False
    withheld: list[str] = field(default_factory=list)
    not_theirs: int = 0
    size: int = 0
    """In bytes, unpacked."""

    def only(self, addresses: Set[str]) -> "FileContents":
        """One patient's part. An entry that names nobody is theirs only if nobody else is here."""
        identities = [one for one in self.identities if one.addresses <= addresses]
        subjects = self.subjects & addresses
        alone = len(identities) == len(self.identities) and subjects == self.subjects
        versions = [one for one in self.versions if alone or one.subject in subjects]
        return replace(
            self,
            identities=identities,
            subjects=subjects,
            versions=versions,
            not_theirs=self.not_theirs + len(self.versions) - len(versions),
        )


def parse_contents(data: bytes) -> FileContents:
    require_size(len(data))
    contents = FileContents(size=len(data))
    finder = ResourceFinder()
    for document in _zipped_documents(data, contents) if is_zip(data) else parse_documents(data):
        for resource in finder.find(document):
            if resource:
                _collect(resource, contents)
            else:
                contents.skipped.append(f"resource {finder.count}: not a complete FHIR resource")
    if not contents.types:
        first = "".join(f" ({file.name}: {file.reason})" for file in contents.unread[:1])
        raise InputError(f"the zip holds no FHIR record{first}")
    if contents.types - {"Bundle"} == {"OperationOutcome"}:
        raise InputError("it holds a server's error message (OperationOutcome), not a record")
    return contents


def _zipped_documents(data: bytes, contents: FileContents) -> Iterable[object]:
    for name, member in unzip(data):
        contents.size += len(member)
        try:
            yield from parse_documents(member)
        except InputError as error:
            contents.unread.append(UnreadFile(name=name, reason=str(error)))


class _Updated(Element):
    at: RecordedDate | None = Field(None, validation_alias=AliasPath("meta", "lastUpdated"))


class _Link(Element):
    relation: str = ""


class _Bundle(Element):
    link: Many[_Link] = ()


def _collect(resource: Resource, contents: FileContents) -> None:
    contents.types.add(resource.type)
    try:
        _read(resource, contents)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        problem = first["msg"].removeprefix("Value error, ")
        contents.skipped.append(f"{resource.source}: {where}: {problem}")
        if resource.type == "Patient":  # unreadable, but still somebody
            contents.identities.append(bare_identity(resource))


def _read(resource: Resource, contents: FileContents) -> None:
    if subject := subject_of(resource):
        if not is_person(subject):
            return
        contents.subjects.add(subject)
    if resource.type == "Observation" and has_another_focus(resource):
        contents.not_theirs += 1
    elif read := _READERS.get(resource.type):
        updated = start_of(_Updated.model_validate((resource.container or resource).json).at)
        item = None if resource.is_void else read(resource)
        contents.versions.append(Version(resource.source, updated, subject, item))
        if resource.full_url:
            contents.sources[address_of(resource.full_url)] = resource.source
    elif resource.type == "Medication" and (name := read_medication_name(resource)):
        contents.medication_names.update(dict.fromkeys(resource.addresses, name))
    elif resource.type == "Patient":
        contents.identities.append(read_identity(resource))
    elif resource.type == "OperationOutcome":
        contents.withheld += Outcome.model_validate(resource.json).withheld
    elif resource.type == "Bundle":
        links = _Bundle.model_validate(resource.json).link
        contents.has_more_pages |= any(link.relation == "next" for link in links)
