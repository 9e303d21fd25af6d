import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.records import as_file, bundle, patient, prescription, sample_bundle
from tests.tools.calls import medications, said

WARFARIN = {"resourceType": "Medication", "id": "w", "code": {"coding": [{"display": "Warfarin"}]}}
STATEMENT = {"resourceType": "MedicationStatement"}


def names(medicines):
    return [medicine.name for medicine in medicines]


def test_current_and_stopped_are_apart():
    result = medications(as_file(sample_bundle()))
    assert said(result) == [
        ("Listed as current: Metformin 500 mg tablet.", "MedicationRequest/metformin"),
        ("Listed as stopped or finished: Gliclazide 80 mg tablet.", "MedicationRequest/gliclazide"),
        ("Medicines: based on 2 entries with no date.", "MedicationRequest/gliclazide"),
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"medicationReference": {"reference": "Medication/w"}},
        {"medicationReference": {"reference": "urn:uuid:9"}},
        {"medicationReference": {"reference": "https://example.org/Medication/w/_history/1"}},
        {"medicationReference": {"reference": "#c"}, "contained": [WARFARIN | {"id": "c"}]},
        {"medicationReference": {"reference": "Medication/gone", "display": "Warfarin"}},
        {"medication": {"reference": {"reference": "Medication/w"}}},
        {"medication": {"concept": {"text": "Warfarin"}}},
        {"resourceType": "MedicationOrder", "medicationCodeableConcept": {"text": "Warfarin"}},
    ],
)
def test_ways_to_name_the_medicine(fields):
    other_file = bundle(entry=[{"fullUrl": "urn:uuid:9", "resource": WARFARIN}])
    result = medications(as_file(other_file), prescription("1", None, **fields))
    assert names(result.active) == ["Warfarin"]


def test_a_medicine_without_a_name_is_still_listed():
    result = medications(prescription("1", None, medicationReference={"reference": "Medication/9"}))
    assert (names(result.active), result.active[0].named) == (["Medication/9"], False)
    assert "does not name" in said(result)[0][0]


def test_a_mixture_is_named_by_its_ingredients():
    ingredients = [{"itemCodeableConcept": {"text": name}} for name in ("Codeine", "Paracetamol")]
    mixture = {"resourceType": "Medication", "id": "m", "ingredient": ingredients}
    use = prescription("1", None, medicationReference={"reference": "#m"}, contained=[mixture])
    assert names(medications(use).active) == ["Codeine / Paracetamol"]


def adherence(code):
    return STATEMENT | {"status": "recorded", "adherence": {"code": {"coding": [{"code": code}]}}}


@pytest.mark.parametrize(
    ("fields", "where", "status"),
    [
        ({"status": "completed"}, "past", "past"),
        ({"status": "ended"}, "past", "past"),
        ({"status": "on-hold"}, "uncertain", "on_hold"),
        ({"status": "draft"}, "uncertain", "planned"),
        ({"status": "unknown"}, "uncertain", "unknown"),
        ({"status": None}, "uncertain", "unknown"),
        ({"intent": "proposal"}, "uncertain", "planned"),
        (STATEMENT | {"status": "not-taken"}, "uncertain", "not_taken"),
        (STATEMENT | {"taken": "n"}, "uncertain", "not_taken"),
        (STATEMENT | {"wasNotTaken": True}, "uncertain", "not_taken"),
        (STATEMENT | {"status": "recorded"}, "uncertain", "unknown"),
        (STATEMENT | {"effectivePeriod": {"end": "2001"}}, "uncertain", "expired"),
        (STATEMENT | {"effectivePeriod": {"end": "2999-01-01"}}, "active", "active"),
        (adherence("taking-as-directed"), "active", "active"),
        (adherence("stopped"), "past", "past"),
        ({"resourceType": "MedicationDispense", "status": "completed"}, "uncertain", "supplied"),
    ],
)
def test_statuses(fields, where, status):
    result = medications(prescription("1", "Warfarin", **fields))
    assert [medicine.status for medicine in getattr(result, where)] == [status]
    assert said(result, "zh")[-1][0].endswith("Warfarin。")


@pytest.mark.parametrize(
    "fields",
    [
        {"status": "entered-in-error"},
        {"status": "cancelled"},
        {"doNotPerform": True},
        {"medicationCodeableConcept": {"coding": [{"code": "no-known-medications"}]}},
    ],
)
def test_what_is_left_out(fields):
    assert said(medications(prescription("1", "Warfarin", **fields))) == [
        ("The record lists no medicine as current. It may not be complete.", None)
    ]


def test_a_later_export_replaces_an_earlier_one():
    old = as_file(prescription("1", "Warfarin", meta={"lastUpdated": "2023-01-01T00:00:00Z"}))
    new = prescription("1", "Warfarin", "stopped", meta={"lastUpdated": "2024-01-01T00:00:00Z"})
    result = medications(old, new)
    assert (names(result.active), names(result.past)) == ([], ["Warfarin"])


def test_a_death_is_said_first():
    result = medications(patient(deceasedDateTime="2020"), prescription("1", "Warfarin"))
    assert "has died" in said(result)[0][0]


def test_a_long_list_shows_the_newest_and_counts_the_rest():
    past = [prescription(f"p{n}", f"Drug {n}", "stopped", authoredOn=f"201{n}") for n in range(10)]
    sentences = said(medications(*past))
    assert sentences[1][1] == "MedicationRequest/p9"
    assert sentences[1][0].endswith("Drug 4 and 4 more.")


def test_thirty_current_medicines_are_all_named_in_twelve_sentences():
    current = [prescription(f"c{n}", f"Drug {n:02}") for n in range(30)]
    others = [prescription(s, s, s) for s in ("stopped", "on-hold", "draft", "unknown")]
    sentences = [text for text, _ in said(medications(*current, *others))]
    assert len(sentences) <= 12
    assert all(f"Drug {n:02}" in " ".join(sentences) for n in range(30))


USES = st.tuples(st.sampled_from("aAbc"), st.sampled_from(["active", "stopped", "on-hold"]))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(USES, min_size=1, max_size=8))
def test_each_name_appears_once_and_active_wins(uses):
    result = medications(*(prescription(f"p{n}", *use) for n, use in enumerate(uses)))
    listed = names(result.active + result.uncertain + result.past)
    assert sorted(map(str.lower, listed)) == sorted({name.lower() for name, _ in uses})
    active = {name.lower() for name, status in uses if status == "active"}
    assert set(map(str.lower, names(result.active))) == active


def test_two_files_can_use_one_id_for_different_medicines():
    def export(name):
        use = prescription(name, None, medicationReference={"reference": "Medication/w"})
        return as_file(bundle(WARFARIN | {"code": {"text": name}}, use))

    assert names(medications(export("Aspirin"), export("Insulin")).active) == ["Aspirin", "Insulin"]
