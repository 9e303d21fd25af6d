"""Public sample records, which are kept beside the checkout rather than in it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from huizhen.errors import InputError
from huizhen.records import patients_in, read_record
from tests.support.records import as_file
from tests.tools.calls import call, latest, medications, said

DATA = Path(__file__).parents[3] / "shared" / "data"
RECORDS = sorted(path for path in DATA.glob("fhir-*/**/*.*") if path.name != "facts.json")
MIXED = {
    "Bundle-bundle-transaction.json",
    "Condition.000.ndjson",
    "MedicationRequest.000.ndjson",
    "Patient.000.ndjson",
    "diabetes.json",
    "epic-sandbox.ndjson",
}
CALLS = [
    *((name, {}) for name in ("medications", "conditions", "allergies", "abnormal_results")),
    *((name, {}) for name in ("query_record", "follow_links", "extract_facts")),
    ("follow_up_summary", {}),
    ("assess_control", {"months": 120}),
    ("assess_control", {"topic": "blood_pressure"}),
    ("trend", {"test": "blood pressure"}),
    ("latest_observation", {"test": "blood pressure"}),
]

pytestmark = pytest.mark.skipif(not RECORDS, reason="the public sample records are not here")


def load(path):
    return as_file(path.read_bytes(), path.name)


def test_synthea_patients_match_their_known_answers():
    folder = DATA / "fhir-synthea"
    for name, facts in json.loads((folder / "facts.json").read_bytes()).items():
        file = load(folder / name)
        assert read_record(file).patient.reference == f"Patient/{facts['patient_id']}"
        assert sorted(one.name for one in medications(file).active) == facts["active_medications"]
        allergies = call("allergies", file)
        for key, problems in {
            "active_conditions": call("conditions", file).active,
            "allergies": allergies.active,
            "inactive_allergies": allergies.past,
        }.items():
            assert sorted(one.name for one in problems) == facts[key], (name, key)
        for test in ("glucose", "hba1c", "alt", "ast", "creatinine"):
            result = latest(test, file)
            found = result.model_dump(include={"value", "unit", "date"}) if result.found else None
            assert found == facts[test], (name, test)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.name)
def test_every_skill_answers_on_every_file_once_a_patient_is_chosen(path):
    file = load(path)
    if path.name in MIXED:
        with pytest.raises(InputError, match="several patients"):
            read_record(file)
        file = replace(file, patient=patients_in(file)[-1].id)
    assert read_record(file).gaps.skipped == 0
    for tool, arguments in CALLS:
        result = call(tool, file, **arguments)
        assert 0 < len(said(result)) == len(said(result, "zh")) <= 12, tool


def test_a_bulk_export_is_read_together():
    files = [load(path) for path in (DATA / "fhir-bulk" / "one-patient").iterdir()]
    assert latest("blood pressure", *files).found
    assert medications(*files).active
