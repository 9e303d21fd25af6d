"""Whose record it is."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from huizhen.errors import InputError
from huizhen.schema import Frozen
from huizhen.tools.records.datatypes import Element, Identifier, Many, Reference
from huizhen.tools.records.dates import RecordedDate, day_of, start_of
from huizhen.tools.records.entries import Entry

Sex = Literal["male", "female"]

_SEXES: dict[str, Sex] = {"male": "male", "female": "female"}
_MOST_LINKED = 50
"""More Patient resources than this are never taken for one person."""
_CHINESE = re.compile(r"[\u3400-\u9fff]+")
_NOT_A_PERSON = re.compile(r"(?!Patient/)[A-Z][A-Za-z]+/[^#]+")


class RecordPatient(Frozen):
    reference: str
    name: str | None = None
    birth_date: str | None = None
    sex: Sex | None = None
    deceased: bool = False

    def age(self, today: date) -> float | None:
        """Years, whole on each birthday. A partial birth date counts from its first day."""
        if self.birth_date is None or (born := start_of(self.birth_date).date()) > today:
            return None
        months = (today.year - born.year) * 12 + today.month - born.month
        return (months + (today.day - born.day) / 31) / 12


@dataclass(frozen=True)
class Identity:
    """A Patient resource, with what ties other resources to it."""

    patient: RecordPatient
    ids: frozenset[str]
    """Two Patient resources that share one of these are the same person."""
    addresses: frozenset[str]
    """The references that mean this patient."""


class _Name(Element):
    use: str | None = None
    text: str | None = None
    family: Many[str] = ()
    given: Many[str | None] = ()

    @property
    def written(self) -> str | None:
        given = [part for part in self.given if part]
        family_first = "".join([*self.family, *given])
        if self.text or _CHINESE.fullmatch(family_first):
            return self.text or family_first
        return " ".join([*given, *self.family]) or None


class _Link(Element):
    other: Reference = Reference()


class _Patient(Element):
    identifier: Many[Identifier] = ()
    name: Many[_Name] = ()
    gender: str = ""
    birth_date: RecordedDate | None = None
    deceased_boolean: bool = False
    deceased_date_time: str | None = None
    link: Many[_Link] = ()


def read_identity(entry: Entry) -> Identity:
    resource = _Patient.model_validate(entry.resource)
    names = sorted(resource.name, key=lambda name: name.use not in ("official", "usual", None))
    patient = RecordPatient(
        reference=entry.source,
        name=next((name.written for name in names if name.written), None),
        birth_date=resource.birth_date,
        sex=_SEXES.get(resource.gender.lower()),
        deceased=resource.deceased_boolean or bool(resource.deceased_date_time),
    )
    links = [entry.resolve(link.other.reference) for link in resource.link if link.other.reference]
    # A contained patient's id means nothing outside its container.
    has_own_id = not entry.container and (entry.full_url or entry.resource.get("id"))
    ids = {*links, *(entry.addresses if has_own_id else [f"{patient.name} {patient.birth_date}"])}
    addresses = {*ids, *entry.addresses, *(one.patient_address for one in resource.identifier)}
    return Identity(patient, frozenset(ids), frozenset(addresses))


def bare_identity(entry: Entry) -> Identity:
    addresses = frozenset(entry.addresses)
    return Identity(RecordPatient(reference=entry.source), addresses, addresses)


def subject_of(entry: Entry) -> str | None:
    """The address of whom or what a resource is about."""
    subject = entry.resource.get("subject") or entry.resource.get("patient")
    if not isinstance(subject, dict):
        return None
    if reference := subject.get("reference"):
        return entry.resolve(str(reference).strip())
    identifier = Reference.model_validate(subject).identifier
    return identifier.patient_address if identifier else None


def is_person(subject: str) -> bool:
    """False for a device, a place or a group."""
    return not _NOT_A_PERSON.fullmatch(subject)


def only_patient(identities: Sequence[Identity], subjects: Iterable[str]) -> RecordPatient | None:
    """The one person whom all these describe, and an error if there are several."""
    known = {_key(address) for identity in identities for address in identity.addresses}
    strangers = {_key(subject) for subject in subjects} - known
    if len(strangers) + bool(identities) > 1 or not _are_one_person(identities):
        raise InputError("several patients are mixed together: give one patient's record at a time")
    patients = [identity.patient for identity in identities]
    fullest = max(patients, key=lambda one: (bool(one.birth_date), bool(one.name)), default=None)
    deceased = any(patient.deceased for patient in patients)
    return fullest and fullest.model_copy(update={"deceased": deceased})


def _key(address: str) -> str:
    """Exports refer to one patient both as `urn:uuid:X` and as `Patient/X`."""
    return address.removeprefix("urn:uuid:").removeprefix("Patient/")


def _are_one_person(identities: Sequence[Identity]) -> bool:
    apart = [{_key(name) for name in ids} for ids in {identity.ids for identity in identities}]
    if len(apart) > _MOST_LINKED or _disagree([identity.patient for identity in identities]):
        return False
    joined = apart.pop() if apart else set()
    while linked := [ids for ids in apart if ids & joined]:
        apart = [ids for ids in apart if not ids & joined]
        joined = joined.union(*linked)
    return not apart


def _disagree(patients: Sequence[RecordPatient]) -> bool:
    """Two servers can each have a Patient/1. Names change, so birth dates decide if they can."""
    births = {day_of(patient.birth_date) for patient in patients if patient.birth_date}
    fullest = max(births, key=len, default="")
    if not all(fullest.startswith(born) for born in births):
        return True
    named = [patient for patient in patients if patient.name]
    return len({one.name for one in named}) > 1 and not all(one.birth_date for one in named)
