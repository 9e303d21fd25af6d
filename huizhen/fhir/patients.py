"""Finds a patient, and tells which resources are theirs."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

from pydantic import ValidationError

from huizhen.clinical.facts import Sex
from huizhen.errors import InputError
from huizhen.fhir.connection import Call
from huizhen.fhir.search import Parameters, Search, escape
from huizhen.fhir.transport import ReplyError, parse
from huizhen.records.datatypes import Element, Identifier, Json, Many, Reference, as_list
from huizhen.records.patients import read_identity
from huizhen.records.resources import Resource
from huizhen.schema import Frozen
from huizhen.text.folding import HAN, fold, normalize

MAX_FOUND = 20
MAX_QUERY = 200

_ID = re.compile(r"(?!\.+$)[A-Za-z0-9.-]{1,64}")
_CHINESE_NAME = re.compile(rf"[{HAN}]{{2,4}}")


class FoundPatient(Frozen):
    id: str
    name: str | None
    sex: Sex | None
    birth_date: str | None
    identifiers: tuple[Identifier, ...]


class _Name(Element):
    text: str = ""
    family: str = ""
    given: Many[str | None] = ()


class _Link(Element):
    type: str = ""


class Patient(Element):
    id: str
    identifier: Many[Identifier] = ()
    name: Many[_Name] = ()
    link: Many[_Link] = ()

    @property
    def reference(self) -> str:
        """Searches use this too, since some servers match nothing to a bare id."""
        return f"Patient/{self.id}"

    @property
    def is_replaced(self) -> bool:
        return any(link.type == "replaced-by" for link in self.link)

    def owns(self, resource: Json, call: Call) -> bool:
        """It is about this patient, and holds nothing about anyone else."""
        inner = [part for part in as_list(resource.get("contained")) if isinstance(part, dict)]
        if any(part.get("resourceType") == "Patient" for part in inner):
            return False
        subjects = [_subject(resource), *filter(None, map(_subject, inner))]
        return all(self._is(subject, call) for subject in subjects)

    def _is(self, subject: object, call: Call) -> bool:
        try:
            target = Reference.model_validate(subject)
        except ValidationError:
            return False
        if target.reference:
            return call.local(target.reference) == self.reference
        return target.identifier in [one for one in self.identifier if one.system and one.value]


def _subject(resource: Json) -> object:
    return resource.get("subject") or resource.get("patient")


def check_patient_id(id: str) -> None:
    if not _ID.fullmatch(id):
        raise InputError("a FHIR patient id is 1 to 64 letters, digits, hyphens and dots")


def read_patient(call: Call, id: str) -> tuple[Patient, Json]:
    check_patient_id(id)
    try:
        resource = call.read("Patient", id)
    except ReplyError as error:
        if error.status in (404, 410):
            raise InputError("the FHIR server has no patient with this id") from None
        raise
    return parse(Patient, resource), resource


@dataclass(frozen=True)
class _Criteria:
    """One way to search for a query. `fits` repeats the search, which the server may ignore."""

    parameters: Parameters
    fits: Callable[[Patient], bool]


def find_patients(call: Call, query: str) -> list[FoundPatient]:
    query = " ".join(normalize(query).split())
    if not (0 < len(query) <= MAX_QUERY and query.isprintable()):
        raise InputError(f"give a name, an identifier or an id, of 1 to {MAX_QUERY} characters")
    options = list(_criteria_for(query))
    searches = [Search(call, "Patient", criteria.parameters) for criteria in options]
    with ThreadPoolExecutor(len(options)) as pool:
        results = pool.map(lambda *pair: list(islice(_found(*pair), MAX_FOUND)), searches, options)
        found = {patient.id: patient for result in results for patient in result}
    if not found and (gaps := [gap for search in searches for gap in search.gaps]):
        raise InputError(f"nobody was found, but the search was incomplete: {gaps[0]}")
    return list(found.values())[:MAX_FOUND]


def _found(search: Search, criteria: _Criteria) -> Iterator[FoundPatient]:
    for resource in search:
        try:
            patient = Patient.model_validate(resource)
            if criteria.fits(patient):
                person = read_identity(Resource(resource, patient.reference)).patient
                yield FoundPatient(
                    id=patient.id,
                    name=person.name,
                    sex=person.sex,
                    birth_date=person.birth_date,
                    identifiers=patient.identifier,
                )
        except ValidationError:
            search.gaps.append("the FHIR server sent a damaged Patient")


def _criteria_for(query: str) -> Iterator[_Criteria]:
    """The most exact first."""
    if "|" in query:
        system, _, value = query.partition("|")
        yield _by_identifier(system.strip(), value.strip())
        return
    if _ID.fullmatch(query):
        yield _Criteria([("_id", query)], lambda patient: patient.id == query)
    yield _by_identifier("", query)
    words = query.replace(",", " ").split()
    if _CHINESE_NAME.fullmatch(name := "".join(words)):
        # It may be stored whole, or as a family name of one or two characters and a given name.
        splits = [[name[:length], name[length:]] for length in (1, 2) if name[length:]]
        yield from map(_by_name, [[name], *splits])
    elif words:
        yield _by_name(words)


def _by_identifier(system: str, value: str) -> _Criteria:
    if not value:
        raise InputError("give the identifier's value after the |")

    def fits(patient: Patient) -> bool:
        return any(
            one.value.casefold() == value.casefold() and system in ("", one.system)
            for one in patient.identifier
        )

    token = f"{escape(system)}|{escape(value)}" if system else escape(value)
    return _Criteria([("identifier", token)], fits)


def _by_name(words: list[str]) -> _Criteria:
    def fits(patient: Patient) -> bool:
        names = [f"{n.text} {n.family}{' '.join(filter(None, n.given))}" for n in patient.name]
        written = fold(" ".join(names))
        return all(fold(word) in written for word in words)

    return _Criteria([("name", escape(word)) for word in words], fits)
