import pytest

from huizhen.content.loader import Content
from huizhen.medicines.advice import proposed_in
from tests.medicines.calls import FORMULARY, check, fact, found
from tests.support.records import observation, patient, prescription


@pytest.mark.parametrize(
    ("allergy", "medicine", "expected"),
    [
        ("penicillin", "Augmentin", [("allergy_related", "major")]),
        ("青霉素", "头孢呋辛", [("allergy_related", "moderate")]),
        ("amoxicillin (rash)", "cefalexin", [("allergy_related", "major")]),
        ("磺胺", "Bactrim", [("allergy_same", "major")]),
        ("sulfa drugs", "furosemide", [("allergy_related", "minor")]),
        ("aspirin", "diclofenac gel", [("allergy_related", "major")]),
        ("paracetamol", "999感冒灵", [("allergy_same", "major")]),
        ("penicillin", "antibiotics", [("allergy_possible", "moderate")]),
        ("penicillin", "azithromycin", []),
        ("sulfa", "ferrous sulfate", []),
        ("none", "amoxicillin", []),
    ],
)
def test_allergy(allergy, medicine, expected):
    result = check(medicine, allergies=[allergy])
    assert (found(result), result.unchecked) == (expected, ())


@pytest.mark.parametrize(
    ("medicine", "state", "rule"),
    [
        ("isotretinoin", {"pregnant": True}, "pregnancy+teratogen"),
        ("ibuprofen", {"pregnant": True}, "pregnancy+nsaid"),
        ("ibuprofen", {"facts": [fact("gestation", value=9)]}, "early_pregnancy+nsaid"),
        ("paracetamol", {"pregnant": True}, None),
        ("co-codamol", {"facts": [fact("breastfeeding")]}, "breastfeeding+harmful"),
        ("aspirin", {"age": 15}, "child+aspirin"),
        ("aspirin", {"age": 16}, None),
        ("aspirin", {"facts": [fact("child")]}, "child+aspirin"),
        ("metformin", {"egfr": 29}, "kidney_failure+metformin"),
        ("metformin", {"egfr": 30}, "kidney+metformin"),
        ("metformin", {"egfr": 45}, None),
        ("metformin", {"facts": [fact("dialysis")], "egfr": 90}, "kidney_failure+metformin"),
        (
            "metformin",
            {"facts": [fact("creatinine", value=300)], "age": 70},
            "kidney_failure+metformin",
        ),
        ("naproxen", {"facts": [fact("kidney_disease")]}, "kidney+nsaid"),
        ("naproxen", {"facts": [fact("peptic_ulcer")]}, "ulcer+nsaid"),
        ("propranolol", {"facts": [fact("asthma")]}, "asthma+nonselective_beta_blocker"),
    ],
)
def test_caution(medicine, state, rule):
    assert [one.rule for one in check(medicine, **state).findings] == ([rule] if rule else [])


def test_a_missing_fact_is_named_only_where_it_matters():
    assert set(check("ibuprofen").not_known) == {"allergy", "pregnancy", "kidney"}
    assert check("ibuprofen", allergies=[], egfr=90, facts=[fact("male")]).not_known == {}


@pytest.mark.parametrize(
    ("says", "rules", "unchecked"),
    [
        ("I take warfarin and ibuprofen", ["anticoagulant+nsaid"], ()),
        ("I take warfarin. It is a blood thinner.", [], ()),
        ("I am on a blood thinner and took some Advil", ["anticoagulant+nsaid"], ()),
        ("I take warfarin and use diclofenac gel", [], ()),
        ("I take warfarin. I stopped aspirin.", [], ()),
        ("I take Tylenol and paracetamol", ["duplicate"], ()),
        ("我对青霉素过敏，在吃阿莫西林", ["allergy_related"], ()),
    ],
)
def test_a_consultation_needs_no_arguments(says, rules, unchecked):
    result = check(says=says)
    assert ([one.rule for one in result.findings], result.unchecked) == (rules, unchecked)


