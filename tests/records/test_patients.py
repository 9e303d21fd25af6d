from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.errors import InputError
from huizhen.records import RecordPatient, patients_in, read_record, read_records
from tests.support.records import as_file, bundle, observation, patient, sample_bundle


def about(**subject):
    return observation("1", "4548-4", "HbA1c", 7, "%", subject=subject)


def test_the_sample_patient():
    found = read_record(as_file(sample_bundle())).patient
    assert (found.reference, found.name, found.sex) == ("Patient/sample", "Wei Chen", "male")
    assert int(found.age(datetime.now(UTC).date())) == 58
    assert not found.deceased


@pytest.mark.parametrize(
    ("names", "written"),
    [
        ([{"family": "陈", "given": ["伟"]}], "陈伟"),
        ([{"family": ["Chen"], "given": ["Wei"]}], "Wei Chen"),
        ([{"use": "maiden", "text": "Li Na"}, {"use": "official", "text": "Wu Na"}], "Wu Na"),
        ([], None),
    ],
)
def test_names(names, written):
    assert read_record(as_file(patient(name=names))).patient.name == written


@settings(derandomize=True, deadline=None)
@given(st.dates(date(1900, 1, 1), date(2030, 1, 1)), st.dates(date(1990, 1, 1), date(2040, 1, 1)))
def test_age_turns_on_the_birthday(born, today):
    age = RecordPatient(reference="Patient/1", birth_date=born.isoformat()).age(today)
    if born > today:
        assert age is None
    else:
        assert int(age) == today.year - born.year - (
            (today.month, today.day) < (born.month, born.day)
        )


@pytest.mark.parametrize(
    "subject",
    [
        {"reference": "urn:uuid:42"},
        {"reference": "urn:uuid:sample"},
        {"reference": "https://example.org/fhir/Patient/sample/_history/3"},
        {"reference": "Patient?identifier=mrn|7"},
        {"identifier": {"system": "mrn", "value": "7"}},
    ],
)
def test_ways_to_refer_to_the_same_patient(subject):
    record = bundle(patient(identifier=[{"system": "mrn", "value": "7"}]), about(**subject))
    record["entry"][0]["fullUrl"] = "urn:uuid:42"
    assert len(read_record(as_file(record)).readings) == 1


def test_linked_patients_are_one_person():
    link = [{"other": {"reference": "Patient/sample"}, "type": "seealso"}]
    record = bundle({"resourceType": "Patient", "id": "old", "link": link}, patient())
    assert read_record(as_file(record)).patient.name == "Wei Chen"


def test_copies_of_a_contained_patient_are_one_person():
    copies = [about(reference="#p") | {"id": id, "contained": [patient("p")]} for id in "ab"]
    assert len(read_record(as_file(bundle(*copies))).readings) == 2


def test_a_damaged_patient_keeps_their_results():
    record = read_record(as_file(bundle(patient(birthDate="?"), about(reference="Patient/sample"))))
    assert (record.patient.birth_date, len(record.readings), record.gaps.skipped) == (None, 1, 1)


def test_a_reading_of_a_room_is_not_the_patients():
    assert not read_record(as_file(bundle(patient(), about(reference="Location/ward")))).readings


@pytest.mark.parametrize(
    "pair",
    [
        (patient(), patient("other")),
        (patient(), patient(birthDate="1990-05-05")),
        (patient(), patient(birthDate=None, name=[{"text": "Li Na"}])),
        (patient(None), patient(None, name=[{"text": "Li Na"}])),
        (patient(), about(reference="Patient/other")),
        (about(reference="Patient/a"), about(reference="urn:uuid:b")),
    ],
)
def test_patients_are_never_mixed(pair):
    for files in ([as_file(bundle(*pair))], [as_file(resource) for resource in pair]):
        with pytest.raises(InputError, match="several patients"):
            read_records(files)


def theirs(id, whose, value):
    return observation(id, "4548-4", "HbA1c", value, "%", subject=whose)


MIXED = as_file(
    bundle(
        patient(identifier=[{"system": "mrn", "value": "7"}]),
        patient("li", name=[{"family": "李", "given": ["娜"]}], gender="female"),
        theirs("a", {"reference": "urn:uuid:sample"}, 5),
        theirs("b", {"identifier": {"system": "mrn", "value": "7"}}, 6),
        theirs("c", {"reference": "Patient/li"}, 7),
        theirs("d", {"reference": "Patient/unseen"}, 8),
        theirs("nobody", None, 9),
        {
            "resourceType": "DiagnosticReport",
            "subject": {"reference": "Patient/li"},
            "contained": [theirs("inner", None, 10)],
        },
    )
)


def test_everyone_in_a_file_is_listed():
    listed = [(one.id, one.name, one.sex) for one in patients_in(MIXED)]
    assert listed == [
        ("sample", "Wei Chen", "male"),
        ("li", "李娜", "female"),
        ("unseen", None, None),
    ]


@pytest.mark.parametrize(
    ("chosen", "values"), [("sample", [5, 6]), ("Patient/li", [7, 10]), ("unseen", [8])]
)
def test_only_the_chosen_patient_is_read(chosen, values):
    record = read_record(replace(MIXED, patient=chosen))
    assert [reading.value for reading in record.readings] == values
    assert record.gaps.not_theirs == 7 - len(record.items)


def test_a_patient_who_is_not_there_is_an_error():
    with pytest.raises(InputError, match="nothing about the chosen patient"):
        read_record(replace(MIXED, patient="stranger"))


def test_a_chosen_patient_is_followed_across_files():
    other = as_file(theirs("e", {"reference": "Patient?identifier=mrn|7"}, 11))
    record = read_records([replace(file, patient="sample") for file in (MIXED, other)])
    assert [reading.value for reading in record.readings] == [5, 6, 11]
