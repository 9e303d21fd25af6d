"""The skills that judge test results."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.tools.registry import TOOLS
from tests.support.records import blood_pressure, observation, patient, problem
from tests.tools.calls import TODAY, call, context, texts

ADULT = patient(birthDate="1970-01-01")
DIABETES = problem("dm", "Type 2 diabetes mellitus")
WORKED = [
    (6.5, "2023-10-01", "fasting"),
    (10.2, "2023-10-15", "餐后2小时"),
    (7.8, "2023-10-26", "空腹"),
]


def glucose(value, day="2023-10-26", note=None, unit="mmol/L", **fields):
    notes = {"note": [{"text": note}]} if note else {}
    return observation(f"g{value}-{day}", "2339-0", "Glucose", value, unit, day, **notes, **fields)


def hba1c(value, day="2023-10-01"):
    return observation(f"a{day}", "4548-4", "HbA1c", value, "%", day)


def creatinine(value, day, unit="umol/L"):
    return observation(f"c{day}", "2160-0", "Creatinine", value, unit, day)


def levels(result):
    return {one.level for one in result.describe("en", Content())} - {None}


@pytest.mark.parametrize("others", [[], [ADULT], [ADULT, DIABETES]])
@pytest.mark.parametrize(("unit", "factor"), [("mmol/L", 1), ("mg/dL", 18.016)])
def test_two_of_three_readings_over_is_poor_control(unit, factor, others):
    readings = [glucose(round(v * factor, 1), day, note, unit) for v, day, note in WORKED]
    result = call("assess_control", *others, *readings, topic="glucose", months=3)
    assert (result.verdict, result.over, result.readings) == ("poor", 2, 3)
    assert texts(result)[0].startswith("Blood glucose control is poor: 2 of 3 readings over")
    assert texts(result, "zh")[0] == "血糖控制不佳：截至 2023-10-26 的 3 次读数中有 2 次超标。"
    assert len(result.describe("en", Content())[0].series.points) == 3


def extension(**value):
    return {"extension": [{"url": "https://example.org/fasting", **value}]}


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({}, "Blood glucose"),
        ({"note": "Patient was not fasting"}, "Blood glucose"),
        ({"note": "Repeat fasting next week"}, "Blood glucose"),
        ({"note": "非空腹"}, "Blood glucose"),
        (extension(valueBoolean=False), "Blood glucose"),
        (extension(valueBoolean=True), "Fasting glucose"),
        (extension(valueCodeableConcept={"coding": [{"code": "F"}]}), "Fasting glucose"),
        (extension(valueString="after meal"), "Glucose after a meal"),
        ({"effectiveTiming": {"repeat": {"when": ["PC"]}}}, "Glucose after a meal"),
        ({"code": {"text": "空腹血糖", "coding": [{"code": "2339-0"}]}}, "Fasting glucose"),
        ({"code": {"coding": [{"code": "1558-6"}]}, "note": "not fasting"}, "Blood glucose"),
    ],
)
def test_a_reading_is_fasting_only_if_the_record_says_so(fields, label):
    assert call("latest_observation", glucose(8, **fields), test="glucose").test.en == label


def test_a_reading_of_unknown_timing_counts_only_when_timing_cannot_matter():
    result = call("assess_control", ADULT, glucose(6), glucose(8), glucose(11))
    assert (result.readings, result.over, result.coverage.left_out) == (2, 1, {"undecided": 1})


@pytest.mark.parametrize("tool", ["assess_control", "follow_up_summary"])
@pytest.mark.parametrize(
    "low",
    [
        glucose(3.4, "2023-09-01"),
        glucose(60, "2023-09-01", unit="mg/dL"),
        glucose(
            None, "2023-09-01", valueQuantity={"value": 2.2, "comparator": "<", "unit": "mmol/L"}
        ),
    ],
)
def test_a_low_glucose_comes_first(tool, low):
    result = call(tool, ADULT, low, *(glucose(6, f"2023-10-0{n}") for n in range(1, 9)))
    assert texts(result)[0].startswith("Blood glucose was low once")
    assert "control is good" not in " ".join(texts(result))


@pytest.mark.parametrize(
    ("background", "verdict"),
    [
        ([ADULT], "poor"),
        ([patient(birthDate="1940-01-01")], "good"),
        ([ADULT, problem("d", "Alzheimer's disease")], "good"),
        ([ADULT, problem("d", "Family history of dementia")], "poor"),
    ],
)
def test_targets_depend_on_age_and_frailty(background, verdict):
    assert call("assess_control", *background, DIABETES, hba1c(7.8)).verdict == verdict


def test_targets_depend_on_a_pregnancy_but_not_one_long_over():
    woman, reading = patient(birthDate="1993", gender="female"), glucose(5.8, note="fasting")
    for began, verdict in (("2023-06-01", "poor"), ("2019-06-01", "good")):
        pregnancy = problem("p", "Normal pregnancy", onsetDateTime=began)
        assert call("assess_control", woman, pregnancy, reading).verdict == verdict


def test_what_the_patient_told_chooses_the_target_too():
    vocabulary = Vocabulary.load(Content())
    told = Findings([vocabulary.fact("diabetes", "en", "present", "diabetic")], vocabulary)
    unaware = context(ADULT, blood_pressure("1", 135, 78, "2023-10-01"))
    verdicts = [
        TOOLS["assess_control"].call(one, {"topic": "blood_pressure"}).verdict
        for one in (unaware, replace(unaware, patient=told))
    ]
    assert verdicts == ["good", "poor"]


def test_an_implausible_hba1c_is_flagged_and_never_counts_as_good():
    for value in (3.0, 3.7):
        result = call("assess_control", ADULT, DIABETES, hba1c(value))
        assert result.verdict == "unknown"
        assert "implausible" in texts(result)[1]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("assess_control", {}),
        ("trend", {"test": "血糖"}),
        ("abnormal_results", {}),
        ("query_record", {"name": "glucose"}),
    ],
)
def test_an_empty_period_gives_the_latest_value_before_it(tool, arguments):
    readings = glucose(5, "2020-01-01"), glucose(6, "2021-01-01")
    first, second = texts(call(tool, ADULT, *readings, months=3, **arguments))
    assert "nothing is recorded since 2023-08-01" in first
    assert "6 mmol/L on 2021-01-01" in second


@pytest.mark.parametrize(
    "arguments",
    [{"since": "2023", "months": 3}, {"since": "2024", "until": "2023"}, {"since": "last year"}],
)
def test_a_period_that_makes_no_sense_is_an_error(arguments):
    with pytest.raises(InputError):
        call("abnormal_results", ADULT, **arguments)


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        *((tool, {"test": "glucose"}) for tool in ("latest_observation", "trend")),
        *((tool, {}) for tool in ("assess_control", "abnormal_results", "follow_up_summary")),
        *((tool, {}) for tool in ("query_record", "extract_facts")),
    ],
)
def test_only_a_recent_and_latest_critical_value_is_an_emergency(tool, arguments):
    def found(*readings):
        return levels(call(tool, ADULT, *readings, **arguments))

    assert found(glucose(2.1, "2023-10-25")) == {"emergency"}
    assert found(glucose(2.1, "2023-10-24")) == {"routine"}
    assert found(glucose(2.1, "2023-10-30"), glucose(5.5, "2023-10-31")) == set()
    assert found(glucose(2.1, "2023-10-31"), glucose(5.5, "2023-10-31")) == {"emergency"}


def limits(low, high, unit="mmol/L"):
    return [{"low": {"value": low, "unit": unit}, "high": {"value": high, "unit": unit}}]


@pytest.mark.parametrize(
    ("value", "fields", "flag"),
    [
        (6.5, {"referenceRange": limits(3.1, 6.2)}, "high"),
        (6.5, {"referenceRange": limits(70, 140, "mg/dL")}, "normal"),
        (6.5, {"referenceRange": [{"text": "3.9-6.1 mmol/L"}]}, "high"),
        (6.5, {"interpretation": [{"coding": [{"code": "H"}]}]}, "high"),
        (2.0, {"referenceRange": limits(1, 6), "interpretation": {"text": "N"}}, "critical"),
    ],
)
def test_the_records_own_range_wins_but_not_over_a_critical_limit(value, fields, flag):
    assert call("latest_observation", ADULT, glucose(value, **fields), test="glucose").flag == flag


def test_abnormal_results_are_the_latest_and_name_what_was_not_judged():
    grip = observation("grip", None, "Grip strength", 31, "kg", "2023-01-01")
    old = [creatinine(200, "2020-01-01"), creatinine(80, "2023-01-01")]
    result = call("abnormal_results", ADULT, hba1c(9), glucose(25, "2023-10-31"), grip, *old)
    assert [one.test.en for one in result.results] == ["Blood glucose", "HbA1c"]
    assert [one.value for one in result.earlier] == [200]
    assert (result.normal, result.not_judged[0].en) == (1, "Grip strength")


def test_a_trend_is_in_one_unit_and_counts_what_it_cannot_use():
    readings = [
        creatinine(130, "2023-01-01"),
        creatinine(1.0, "2021-01-01", "mg/dL"),
        creatinine(3, "2022-01-01", "furlongs"),
        creatinine(99, None),
    ]
    result = call("trend", ADULT, *readings, test="肌酐")
    assert [round(point.value) for point in result.points] == [88, 130]
    assert (result.unit, result.direction) == ("umol/L", "rising")
    assert result.low < 88 < result.high < 130
    assert result.coverage.left_out == {"other_unit": 1, "undated": 1}


@pytest.mark.parametrize(
    ("values", "direction"),
    [
        ([90], None),
        ([90, 91, 89], "steady"),
        ([120, 100, 105, 80], "falling"),
        ([80, 140, 70, 82], "variable"),
    ],
)
def test_directions(values, direction):
    readings = [creatinine(value, f"201{n}") for n, value in enumerate(values)]
    assert call("trend", ADULT, *readings, test="creatinine").direction == direction


def test_a_reading_after_a_meal_does_not_make_fasting_ones_rise():
    readings = [glucose(6, "2021", "fasting"), glucose(6, "2022", "fasting")]
    result = call("trend", *readings, glucose(9, "2023", "after lunch"), test="glucose")
    assert (result.direction, len(result.points)) == ("steady", 3)


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.lists(st.integers(20, 250), min_size=61, max_size=200))
def test_a_long_record_stays_short_and_its_chart_keeps_the_extremes(tenths):
    days = [str(TODAY - timedelta(n)) for n in range(len(tenths))]
    readings = [glucose(value / 10, day) for value, day in zip(tenths, days, strict=True)]
    for result in (call("trend", *readings, test="glucose"), call("assess_control", *readings)):
        statements = result.describe("en", Content())
        values = [point.value for point in statements[0].series.points]
        assert len(statements) <= 12
        assert (min(values), max(values)) == (min(tenths) / 10, max(tenths) / 10)


def test_months_count_back_from_the_end_of_a_long_month():
    result = call("abnormal_results", ADULT, months=1, today=date(2024, 3, 31))
    assert result.coverage.period.since == date(2024, 2, 29)


def test_with_no_period_control_is_the_last_years_but_an_old_low_is_still_said():
    old = [glucose(3.1, "2015-01-01"), glucose(15, "2016-01-01")]
    result = call("assess_control", ADULT, *old, glucose(6), glucose(6.2))
    assert (result.verdict, result.readings, result.coverage.outside_period) == ("good", 2, 2)
    assert "low once: 3.1 mmol/L on 2015-01-01" in texts(result)[0]
