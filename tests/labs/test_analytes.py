import pytest

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.labs.analytes import load_analytes


def test_every_name_and_code_finds_its_own_test():
    analytes = load_analytes(Content())
    for analyte in analytes.by_id.values():
        for name in (*analyte.all_names, *analyte.loinc):
            assert analytes.find(name) is analyte


@pytest.mark.parametrize(
    ("second", "problem"),
    [
        ("loinc: [2339-1]", "check digit"),
        ("loinc: [2339-0]", "in both a and b"),
        ("names: [a]", "in both a and b"),
        ("includes: [c]", "no test named 'c'"),
    ],
)
def test_mistakes_in_a_sites_file_are_named(tmp_path, second, problem):
    (tmp_path / "analytes.yaml").write_text(
        "a: {label: {en: A, zh: 甲}, loinc: [2339-0]}\n"
        f"b: {{label: {{en: B, zh: 乙}}, {second}}}\n",
        encoding="utf-8",
    )
    with pytest.raises(ContentError, match=problem):
        load_analytes(Content(tmp_path))


@pytest.mark.parametrize(
    ("name", "unit", "expected"),
    [
        ("NEUT%", None, "neutrophil_percent"),
        ("NEUT#", None, "neutrophils"),
        ("Neutrophils", "%", "neutrophil_percent"),
        ("Neutrophils (%)", None, "neutrophil_percent"),
        ("Absolute Neutrophil Count", "/cumm", "neutrophils"),
        ("淋巴细胞比率(LYM)", None, "lymphocyte_percent"),
        ("嗜中性球", "%", "neutrophil_percent"),
        ("★血清钾测定", None, "potassium"),
        ("S. Creatinine", None, "creatinine"),
        ("Bilirubin, Total", None, "bilirubin"),
        ("Bilirubin (Direct)", None, "direct_bilirubin"),
        ("Total Leucocyte Count", None, "white_cells"),
        ("Glucose (mg/dL)", None, "glucose"),
        ("空腹血糖(GLU)", None, "fasting_glucose"),
        ("尿素(BUN)", None, "urea"),
        ("C反应蛋白 CRP", None, "crp"),
        ("WBC白细胞计数", None, "white_cells"),
        ("腎絲球過濾率", None, "egfr"),
        ("脂蛋白(a)", None, "lipoprotein_a"),
        ("25(OH) Vitamin D", None, "vitamin_d"),
        ("WBC", "/HPF", "urine_white_cells"),
        ("PCT", "%", "plateletcrit"),
        ("PCT", "ng/mL", "procalcitonin"),
        ("血小板压积(PCT)", None, "plateletcrit"),
        ("FBG", "g/L", "fibrinogen"),
        ("FBG", "mmol/L", "fasting_glucose"),
        ("Fasting glucose", "g/L", "fasting_glucose"),
        ("CK-MB", "ng/mL", "ck_mb_mass"),
        ("AST/ALT", None, "ast_alt_ratio"),
        ("HbS", None, None),
        ("Venous pO2", None, None),
        ("Potassium (urine)", None, None),
        ("白蛋白百分比", None, None),
        ("serum " * 500 + "K", None, None),
    ],
)
def test_names_as_reports_print_them(name, unit, expected):
    analytes = load_analytes(Content())
    assert analytes.find(name, unit) is analytes.by_id.get(expected)
