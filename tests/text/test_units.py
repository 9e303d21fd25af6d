import pytest

SAME = [
    ["mg/dL", "MG/DL", "mg/100ml", "mg per dl", "ｍｇ／ｄＬ", "毫克/分升", "毫克每分升"],
    ["µmol/L", "μmol/l", "umol/L", "微摩爾/升", "nmol/mL"],
    ["10^9/L", "×10⁹/L", "10*9/L", "x10E9/L", "10^3/uL", "K/mm3"],
    ["ng/mL", "ug/L", "mcg/L"],
    ["U/L", "IU/L", "[IU]/L", "單位/升"],
]


@pytest.mark.parametrize("spellings", SAME, ids=lambda spellings: spellings[0])
def test_spellings_of_a_unit_are_equal(parser, spellings):
    (unit,) = set(map(parser.units.read, spellings))
    assert unit is not None


def test_different_units_are_not(parser):
    assert len({parser.units.read(spellings[0]) for spellings in SAME}) == len(SAME)


@pytest.mark.parametrize("text", ["tablets/L", "mg/", "mg/dl/x"])
def test_what_is_no_unit_is_not_guessed(parser, text):
    assert parser.units.read(text) is None
