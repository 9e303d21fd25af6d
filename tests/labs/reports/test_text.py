"""Pasted tables and sentences."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.errors import InputError
from huizhen.labs.reports.sheet import parse_text
from tests.labs.reports.files import CONTENT, read


def values(text):
    return [(r.analyte and r.analyte.label.en, r.value) for r in parse_text(CONTENT, text).rows]


def flags(text):
    return [(result.value, result.flag) for result in read(text).results]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("血红蛋白 98 g/L，白细胞12.3", [("Haemoglobin", 98), ("White cell count", 12.3)]),
        ("my potassium is 6.8 and sodium 131", [("Potassium", 6.8), ("Sodium", 131)]),
        ("K6.8 Hb98g/L HbA1c7.2%", [("Potassium", 6.8), ("Haemoglobin", 98), ("HbA1c", 7.2)]),
        ("昨天查了血常规，血红蛋白只有72", [("Haemoglobin", 72)]),
        ("血钾98，12号查的", [("Potassium", 98)]),
        ("potassium was 4.1 last year, now 6.8", [("Potassium", 4.1), ("Potassium", 6.8)]),
        ("Glucose 140 in the morning", [("Blood glucose", 140)]),
        ("BP 152/94", [("Systolic blood pressure", 152), ("Diastolic blood pressure", 94)]),
        ("CA 125 35 U/mL (<35)", [("CA 125", 35)]),
        ("餐后2小时血糖 11.2 mmol/L", [("Glucose after a meal", 11.2)]),
        ("血小板 85×10⁹/L", [("Platelet count", 85)]),
        ("Ｈｂ　１３．５　ｇ／ｄＬ", [("Haemoglobin", 13.5)]),
        ("Hemoglobin - 12.5 gm/dl", [("Haemoglobin", 12.5)]),
        ("Hemoglobin g/dL 13-17 12.5", [("Haemoglobin", 12.5)]),
        ("Hemoglobin\n13.5\ng/dL\n13-17\nSodium\n140", [("Haemoglobin", 13.5), ("Sodium", 140)]),
        ("Sodium\nNormal range: 136 - 145 mmol/L\nValue\n138", [("Sodium", 138)]),
        ("My urine is dark\nand my potassium is 6.8", [("Potassium", 6.8)]),
        ("大便发黑\n血红蛋白 65", [("Haemoglobin", 65)]),
        ("尿常规正常，钾6.8", [("Potassium", 6.8)]),
        ("I take lisinopril and my potassium is 6.8", [("Potassium", 6.8)]),
        ("Note: my potassium is 6.8", [("Potassium", 6.8)]),
        ("Hb 98, 2 weeks ago", [("Haemoglobin", 98)]),
        ("Glucose, Urine  Negative", [("Urine glucose", "Negative")]),
        ("Zonulin 48 ng/mL 0-34", [(None, 48)]),
    ],
)
def test_reads_values_however_they_are_told(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Potassium 4.1 6.8 mmol/L",
        "Potassium hemolyzed",
        "Cholesterol mg/dL <200",
        "Glucose mg/dL 70 - 100",
        "HbA1c >= 6.5 % Diabetes",
        "Ferritin 1,234 ng/mL",
        "Hemoglobin 15.1 ↓ 10-12 g/dL",
        "血钾 4，5",
        "My doctor wants my A1c under 7",
        "备注：空腹血糖 7.0 mmol/L 以上为糖尿病",
        "between 100 and 125 mg/dL is consistent with prediabetes",
    ],
)
def test_a_line_that_may_be_misread_is_listed_and_gives_no_value(text):
    sheet = parse_text(CONTENT, text)
    assert (sheet.rows, sheet.unread) == ((), (text,))


@pytest.mark.parametrize(
    "text", ["I have had a cough for 3 days", "我今年45岁，血糖高3年了", "I take iron 65 mg", ""]
)
def test_other_numbers_are_neither_results_nor_unread(text):
    sheet = parse_text(CONTENT, text)
    assert (sheet.rows, sheet.unread) == ((), ())


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Platelets 1,45,000 /cumm", 145000),
        ("Platelets 250 000 /µL", 250000),
        ("Platelets 250.000 /µL 150.000-400.000", 250000),
        ("WBC 12,800 cells/µL 4,000-11,000", 12800),
        ("TSH 1,234 mIU/L 0,4-4,0", 1.234),
        ("Ferritin 1,234 ng/mL\nHb 13.5 g/dL", 1234),
        ("Ferritin 1,234 ng/mL\nHb 13,5 g/dL", 1.234),
        ("Potassium 4,5 mmol/L", 4.5),
    ],
)
def test_the_range_and_the_sheet_settle_commas_and_points(text, value):
    assert values(text)[0][1] == value


@pytest.mark.parametrize(
    "printed",
    ["9-50", "9 – 50", "9--50", "(9～50)", "9 to 50", "<50", "≤ 50", "Up to 50", "参考值：9至50"],
)
def test_reads_a_range_in_any_spelling(printed):
    (result,) = read(f"ALT 51 U/L {printed}").results
    assert (result.value, result.flag, result.range.high, result.printed) == (51, "high", 50, True)


@pytest.mark.parametrize(("sex", "flag"), [("男", "low"), ("女", "normal"), ("", "unknown")])
def test_a_range_by_sex_goes_by_the_sheets_patient(sex, flag):
    assert flags(f"性别：{sex}\n血红蛋白 120 g/L 男:130-175 女:115-150") == [(120, flag)]


def test_reads_both_halves_of_a_chinese_sheet_and_its_heading():
    sheet = parse_text(
        CONTENT,
        "姓名：张三 性别：男 年龄：6个月 床号：12\n采样时间：2025-03-04 08:30\n"
        "1 WBC 白细胞 12.3↑ 3.5-9.5 10^9/L 13 PLT 血小板 85↓ 125--350 10^9/L\n"
        "2 红细胞 4.3-5.8 10^12/L 14 *血红蛋白(HGB) ↓98 130-175 g/L",
    )
    assert [(row.value, row.mark) for row in sheet.rows] == [
        (12.3, "high"),
        (85, "low"),
        (98, "low"),
    ]
    assert [line[:5] for line in sheet.unread] == ["2 红细胞"]
    assert (sheet.name, sheet.sex, sheet.age, sheet.date) == ("张三", "male", 0.5, "2025-03-04")


def test_a_urine_section_holds_no_blood_tests():
    text = "尿常规\n葡萄糖 3+ 阴性\n白细胞 45 /HP 0-5\n蛋白质 阴性 阴性\n生化\n葡萄糖 5.2 mmol/L"
    assert flags(text) == [("3+", "high"), (45, "high"), ("阴性", "normal"), (5.2, "normal")]
    assert [row.analyte.urine for row in parse_text(CONTENT, text).rows] == [True] * 3 + [False]


def test_an_earlier_result_is_never_taken_for_a_missing_one():
    report = read(
        "|Test|Previous|Result|Low|High|Units|\n|-|-|-|-|-|-|\n"
        "|Creatinine|1.0|1.4|0.6|1.2|mg/dL|\n|Urea|30||10|40|mg/dL|"
    )
    assert [(one.value, one.flag) for one in report.results] == [(1.4, "high")]
    assert report.unread == ("Urea 30 10 40 mg/dL",)


@pytest.mark.parametrize(
    "text",
    [
        "Test,Unit,2024-06-07,2024-01-05\nPotassium,mmol/L,4.2,6.9",
        "Date,Potassium (mmol/L)\n2024-06-07,4.2\n2024-01-05,6.9",
    ],
)
def test_only_the_latest_of_several_dates_sets_the_urgency(text):
    found = [(one.date, one.flag, one.level) for one in read(text).results]
    assert found == [("2024-06-07", "normal", None), ("2024-01-05", "critical", None)]


def test_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="20,000 characters"):
        parse_text(CONTENT, "a" * 20_001)


PIECES = [
    *'0159.,-<>/:()+↑"|\t\n ',
    "K",
    "血糖",
    "mmol/L",
    "Test",
    "Result",
    "2024-13-45",
    "男",
    "May",
]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=30).map("".join))
def test_any_text_gives_a_report_that_can_be_told(text):
    assert read(f"{text}.").describe("zh", CONTENT)


def test_a_flagged_line_is_never_passed_over_and_remarks_are_kept(clinic):
    rows = ["项目 结果 单位 参考范围", "碳13呼气试验（DOB） 23.6↑ ‰ <4.0", "肌酐 81 umol/L 57-97"]
    sheet = parse_text(clinic.content, "\n".join([*rows, "仪器提示：PLT Clumps?"]))
    assert any("23.6" in line for line in [*sheet.unread, *(row.line for row in sheet.rows)])
    assert sheet.remarks == ("仪器提示：PLT Clumps?",)
