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


def taken(reader, text, expecting=None):
    facts = reader.read(text, expecting=expecting).facts
    return [f.quote for f in facts if (f.concept, f.status) == ("takes_medicines", "present")]


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("I take warfarin and two Zorblax a day", ["take warfarin and two Zorblax a day"]),
        ("I take warfarin for AF and Zorblax", ["take warfarin for AF and Zorblax"]),
        ("I take:\nwarfarin\nZorblax", ["take:\nwarfarin\nZorblax"]),
        ("I have a cough and take Zorblax daily", ["take Zorblax daily"]),
        ("I take warfarin and live alone", ["take warfarin"]),
        ("I took Tylenol and went to bed", ["took Tylenol"]),
        ("I take warfarin, 72 years old", ["take warfarin"]),
        ("I quit drinking, amlodipine is all I have now", ["amlodipine"]),
        ("I take warfarin, thanks", ["take warfarin"]),
        ("在吃拜新同和那个白色的药", ["在吃拜新同和那个白色的药"]),
        ("在吃华法林、佐布拉，最近老忘事", ["在吃华法林、佐布拉"]),
        ("我每天早上吃一片络活喜，晚上吃立普妥", ["吃一片络活喜", "吃立普妥"]),
        ("在吃华法林，能吃布洛芬吗", ["在吃华法林"]),
        ("在吃华法林，布洛芬能吃吗", ["在吃华法林"]),
        ("took ibuprofen which didn't help", ["took ibuprofen"]),
        ("a cough since starting amlodipine", ["since starting amlodipine"]),
        ("a cough since amlodipine, what should I do?", ["amlodipine"]),
        ("Can I take ibuprofen with my warfarin?", ["warfarin"]),
        ("can grandma take benadryl, she's 88", []),
        ("I don't take amlodipine", []),
        ("I stopped amlodipine and simvastatin", []),
        ("My doctor suggested amlodipine", []),
        ("络活喜已经停了", []),
        ("没吃过立普妥", []),
        ("对络活喜过敏", []),
    ],
)
def test_what_is_taken(reader, text, quotes):
    assert taken(reader, text) == quotes


@pytest.mark.parametrize("text", ["Zorblax, amlodipine", "Zorblax, and I take warfarin"])
def test_an_answer_keeps_its_unknown_names(reader, text):
    assert taken(reader, text, "takes_medicines") == [text]


@pytest.mark.parametrize(
    ("text", "asked", "allergen"),
    [
        ("no allergies except penicillin. can I take amoxicillin?", False, "penicillin"),
        ("I'm not allergic to anything but penicillin", False, "penicillin"),
        ("apart from penicillin and sulfa, no allergies", False, "penicillin and sulfa"),
        ("除了青霉素没有别的过敏", False, "青霉素"),
        ("除了青黴素都不過敏", False, "青黴素"),
        ("没有别的过敏，就是磺胺不能吃", False, "磺胺"),
        ("none except penicillin", True, "penicillin"),
        ("no, just Zorbex", True, "Zorbex"),
        ("没有，就青霉素", True, "青霉素"),
    ],
)
def test_an_exception_to_no_allergies_is_an_allergy(reader, text, asked, allergen):
    facts = reader.read(text, expecting="drug_allergy" if asked else None).facts
    told = [
        (f.concept, f.status, f.quote) for f in facts if f.kind == "allergy" or allergen in f.quote
    ]
    assert told == [("drug_allergy", "present", allergen)]


@pytest.mark.parametrize(
    "text",
    [
        "no allergies but I take warfarin",
        "no allergies and no medicines except aspirin",
        "I take nothing except aspirin, no allergies",
        "no allergies, just aspirin daily",
        "no allergies but ibuprofen helps",
        "除了阿司匹林没吃别的药，没有过敏",
    ],
)
def test_an_exception_to_something_else_is_not(check, text):
    check(text, "-drug_allergy takes_medicines")


@pytest.mark.parametrize("text", ["no other allergies", "没有别的过敏", "对青霉素不过敏"])
def test_a_denial_of_some_allergies_takes_back_none(check, text):
    check(text, "!drug_allergy !takes_medicines")
