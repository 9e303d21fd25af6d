import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.content.loader import Content
from huizhen.errors import InputError
from tests.medicines.calls import FORMULARY, check, found
from tests.support.processes import SHARED_DATA

ONC = SHARED_DATA / "ddi" / "onc-high-priority.csv"

PAIRS = {
    "major": """warfarin+布洛芬 Eliquis+aspirin warfarin+Bactrim 伟哥+硝酸甘油 Paxlovid+simvastatin
        febuxostat+azathioprine tranylcypromine+procarbazine sertraline+tramadol Percocet+Xanax
        泰诺+白加黑 Tylenol+co-codamol 消渴丸+格列美脲 lithium+珍菊降压片 digoxin+amiodarone
        methotrexate+trimethoprim spironolactone+potassium 甲硝唑+酒 头孢哌酮+藿香正气水
        rifampicin+Microgynon simvastatin+grapefruit tizanidine+mexiletine Entresto+ramipril
        anticoagulant+NSAIDs colchicine+clarithromycin warfarin+华法林""",
    "moderate": """clopidogrel+omeprazole levothyroxine+calcium ciprofloxacin+iron 头孢+酒
        ibuprofen+naproxen lisinopril+ibuprofen sertraline+ibuprofen""",
    "minor": "warfarin+paracetamol loratadine+cetirizine",
    None: """amlodipine+lisinopril metformin+gliclazide aspirin+atorvastatin paracetamol+ibuprofen
        amoxicillin+paracetamol losartan+hydrochlorothiazide clopidogrel+pantoprazole
        furosemide+spironolactone metoprolol+amlodipine pravastatin+azithromycin Ventolin+Seretide
        metformin+insulin amoxicillin+Microgynon warfarin+双氯芬酸凝胶 simvastatin+红霉素软膏
        apixaban+paracetamol sertraline+loratadine levothyroxine+metformin""",
}


@pytest.mark.parametrize(
    ("pair", "severity"),
    [(pair, severity) for severity, pairs in PAIRS.items() for pair in pairs.split()],
)
def test_a_pair_has_one_entry_under_the_names_given(pair, severity):
    names = tuple(pair.split("+"))
    result = check(*names)
    assert result.unchecked == ()
    expected = [(names, severity)] if severity else []
    assert [(one.between, one.severity) for one in result.interactions] == expected


def test_a_third_medicine_makes_the_triple_whammy():
    assert ("triple_whammy", "major") in found(check("ramipril", "furosemide", "naproxen"))
    assert found(check("Hyzaar", "naproxen")) == [("triple_whammy", "major")]


@pytest.mark.parametrize("entry", ["warfarin ibuprofen", "warfarin, ibuprofen", "华法林/布洛芬"])
def test_two_medicines_in_one_entry_are_checked_against_each_other(entry):
    assert found(check(entry)) == [("anticoagulant+nsaid", "major")]


def test_a_shared_ingredient_is_named():
    told = check("感康", "Panadol").describe("zh", Content())[0]
    assert "都含对乙酰氨基酚" in told.text
    assert (told.source, told.kind, told.level) == ("medicines/duplicate", "tool", "urgent")


def test_all_clear_names_the_medicines_and_admits_the_limit():
    [told] = check("amlodipine", "loratadine", allergies=[]).describe("en", Content())
    assert "amlodipine, loratadine" in told.text
    assert "not complete" in told.text
    assert (told.source, told.level) == ("medicines/clear", None)


def test_a_long_list_is_cut_short_but_never_a_major_finding():
    result = check("warfarin", "aspirin", "ibuprofen", "sertraline", "prednisone", "ginkgo")
    levels = [one.level for one in result.describe("en", Content()) if one.source]
    assert len(result.findings) > len(levels)
    assert levels.count("urgent") == [one.severity for one in result.findings].count("major")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(FORMULARY.names), min_size=2, max_size=4, unique=True))
def test_order_does_not_matter(names):
    def pairs(result):
        return sorted((sorted(one.between), one.severity) for one in result.interactions)

    assert pairs(check(*names)) == pairs(check(*reversed(names)))


def test_too_many_medicines_are_refused():
    with pytest.raises(InputError, match="more than 200"):
        check(*["aspirin, warfarin"] * 101)


@pytest.mark.skipif(not ONC.exists(), reason="needs the public data")
def test_the_onc_high_priority_pairs_are_major():
    for row in csv.DictReader(ONC.read_text().splitlines()):
        result = check(row["drug_a"], row["drug_b"])
        assert [one.severity for one in result.interactions] == ["major"], row