def test_an_unknown_name_in_a_quote_is_unchecked():
    result = check(facts=[fact("takes_medicines", "I take warfarin and two Zorblax a day")])
    assert (result.checked, result.unchecked) == (("warfarin",), ("Zorblax",))


def test_a_clicked_class_is_checked_as_a_class():
    result = check("ibuprofen", facts=[fact("anticoagulant", "Yes")])
    assert found(result) == [("anticoagulant+nsaid", "major")]
    assert result.class_only == ("takes a blood thinner",)


def test_one_medicine_from_three_sources_is_no_duplicate():
    name = "Acetaminophen 325 MG / Oxycodone 5 MG Oral Tablet"
    result = check(
        "Percocet",
        facts=[fact("takes_medicines", name), fact("takes_medicines", "paracetamol/oxycodone")],
        record=[patient(), prescription("1", name)],
    )
    assert (result.checked, result.findings) == (("Percocet",), [])


def test_two_strengths_in_a_record_are_no_urgent_matter():
    record = [patient(), prescription("1", "Warfarin 1 MG"), prescription("2", "Warfarin 5 MG")]
    assert found(check(record=record)) == [("duplicate", "moderate")]


def test_two_words_for_one_class_are_one_medicine():
    facts = [fact("anticoagulant", "Yes"), fact("takes_medicines", "on a blood thinner")]
    assert len(check(facts=facts).checked) == 1


def test_the_record_gives_medicines_and_the_latest_egfr():
    result = check(
        record=[
            patient(),
            prescription("1", "Metformin 500 MG Oral Tablet"),
            prescription("2", "Naproxen", "stopped"),
            prescription("3", "Warfarin", "on-hold"),
            observation("old", "33914-3", "eGFR", 70, "mL/min", "2019-01-01"),
            observation("new", "33914-3", "eGFR", 22, "mL/min", "2024-01-01"),
        ]
    )
    assert found(result) == [("kidney_failure+metformin", "major")]
    assert result.not_current == ("Warfarin",)


def test_what_is_not_yet_taken_never_raises_the_urgency():
    advice = ["Rest, and keep taking your warfarin.", "Avoid aspirin.", "Try ibuprofen."]
    result = check("warfarin", proposed=advice)
    assert [(one.between, one.proposal) for one in result.interactions] == [
        (("warfarin", "ibuprofen"), 2)
    ]
    for one in (result, check("warfarin", considering=["ibuprofen"])):
        told = one.describe("en", Content())[0]
        assert told.level == "self_care"
        assert "Do not add ibuprofen on your own" in told.text


@pytest.mark.parametrize(
    ("advice", "proposed"),
    [
        ("Avoid ibuprofen, naproxen and aspirin; take paracetamol instead.", "paracetamol"),
        ("Do not take ibuprofen, use paracetamol.", "paracetamol"),
        ("Paracetamol rather than ibuprofen", "Paracetamol"),
        ("Avoid ibuprofen, paracetamol is safer", "paracetamol"),
        ("Avoid NSAIDs, such as ibuprofen.", ""),
        ("Avoid alcohol, ibuprofen and aspirin", ""),
        ("Ibuprofen and naproxen should be avoided.", ""),
        ("Avoid alcohol and take ibuprofen", "ibuprofen"),
        ("If you have no stomach problems take ibuprofen", "ibuprofen"),
        ("Do not take more than the label says of ibuprofen", "ibuprofen"),
        ("不要自行服用布洛芬，可以用对乙酰氨基酚", "对乙酰氨基酚"),
        ("避免使用布洛芬、阿司匹林等非甾体抗炎药", ""),
        ("布洛芬应避免使用", ""),
        ("疼痛不能缓解时可服布洛芬", "布洛芬"),
    ],
)
def test_advice_against_a_medicine_is_no_proposal(advice, proposed):
    assert [one.words for one in proposed_in(advice, FORMULARY)] == proposed.split()
