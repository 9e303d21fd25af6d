from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.calculators.catalogue import load_catalogue
from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.errors import ContentError, InputError
from huizhen.tools.registry import TOOLS
from tests.support.records import blood_pressure, observation, patient
from tests.tools.calls import context, said

CONTENT = Content()
CATALOGUE = load_catalogue(CONTENT)
VOCABULARY = Vocabulary.load(CONTENT)
PATIENT = patient(birthDate="1960-03-01")


def calculated(name, inputs=None, *, record=(), told=None, answers=None):
    facts = [
        VOCABULARY.fact(concept, "en", "present" if value else "absent", concept).changed(
            value=None if isinstance(value, bool) else value
        )
        for concept, value in (told or {}).items()
    ]
    known = replace(
        context(*record),
        patient=Findings(facts, VOCABULARY),
        answers=answers or {},
        today=date(2026, 6, 1),
    )
    return TOOLS["calculate"].call(known, {"calculator": name, "inputs": inputs or {}})


def creatinine(day, value=1.2, **fields):
    return observation(f"cr-{day}", "2160-0", "Creatinine", value, "mg/dL", day, **fields)


@pytest.mark.parametrize(
    "inputs",
    [
        {"weight": "70 kg", "height": "175cm"},
        {"体重": "140斤", "身高": "1米75"},
        {"Body weight": [154.3, "lb"], "height": "5'9\""},
        {"weight_kg": 70, "height": 1.75, "sex": "F"},
        {"weight (kg)": "70,0", "height": {"value": 175, "unit": "cm"}},
    ],
)
def test_inputs_as_people_write_them(inputs):
    assert calculated("体重指数", inputs).value == pytest.approx(22.86, abs=0.1)


@pytest.mark.parametrize(
    ("name", "inputs", "value", "unit"),
    [
        ("MAP", {"blood pressure": "120/90 mmHg"}, 100, "mmHg"),
        ("corrected calcium", {"Ca": "2.1 mmol/L", "ALB": "30 g/L"}, 2.3, "mmol/L"),
        ("LDL", {"TC": "200 mg/dL", "HDL": "50 mg/dL", "TG": "150 mg/dL"}, 120, "mg/dL"),
        ("Centor", {"temperature": 39, "no cough": True, "exudate": 1, "lymph nodes": "否"}, 3, ""),
        ("McIsaac", {"age": 50, "fever": 0, "cough": 1, "tonsils": 0, "neck_glands": 0}, -1, ""),
    ],
)
def test_worked_examples(name, inputs, value, unit):
    result = calculated(name, inputs)
    assert (result.value, result.unit) == (pytest.approx(value, abs=0.01), unit)


@pytest.mark.parametrize(
    ("bilirubin", "albumin", "inr", "grade", "score"),
    [
        (1.9, 3.6, 1.6, "none", 5),
        (2, 3.5, 1.7, "mild", 10),
        (3, 2.8, 2.3, "mild", 10),
        (3.1, 2.7, 2.4, "severe", 15),
    ],
)
def test_child_pugh_at_its_limits(bilirubin, albumin, inr, grade, score):
    inputs = {"bilirubin": [bilirubin, "mg/dL"], "albumin": [albumin, "g/dL"], "INR": inr}
    assert (
        calculated("Child-Pugh", inputs | {"腹水": grade, "encephalopathy": grade}).value == score
    )


def test_urea_is_not_taken_for_urea_nitrogen():
    rest = {"age": 40, "confusion": False, "BP": "120/80", "respiratory rate": 18}
    assert calculated("CURB-65", rest | {"BUN": "30 mg/dL"}).value == 1
    assert calculated("CURB-65", rest | {"urea": "30 mg/dL"}).value == 0


def test_each_input_names_where_it_came_from():
    result = calculated(
        "CrCl",
        {"weight": "70 kg"},
        record=[PATIENT, creatinine("2026-05-01")],
        told={"weight": 90, "age": 67},
        answers={"height": "我175厘米"},
    )
    assert {one.name: (one.origin, one.value) for one in result.inputs} == {
        "weight": ("given", 70),
        "age": ("patient", 67),
        "sex": ("record", "male"),
        "creatinine": ("record", 1.2),
        "height": ("answer", 175),
    }
    assert result.inputs[-1].source == "Observation/cr-2026-05-01"
    assert "Creatinine: 1.2 mg/dL (from the record, 2026-05-01)" in said(result)[1][0]


def test_an_old_value_is_asked_for_again_but_an_adults_height_lasts():
    height = observation("h", "8302-2", "Height", 175, "cm", "2010-01-01")
    result = calculated(
        "CrCl", {"weight": "70kg"}, record=[PATIENT, height, creatinine("2020-01-01")]
    )
    assert (result.value, result.missing) == (None, ("creatinine",))
    assert "2020-01-01" in said(result)[-1][0]
    assert [doubt.key for doubt in result.doubts("zh", CONTENT)] == ["creatinine"]


def test_values_of_different_days_are_not_mixed():
    calcium = observation("ca", "17861-6", "Calcium", 8.6, "mg/dL", "2026-05-01")
    albumin = observation("alb", "1751-7", "Albumin", 3.1, "g/dL", "2026-03-01")
    assert calculated("校正钙", record=[PATIENT, calcium, albumin]).missing == ("albumin",)
    assert (
        calculated("MAP", record=[PATIENT, blood_pressure("bp", 120, 90, "2026-05-30")]).value
        == 100
    )


