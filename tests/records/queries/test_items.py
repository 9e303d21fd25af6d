"""The skills that list a record's entries and follow their links."""

from dataclasses import replace

import pytest

from huizhen.errors import InputError
from tests.support.records import allergy, as_file, bundle, observation, prescription, problem
from tests.tools.calls import call, texts


def to(address):
    return {"reference": address}


def visit(id, day):
    kind = [{"text": "Check-up"}]
    return {"resourceType": "Encounter", "id": id, "type": kind, "period": {"start": day}}


def names(entries):
    return [entry.name for entry in entries]


DIABETES = problem("dm", "Diabetes", evidence=[{"detail": [to("Observation/a1c")]}])
RECORD = [
    visit("old", "2020-03-01"),
    visit("new", "2023-03-01"),
    observation("a1c", "4548-4", "HbA1c", 9.1, "%", "2020-03-01", encounter=to("Encounter/old")),
    observation("hb", None, "Hemoglobin", 14, "g/dL", "2023-03-01", encounter=to("Encounter/new")),
    DIABETES,
    prescription("met", "Metformin 500 mg", reasonReference=[to("Condition/dm")]),
    {"resourceType": "Immunization", "vaccineCode": {"text": "Flu"}, "date": "2022-10-01"},
    {"resourceType": "Immunization", "vaccineCode": {"text": "MMR"}, "status": "not-done"},
    {"resourceType": "Procedure", "code": {"text": "Biopsy"}, "performedPeriod": {"start": "2019"}},
]


def test_no_known_allergy_differs_from_nothing_recorded():
    nothing, denied = (
        call("allergies", DIABETES),
        call("allergies", allergy("1", "No known allergy")),
    )
    assert "does not mean that there are none" in texts(nothing)[0]
    assert (denied.active, texts(denied)) == (
        (),
        ["On allergies, the record states: No known allergy."],
    )


def test_allergies_are_severe_first_with_reactions_and_the_resolved_apart():
    reaction = [{"manifestation": [{"text": "Anaphylaxis"}], "severity": "severe"}]
    result = call(
        "allergies",
        allergy("1", "Pollen", recordedDate="2022"),
        allergy("2", "Penicillin", reaction=reaction),
        allergy("3", "Egg", "resolved"),
        allergy("4", "Latex", verificationStatus={"coding": [{"code": "refuted"}]}),
        allergy("5", "", code={"coding": [{"code": "7980"}]}),
    )
    assert (names(result.active), names(result.past)) == (["Penicillin", "Pollen", "7980"], ["Egg"])
    assert "Penicillin (severe, Anaphylaxis)" in texts(result)[1]
    assert result.gaps.withdrawn == 1


@pytest.mark.parametrize(
    ("fields", "where"),
    [
        ({"abatementDateTime": "2020"}, "past"),
        ({"abatementString": "as a child"}, "past"),
        ({"clinicalStatus": "remission"}, "past"),
        ({"clinicalStatus": "relapse", "abatementDateTime": "2020"}, "active"),
        ({"verificationStatus": "differential"}, "considered"),
    ],
)
def test_where_a_condition_is_listed(fields, where):
    assert names(getattr(call("conditions", problem("1", "Asthma", **fields)), where)) == ["Asthma"]


@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        ({"type": "Immunization"}, ["Flu"]),
        ({"type": "procedure", "until": "2019-06"}, ["Biopsy"]),
        ({"name": "糖化血红蛋白"}, ["HbA1c"]),
        ({"name": "haemoglobin"}, ["Hemoglobin"]),
        ({"name": "metformin"}, ["Metformin 500 mg"]),
        ({"encounter": "latest"}, ["Check-up", "Hemoglobin"]),
        ({"encounter": "old", "type": "observation"}, ["HbA1c"]),
        ({"encounter": "2020-03-01", "type": "observation"}, ["HbA1c"]),
        ({"since": "2022", "until": "2022"}, ["Flu"]),
    ],
)
def test_queries(arguments, found):
    assert names(call("query_record", *RECORD, **arguments).entries) == found


def test_an_unknown_visit_is_an_error():
    with pytest.raises(InputError, match="no visit 'x'"):
        call("query_record", *RECORD, encounter="x")


@pytest.mark.parametrize(
    "fields",
    [
        {"reasonReference": [to("urn:uuid:1")]},
        {"reasonReference": to("Condition/dm")},
        {"reasonReference": [to("#c")], "contained": [DIABETES | {"id": "c"}]},
        {"reasonCode": [{"text": "Diabetes"}]},
        {"reason": [{"reference": to("Condition/dm")}]},
        {"reason": [{"concept": {"text": "Diabetes"}}]},
    ],
)
def test_ways_to_give_a_medicines_reason(fields):
    other = as_file(bundle(entry=[{"fullUrl": "urn:uuid:1", "resource": DIABETES}]))
    result = call("follow_links", other, prescription("1", "Metformin", **fields), name="metformin")
    assert texts(result) == ["Metformin (current) is recorded as being for Diabetes."]


def test_a_reason_is_never_guessed():
    lost = prescription("2", "Insulin", reasonReference=[to("Condition/gone")])
    first, second, _ = texts(call("follow_links", DIABETES, prescription("1", "Metformin"), lost))
    assert "gives no reason for Metformin" in first and "missing" in second


def test_a_conditions_evidence_and_treatment():
    [chain] = call("follow_links", *RECORD, name="diabetes").chains
    assert (chain.linked[0].result.value, names(chain.treatments)) == (9.1, ["Metformin 500 mg"])


def test_facts_have_sources_and_confidence():
    doubtful = problem("tb", "Tuberculosis", verificationStatus="provisional")
    facts = call("extract_facts", *RECORD, doubtful).facts
    assert {fact.source: fact.confidence for fact in facts} == {
        "Condition/dm": 0.8,
        "Condition/tb": 0.5,
        "MedicationRequest/met": 0.8,
        "Observation/a1c": 1.0,
        "Observation/hb": 0.8,
    }


def test_a_summary_names_each_part_of_the_record():
    summary = " ".join(texts(call("follow_up_summary", *RECORD)))
    for part in ("Diabetes", "Metformin", "no entry about allergies", "9.1 %", "Check-up (2023"):
        assert part in summary


def test_only_records_are_read():
    photo = replace(as_file(b"\x89PNG", "rash.png"), kind="image")
    assert call("conditions", photo, DIABETES).gaps.unread == ()


def test_an_allergy_is_kept_although_its_date_cannot_be_read():
    [kept] = call("allergies", allergy("1", "Penicillin", onsetDateTime="childhood")).active
    assert (kept.name, kept.date) == ("Penicillin", None)
