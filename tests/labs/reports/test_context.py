"""What surrounds a value: its title, the value before it, and the report's date."""

from datetime import date

import pytest

from tests.labs.reports.files import CONTENT, read

TODAY = date(2027, 1, 10)


def last(text):
    return read(text, today=TODAY).results[-1]


def said(text):
    return " ".join(one.text for one in read(text, today=TODAY).describe("en", CONTENT))


@pytest.mark.parametrize(
    "text",
    [
        "尿常规\n尿蛋白 阴性\n\n急诊八项\n钾 7.0 mmol/L 3.5-5.3\n钠 118 mmol/L 137-147",
        "尿常规\n尿蛋白 阴性\n钠 118 137-147",
        "尿常规\n尿蛋白 阴性\n急诊8项\n葡萄糖 35 mmol/L",
        "Urinalysis\nProtein negative\nU&E\nPotassium 7.0 mmol/L",
        "Urinalysis\nProtein negative\nPotassium 7.0\nGlucose 35 mmol/L",
        "Urinalysis\nProtein negative\nWBC 150 10^9/L",
        "24h urine\nSodium 150 mmol/L\nAdmission screen\nCalcium 3.8 mmol/L",
        "CSF analysis\nGlucose 2.8 mmol/L 2.5-4.5\nHb 58 g/L 120-160",
    ],
)
def test_another_fluids_title_does_not_hide_the_blood_values_below_it(text):
    assert (last(text).flag, last(text).level) == ("critical", "emergency")


@pytest.mark.parametrize(
    "text",
    [
        "Urinalysis\nProtein negative\nColour Yellow\nGlucose 1000 mg/dL\npH 7.0",
        "尿常规\n尿蛋白 阴性\n镜检\n白细胞 100 /μL\n红细胞 5 /μL 0-17",
        "24h urine\nCalcium 5 mmol/L\nPotassium 8 mmol/L 25-125\nSodium 118 mmol/L 40-220",
        "CSF analysis\nGlucose 2.8 mmol/L 2.5-4.5\nChloride 125 mmol/L 120-132",
    ],
)
def test_a_fluids_own_values_are_not_judged_as_blood(text):
    report = read(text)
    assert {one.level for one in report.results} <= {None, "routine"}
    assert not report.unread


@pytest.mark.parametrize(
    "text",
    [
        "Hemoglobin 13.5 -> 6.1 g/dL",
        "Hemoglobin 13.5 g/dL → 6.1 g/dL (12-16)",
        "Hemoglobin 13.5 (Jan) --> 6.1 g/dL",
        "Hemoglobin 13.5->9.8->6.1 g/dL",
        "Hemoglobin 13.5 => 6.1 g/dL",
        "Hemoglobin 13.5, then 6.1",
        "Hemoglobin dropped from 13.5 to 6.1 g/dL",
        "血红蛋白从13.5降到6.1 g/dL",
        "Test,Result,Unit\nHemoglobin,13.5 -> 6.1,g/dL",
    ],
)
def test_the_newer_value_of_a_change_is_the_result(text):
    assert (last(text).value, last(text).flag) == (6.1, "critical")
    assert "Within range" not in said(text)
    assert "before" in said(text)


def test_a_sign_that_may_be_an_arrow_or_a_limit_is_left_unread():
    assert read("Hemoglobin 13.5 > 6.1 g/dL").results == ()
    assert last("eGFR 90 > 60").flag == "normal"


def test_an_arrow_after_another_name_is_no_change():
    first = read("Potassium 6.9, zonulin -> 4 ng/mL").results[0]
    assert (first.level, first.superseded) == ("emergency", False)


@pytest.mark.parametrize(
    "text",
    [
        "Report date: 2019-03-04\nPotassium 6.9",
        "Report date: 2019-03-04 / Potassium 6.9",
        "Collected: 2 Jan 2027\nPrinted: 2027-01-10\nPotassium 6.9",
        "报告日期：2019年3月4日\n钾 6.9",
        "Test,Result,Date\nPotassium,6.9,2019-03-04",
    ],
)
def test_an_old_critical_value_is_no_emergency_but_must_be_followed_up(text):
    assert (last(text).flag, last(text).level) == ("critical", "routine")
    assert "If no doctor has followed it up, it needs care at once." in said(text)


@pytest.mark.parametrize(
    "text",
    [
        "Report date: 2027-01-03\nPotassium 6.9",
        "Report date: 2062-01-03\nPotassium 6.9",
        "Report date: 03/04/2019\nPotassium 6.9",
        "Birth date: 1960-03-04\nPotassium 6.9",
        "1960-03-04\nPotassium 6.9",
        "Diagnosed 2019-03-04. Potassium 6.9",
        "Report date: 2019-03-04\nToday my potassium is 6.9",
        "Report date: 2019-03-04\nPotassium 6.9\nSigned 2027-01-09",
        "Report date: 2019-03-04\nPotassium 4\nReport date: 2027-01-09\nPotassium 6.9",
    ],
)
def test_a_recent_or_doubtful_date_leaves_an_emergency(text):
    assert last(text).level == "emergency"


@pytest.mark.parametrize(
    ("text", "loinc", "flag"),
    [
        ("AST/ALT 1.2", "1916-6", "unknown"),
        ("BUN/Creatinine Ratio 28 10-20", "3097-3", "high"),
        ("total white blood count 12.3", "6690-2", "high"),
        ("trigs 2.4 mmol/L", "2571-8", "high"),
        ("Creatinine clearance 45 mL/min", "2164-2", "low"),
        ("尿酮体 2+", "2514-8", "high"),
        ("HBsAg Positive", "5196-1", "high"),
        ("尿白细胞 120 /μL", "30405-5", "high"),
        ("Urinalysis\nRBC 10 /uL", "30391-7", "normal"),
    ],
)
def test_ratios_short_names_and_urine_counts(text, loinc, flag):
    assert (last(text).loinc, last(text).flag) == (loinc, flag)