def test_an_unclear_unit_is_asked_about():
    inputs = {"weight": 150, "height": 175}
    [doubt] = calculated("BMI", inputs).doubts("en", CONTENT)
    assert list(doubt.choices) == ["kg", "lb", "斤"]
    assert calculated("BMI", inputs, answers={doubt.key: "斤"}).value == pytest.approx(24.49)
    unsure = calculated("BMI", inputs, answers={doubt.key: "unsure"})
    assert (unsure.value, unsure.missing, unsure.doubts("en", CONTENT)) == (None, ("weight",), [])


def test_a_score_with_unknown_items_has_a_span_and_no_value():
    told = {"age": 76, "female": True, "diabetes": True, "heart_failure": False}
    result = calculated("CHA₂DS₂-VASc", told=told, answers={"hypertension": "unsure"})
    assert (result.value, result.span, result.level) == (None, (4, 8), "routine")
    asked = [doubt.key for doubt in result.doubts("en", CONTENT)]
    assert asked == ["stroke_or_embolism", "vascular_disease"]


def test_what_cannot_change_a_score_is_not_asked():
    inputs = {"age": 70, "confusion": True, "systolic": 80, "urea": "9 mmol/L", "呼吸频率": 20}
    result = calculated("CURB-65", inputs)
    assert (result.value, result.missing, result.level) == (4, (), "emergency")


@pytest.mark.parametrize(
    ("name", "inputs", "told", "why"),
    [
        ("eGFR", {"age": 9}, {}, "age"),
        ("eGFR", {}, {"child": True}, "age"),
        ("eGFR", {"age": 30}, {"pregnant": True}, "pregnant"),
        ("eGFR", {}, {"dialysis": True}, "dialysis"),
        ("Friedewald", {"TG": "500 mg/dL"}, {}, "out_of_range"),
        ("MAP", {"BP": "80/120"}, {}, "inconsistent"),
    ],
)
def test_no_result_where_the_formula_does_not_hold(name, inputs, told, why):
    result = calculated(name, inputs, told=told)
    assert (result.value, result.not_valid, result.missing) == (None, why, ())
    assert "没有计算" in said(result, "zh")[0][0]


def test_a_childs_bmi_is_not_read_against_adult_limits():
    result = calculated("BMI", {"weight": "20 kg", "height": "115 cm", "age": 6})
    assert (round(result.value), result.meaning) == (15, None)


@pytest.mark.parametrize(
    ("name", "inputs", "problem"),
    [
        ("APGAR", {}, "no calculator named"),
        ("Wells score", {}, "wells_pe or wells_dvt"),
        ("BMI", {"wieght": 70}, "no input 'wieght'"),
        ("BMI", {"weight": "70 cm"}, "not a unit of it"),
        ("BMI", {"height": "0 cm"}, "not a possible value"),
        ("BMI", {"weight": "-70 kg"}, "one exact number"),
        ("eGFR", {"creatinine": "<0.2 mg/dL"}, "one exact number"),
        ("eGFR", {"Cr": "1 mg/dL", "肌酐": "2 mg/dL"}, "given twice"),
        ("eGFR", {"sex": "x"}, "male, female"),
    ],
)
def test_mistakes_are_named(name, inputs, problem):
    with pytest.raises(InputError, match=problem):
        calculated(name, inputs)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("what is my BMI?", ["bmi"]),
        ("算一下我的肾小球滤过率", ["egfr"]),
        ("幫我算腎絲球過濾率和ＢＭＩ", ["egfr", "bmi"]),
        ("Wells' score for DVT please", ["wells_dvt"]),
        ("my modified Centor score, and HAS-BLED", ["mcisaac", "has_bled"]),
        ("I submitted a map. She has bled a lot and my LDL is high", []),
    ],
)
def test_calculators_named_in_a_message(text, names):
    assert load_catalogue(CONTENT).named_in(text) == names


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", CATALOGUE.calculators)
def test_nothing_is_assumed(name, language):
    result = calculated(CATALOGUE.calculators[name].label[language])
    assert (result.calculator, result.value, result.level) == (name, None, None)
    assert len(result.doubts(language, CONTENT)) == len(CATALOGUE.calculators[name].needs)
    assert said(result, language)[-1][1] is None


def test_conditions_name_only_known_concepts():
    for question in CATALOGUE.questions.values():
        for condition in question.known.values():
            assert condition.concepts <= VOCABULARY.concepts.keys()


def test_a_mistake_in_a_sites_score_is_named(tmp_path):
    (tmp_path / "calculators.yaml").write_text(
        "choices: {}\nnumbers: {}\nquestions: {}\ncalculators:\n"
        "  own: {label: &a {en: A, zh: 甲}, note: *a, days: 1,\n"
        "    items: [[{points: 1, within: {x: <1}}]]}",
        encoding="utf-8",
    )
    with pytest.raises(ContentError, match="own: there is no input named 'x'"):
        load_catalogue(Content(tmp_path))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=10, max_size=10))
def test_the_true_score_is_always_in_the_span(items):
    named = list(zip(CATALOGUE.calculators["wells_dvt"].needs, items, strict=True))
    whole = calculated("wells_dvt", {name: value for name, (value, _) in named})
    part = calculated("wells_dvt", {name: value for name, (value, known) in named if known})
    least, most = part.span or (part.value, part.value)
    assert least <= whole.value <= most


@settings(derandomize=True, deadline=None)
@given(st.text("0123456789.,'\"-e kgcm米斤/{}", max_size=12))
def test_any_answer_gives_a_possible_result_or_none(text):
    result = calculated("BMI", {"weight": "70 kg"}, answers={"height": text})
    assert result.missing == ("height",) or 10 < result.value < 1200
    assert said(result)
