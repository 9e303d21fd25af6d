import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.content.loader import Content
from huizhen.labs.analytes import convert, is_unit, load_analytes

CONTENT = Content()
ANALYTES = load_analytes(CONTENT)
COUNTS = "10^9/L 10*9/L ×10⁹/L x10E9/L 10*3/uL 10³/µL K/uL thou/mm3 G/L /nL 1000/uL *10~9/L"


@pytest.mark.parametrize(
    ("name", "value", "units", "expected"),
    [
        ("white_cells", 7.5, COUNTS, 7.5),
        ("white_cells", 7500, "/cumm cells/mm³ {cells}/uL 个/μL", 7.5),
        ("platelets", 2.5, "lakhs/cumm", 250),
        ("red_cells", 4.5, "10^12/L 10*6/uL M/uL mill/cumm T/L", 4.5),
        ("creatinine", 88, "umol/L μmol/L µmol/l ｕｍｏｌ／Ｌ 微摩尔/升", 88),
        ("haemoglobin", 13, "g/dL gm% gm/dl g/100mL", 130),
        ("potassium", 4, "mEq/L meq/L", 4),
        ("calcium", 5, "mEq/L", 2.5),
        ("hba1c", 53, "mmol/mol", 7),
        ("urea_nitrogen", 28, "mg/dL", 10),
        ("urea", 60, "mg/dL", 10),
        ("d_dimer", 500, "ng{FEU}/mL ug/L(FEU)", 0.5),
        ("d_dimer", 250, "ng{DDU}/mL", 0.5),
        ("tsh", 2, "uIU/mL m[IU]/L mU/L", 2),
        ("egfr", 70, "mL/min/{1.73_m2} ml/min/1.73m² mL/(min·1.73m^2)", 70),
        ("urine_acr", 30, "mg/g{creat} ug/mg", 30),
        ("temperature", 98.6, "[degF] ℉", 37),
        ("heart_rate", 70, "{beats}/min bpm 次/分", 70),
        ("alt", 1, "ukat/L", 60),
        ("inr", 2, "{INR} ratio 1", 2),
    ],
)
def test_spellings(name, value, units, expected):
    for unit in units.split():
        converted = convert(CONTENT, ANALYTES.by_id[name], value, unit)
        assert converted == pytest.approx(expected, rel=0.002), unit


@pytest.mark.parametrize("unit", ["U/L", "mg", "mg/", "apples", ""])
def test_what_is_no_unit_of_the_test_is_not_converted(unit):
    assert convert(CONTENT, ANALYTES.by_id["glucose"], 5, unit) is None


def test_words_and_numbers_are_not_units():
    assert all(map(is_unit, [CONTENT] * 3, ["%", "fL", "×10⁹/L"]))
    assert not any(is_unit(CONTENT, text) for text in ["", "109", "K", "high", "3.5-5.5", "/"])


def test_listed_factors_agree_with_the_sizes_of_their_units():
    for analyte in ANALYTES.by_id.values():
        for unit, scale in analyte.units.items():
            assert analyte.scale(ANALYTES.notation, unit) == pytest.approx(scale), analyte.label.en


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(sorted(ANALYTES.by_id)), st.floats(0.01, 1e4))
def test_converting_there_and_back_changes_nothing(name, value):
    analyte = ANALYTES.by_id[name]
    for unit in (analyte.unit, *analyte.units, *analyte.rare_units):
        there = convert(CONTENT, analyte, value, analyte.unit, unit)
        assert convert(CONTENT, analyte, there, unit) == pytest.approx(value, rel=1e-5)
