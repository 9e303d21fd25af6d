"""Builds small synthetic FHIR R4 records."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from huizhen.documents.files import File

Json = dict[str, Any]

PATIENT_ID = "sample"
SUBJECT = {"reference": f"Patient/{PATIENT_ID}"}


def sample_bundle() -> Json:
    """A 58-year-old man with diabetes, on metformin, who stopped gliclazide."""
    day = "2026-11-03T08:30:00+08:00"
    return bundle(
        patient(),
        observation("hba1c-old", "4548-4", "Hemoglobin A1c", 8.4, "%", "2026-05-12"),
        observation("hba1c", "4548-4", "Hemoglobin A1c", 7.9, "%", day),
        observation("glucose", "1558-6", "Fasting glucose", 8.2, "mmol/L", day),
        observation("creatinine", "14682-9", "Creatinine", 88, "umol/L", day),
        blood_pressure("pressure", 142, 88, day),
        prescription("metformin", "Metformin 500 mg tablet", "active"),
        prescription("gliclazide", "Gliclazide 80 mg tablet", "stopped"),
    )


def bundle(*resources: Json, **fields: Any) -> Json:
    entries = [{"resource": resource} for resource in resources]
    return {"resourceType": "Bundle", "type": "collection", "entry": entries} | fields


def patient(id: str = PATIENT_ID, **fields: Any) -> Json:
    return {
        "resourceType": "Patient",
        "id": id,
        "name": [{"family": "Chen", "given": ["Wei"]}],
        "gender": "male",
        "birthDate": f"{datetime.now(UTC).year - 58}-01-01",
    } | fields


def concept(loinc: str | None, text: str) -> Json:
    return {
        "text": text,
        "coding": [{"system": "http://loinc.org", "code": loinc}] if loinc else [],
    }


def observation(
    id: str,
    loinc: str | None,
    text: str,
    value: float | None = None,
    unit: str | None = None,
    date: str | None = None,
    **fields: Any,
) -> Json:
    resource = {
        "resourceType": "Observation",
        "id": id,
        "status": "final",
        "subject": dict(SUBJECT),
        "code": concept(loinc, text),
        "effectiveDateTime": date,
        "valueQuantity": None if value is None else {"value": value, "unit": unit},
    }
    return _without_none(resource | fields)


def blood_pressure(id: str, systolic: float, diastolic: float, date: str) -> Json:
    parts = [("8480-6", "Systolic", systolic), ("8462-4", "Diastolic", diastolic)]
    components = [
        {"code": concept(loinc, text), "valueQuantity": {"value": value, "unit": "mm[Hg]"}}
        for loinc, text, value in parts
    ]
    return observation(id, "85354-9", "Blood pressure", date=date, component=components)


def prescription(id: str, name: str | None, status: str = "active", **fields: Any) -> Json:
    resource = {
        "resourceType": "MedicationRequest",
        "id": id,
        "status": status,
        "intent": "order",
        "subject": dict(SUBJECT),
        "medicationCodeableConcept": {"text": name} if name else None,
    }
    return _without_none(resource | fields)


def problem(id: str, name: str, status: str = "active", **fields: Any) -> Json:
    return {
        "resourceType": "Condition",
        "id": id,
        "subject": dict(SUBJECT),
        "code": {"text": name},
        "clinicalStatus": {"coding": [{"code": status}]},
    } | fields


def allergy(id: str, name: str, status: str = "active", **fields: Any) -> Json:
    return problem(id, name, status, resourceType="AllergyIntolerance", **fields)


def as_file(content: Json | bytes, name: str = "record.json") -> File:
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return File(id=sha256(data).hexdigest(), name=name, read=lambda: data)


def _without_none(resource: Json) -> Json:
    return {name: value for name, value in resource.items() if value is not None}
