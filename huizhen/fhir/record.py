"""Gathers one patient's record into a Bundle that says what it lacks."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from uuid import uuid4

import orjson

from huizhen.errors import InputError
from huizhen.fhir import limits
from huizhen.fhir.connection import Call
from huizhen.fhir.limits import SEARCHED_TYPES, BudgetError
from huizhen.fhir.patients import Patient, read_patient
from huizhen.fhir.search import Search
from huizhen.fhir.transport import ReplyError
from huizhen.fhir.validation import validate
from huizhen.records.datatypes import Json

OBSERVATION_CATEGORIES = (
    "laboratory",
    "vital-signs",
    "social-history",
    "survey",
    "exam",
    "imaging",
    "procedure",
    "therapy",
    "activity",
)
"""FHIR's observation-category codes, for a server that will not search without one."""

_MEDICATION = re.compile(r"Medication/([A-Za-z0-9][A-Za-z0-9.-]{0,199})")
_MEDICATIONS_AT_ONCE = 4


@dataclass
class _Results:
    """The resources of one type that were read, and the reasons why some may be missing."""

    kind: str
    resources: list[Json] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)

    @property
    def issues(self) -> list[Json]:
        extent = "only partly read" if self.resources else "not read"
        return [
            {
                "severity": "warning",
                "code": "incomplete",
                "diagnostics": f"{self.kind} records were {extent}: {gap}.",
                "expression": [self.kind],
            }
            for gap in dict.fromkeys(self.gaps)
        ]


def fetch_record(call: Call, patient_id: str) -> bytes:
    patient, resource = read_patient(call, patient_id)
    merged = ["the FHIR server has replaced this patient with another, whose record may be newer"]
    parts = [_Results("Patient", [resource], merged if patient.is_replaced else [])]
    with ThreadPoolExecutor(len(SEARCHED_TYPES)) as pool:
        for found in pool.map(partial(_read_with_medications, call, patient), SEARCHED_TYPES):
            parts += found
    return _bundle(call, parts)


def _read_with_medications(call: Call, patient: Patient, kind: str) -> list[_Results]:
    part = _read_kind(call, patient, kind)
    return [part, _read_medications(call, part)]


def _read_kind(call: Call, patient: Patient, kind: str) -> _Results:
    search = Search(call, kind, [("patient", patient.reference)])
    found, gaps = list(search), search.gaps
    if kind == "Observation" and search.rejected and not found:
        found, gaps = _by_category(call, patient)
    own = [resource for resource in found if patient.owns(resource, call)]
    if others := len(found) - len(own):
        gaps.append(f"{others} that did not name this patient had to be left out")
    return _Results(kind, own, gaps)


def _by_category(call: Call, patient: Patient) -> tuple[list[Json], list[str]]:
    found: list[Json] = []
    gaps = ["the FHIR server searches only by category, so any in no standard category are missing"]
    for category in OBSERVATION_CATEGORIES:
        search = Search(
            call, "Observation", [("patient", patient.reference), ("category", category)]
        )
        found += search
        gaps += [f"for the category {category}, {gap}" for gap in search.gaps]
    return found, gaps


def _read_medications(call: Call, uses: _Results) -> _Results:
    """Read one by one, which every server can do, unlike `_include`."""
    references = list(dict.fromkeys(filter(None, map(_medication_of, uses.resources))))
    part = _Results("Medication")

    def read(reference: str) -> Json | None:
        if not (match := _MEDICATION.fullmatch(call.local(reference))):
            part.gaps.append("a medicine is described outside the FHIR server")
            return None
        try:
            return call.read("Medication", match[1])
        except (ReplyError, BudgetError) as error:
            part.gaps.append(str(error))
            return None

    with ThreadPoolExecutor(_MEDICATIONS_AT_ONCE) as pool:
        part.resources += filter(None, pool.map(read, references[: limits.MAX_MEDICATIONS]))
    if len(references) > limits.MAX_MEDICATIONS:
        part.gaps.append(f"there are more than the limit of {limits.MAX_MEDICATIONS}")
    return part


def _medication_of(use: Json) -> str | None:
    """None if the medicine is named in the resource itself."""
    match use.get("medicationReference"):
        case {"reference": str(reference)} if not reference.startswith("#"):
            return reference
    return None


def _bundle(call: Call, parts: list[_Results]) -> bytes:
    resources = [resource for part in parts for resource in part.resources]
    if issues := {one["diagnostics"]: one for part in parts for one in part.issues}:
        outcome = {"resourceType": "OperationOutcome", "issue": list(issues.values())}
        resources.append(validate(outcome))
    by_url = {_full_url(call, resource): resource for resource in resources}
    entries = [{"fullUrl": url, "resource": resource} for url, resource in by_url.items()]
    try:
        return orjson.dumps({"resourceType": "Bundle", "type": "collection", "entry": entries})
    except orjson.JSONEncodeError:
        raise InputError("the FHIR server sent a resource that is nested too deeply") from None


def _full_url(call: Call, resource: Json) -> str:
    id = resource.get("id")
    return f"{call.base}{resource['resourceType']}/{id}" if id else uuid4().urn
