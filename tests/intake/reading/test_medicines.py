"""Allergies and medicines, in the patient's own words."""

import pytest


@pytest.mark.parametrize(
    ("text", "concept", "status", "quote"),
    [
        ("I'm allergic to penicillin", "drug_allergy", "present", "allergic to penicillin"),
        ("allergic to Zorbex, no fever", "drug_allergy", "present", "allergic to Zorbex"),
        ("我青霉素过敏", "drug_allergy", "present", "青霉素过敏"),
        ("no known allergies", "drug_allergy", "absent", "no known allergies"),
        ("NKDA", "drug_allergy", "absent", "NKDA"),
        ("没有药物过敏", "drug_allergy", "absent", "没有药物过敏"),
        (
            "I take metformin and lisinopril and have a cough",
            "takes_medicines",
            "present",
            "take metformin and lisinopril",
        ),
        ("在吃二甲双胍，头晕", "takes_medicines", "present", "在吃二甲双胍"),
        ("no medications", "takes_medicines", "absent", "no medications"),
        ("没吃药", "takes_medicines", "absent", "没吃药"),
    ],
)
def test_the_whole_phrase_is_quoted(reader, text, concept, status, quote):
    facts = [fact for fact in reader.read(text).facts if fact.concept == concept]
    assert [(fact.status, fact.quote) for fact in facts] == [(status, quote)]


@pytest.mark.parametrize("text", ["allergic to ibuprofen", "布洛芬过敏"])
def test_an_allergen_is_not_being_taken(reader, text):
    assert [fact.kind for fact in reader.read(text).facts] == ["allergy"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm allergic to peanuts", "!drug_allergy"),
        ("I'm not allergic to penicillin", "!drug_allergy"),
        ("青霉素不过敏", "!drug_allergy"),
        ("I stopped taking metformin", "metformin:past !takes_medicines"),
        ("I have a cough, can I take ibuprofen?", "!takes_medicines"),
    ],
)
def test_near_misses(check, text, expected):
    check(text, expected)
