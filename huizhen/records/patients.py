"""The patients that a record describes, and which resources are about each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from pydantic import computed_field

from huizhen.clinical.facts import Sex
from huizhen.errors import InputError
from huizhen.records.datatypes import Element, Identifier, Many, Reference
from huizhen.records.resources import Resource, address_of
from huizhen.schema import Frozen
from huizhen.text.dates import RecordedDate, day_of, start_of

_SEXES: dict[str, Sex] = {"male": "male", "female": "female"}
_FAMILY_FIRST = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
"""Chinese, Japanese and Korean script."""
_PART_OF_THEIR_CARE = ("Condition/", "Procedure/", "Encounter/", "Observation/", "Medication")
_NOT_A_PERSON = re.compile(r"[A-Z][A-Za-z]+/[^#]+")


class RecordPatient(Frozen):
    reference: str
    name: str | None = None
    birth_date: str | None = None
    sex: Sex | None = None
    deceased: bool = False

    @computed_field  # type: ignore[prop-decorator]
    @property
    def id(self) -> str:
        return _key(self.reference)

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
    """The references that mean this patient, without `Patient/` or `urn:uuid:`."""


class _Name(Element):
    use: str | None = None
    text: str | None = None
    family: Many[str] = ()
    given: Many[str | None] = ()

    @property
    def written(self) -> str | None:
        given = [part for part in self.given if part]
        family_first = "".join([*self.family, *given])
        if self.text or _FAMILY_FIRST.fullmatch(family_first):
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


def read_identity(resource: Resource) -> Identity:
    details = _Patient.model_validate(resource.json)
    names = sorted(details.name, key=lambda name: name.use not in ("official", "usual", None))
    patient = RecordPatient(
        reference=resource.source,
        name=next((name.written for name in names if name.written), None),
        birth_date=details.birth_date,
        sex=_SEXES.get(details.gender.lower()),
        deceased=details.deceased_boolean or bool(details.deceased_date_time),
    )
    links = [
        resource.resolve(link.other.reference) for link in details.link if link.other.reference
    ]
    # A contained patient's id means nothing outside its container.
    has_own_id = not resource.container and (resource.full_url or resource.json.get("id"))
    ids = {
        *links,
        *(resource.addresses if has_own_id else [f"{patient.name} {patient.birth_date}"]),
    }
    addresses = {*ids, *resource.addresses, *(one.patient_address for one in details.identifier)}
    return Identity(patient, frozenset(map(_key, ids)), frozenset(map(_key, addresses)))


def bare_identity(resource: Resource) -> Identity:
    addresses = frozenset(map(_key, resource.addresses))
    return Identity(RecordPatient(reference=resource.source), addresses, addresses)


def subject_of(resource: Resource) -> str | None:
    """Whom or what a resource is about. A contained one is about its container's subject."""
    subject = resource.json.get("subject") or resource.json.get("patient")
    if not isinstance(subject, dict):
        return subject_of(resource.container) if resource.container else None
    if reference := subject.get("reference"):
        return _key(resource.resolve(str(reference).strip()))
    identifier = Reference.model_validate(subject).identifier
    return identifier.patient_address if identifier else None


class _Focused(Element):
    focus: Many[Reference] = ()


def has_another_focus(resource: Resource) -> bool:
    """It is filed under the patient, but measures a baby, a donor, a relative or a device."""
    addresses = (
        resource.resolve(one.reference or "")
        for one in _Focused.model_validate(resource.json).focus
    )
    return any(
        _key(address) != subject_of(resource) and not address.startswith(_PART_OF_THEIR_CARE)
        for address in addresses
    )


def is_person(subject: str) -> bool:
    """False for a device, a place or a group."""
    return not _NOT_A_PERSON.fullmatch(subject)


def only_patient(identities: Sequence[Identity], subjects: Iterable[str]) -> RecordPatient | None:
    """The one person whom all these describe, and an error if there are several."""
    people = everyone(identities, subjects)
    if len(people) > 1 or _disagree([identity.patient for identity in identities]):
        raise InputError("several patients are mixed together: give one patient's record at a time")
    return people[0] if identities else None


def everyone(identities: Sequence[Identity], subjects: Iterable[str]) -> list[RecordPatient]:
    """Those described, then those only referred to."""
    known = {address for identity in identities for address in identity.addresses}
    strangers = [
        RecordPatient(reference=subject if "?" in subject else f"Patient/{subject}")
        for subject in sorted(set(subjects) - known)
    ]
    return [*map(_fullest, _people(identities)), *strangers]


def addresses_of(patient: str, identities: Sequence[Identity]) -> set[str]:
    """Every way in which entries may refer to the patient with this id."""
    wanted = _key(address_of(patient))
    people = [
        {address for identity in person for address in identity.addresses}
        for person in _people(identities)
    ]
    return next((addresses for addresses in people if wanted in addresses), {wanted})


def _fullest(person: Sequence[Identity]) -> RecordPatient:
    patients = [identity.patient for identity in person]
    fullest = max(patients, key=lambda one: (bool(one.birth_date), bool(one.name)))
    return fullest.changed(deceased=any(one.deceased for one in patients))


def _key(address: str) -> str:
    """Exports refer to one patient both as `urn:uuid:X` and as `Patient/X`."""
    return address.removeprefix("urn:uuid:").removeprefix("Patient/")


def _people(identities: Sequence[Identity]) -> list[list[Identity]]:
    """Groups the Patient resources that share an id, directly or through others."""
    holders: dict[str, list[int]] = {}
    for index, identity in enumerate(identities):
        for name in identity.ids:
            holders.setdefault(name, []).append(index)
    people, placed = [], set[int]()
    for start in range(len(identities)):
        person, queue = [], [start]
        while queue:
            if (index := queue.pop()) not in placed:
                placed.add(index)
                person.append(identities[index])
                queue += [other for name in person[-1].ids for other in holders.pop(name, ())]
        people.append(person)
    return [person for person in people if person]


def _disagree(patients: Sequence[RecordPatient]) -> bool:
    """Two servers can each have a Patient/1. Names change, so birth dates decide if they can."""
    births = {day_of(patient.birth_date) for patient in patients if patient.birth_date}
    fullest = max(births, key=len, default="")
    if not all(fullest.startswith(born) for born in births):
        return True
    named = [patient for patient in patients if patient.name]
    return len({one.name for one in named}) > 1 and not all(one.birth_date for one in named)
