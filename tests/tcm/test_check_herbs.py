import csv
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.tcm.herb_check import HerbCheck
from huizhen.tcm.herb_screening import screen_for
from huizhen.tcm.patient import PatientDetails, profile_of
from huizhen.tcm.prescription import load_reader
from huizhen.tools.base import ToolContext
from huizhen.tools.medicines import history_of
from huizhen.tools.registry import TOOLS
from tests.tcm.test_herbs import HERBS, LISTS

NOBODY = ToolContext([], Content())


def patient(*absent, **quotes):
    vocabulary = Vocabulary.load(Content())
    facts = [vocabulary.fact(name, "en", "present", quote) for name, quote in quotes.items()]
    facts += [vocabulary.fact(name, "en", "absent", "no") for name in absent]
    return ToolContext([], Content(), Findings(facts, vocabulary))


def check(*herbs, context=NOBODY, **arguments):
    return TOOLS["check_herbs"].call(context, {"herbs": list(herbs), **arguments})


def rules(*herbs, **arguments):
    return {problem.rule for problem in check(*herbs, **arguments).problems}


@pytest.mark.parametrize(
    ("one", "other", "rule"),
    [
        ("炙甘草", "海藻", "eighteen_licorice"),
        ("licorice", "Gan Sui", "eighteen_licorice"),
        ("制川乌 6g（先煎）", "法半夏", "eighteen_aconite"),
        ("黑顺片", "浙貝母", "eighteen_aconite"),
        ("附子", "天花粉", "eighteen_aconite"),
        ("四君子汤", "藜芦", "eighteen_veratrum"),
        ("红参", "醋五灵脂", "nineteen_ginseng"),
        ("玄明粉", "三棱", "nineteen_mirabilite"),
    ],
)
def test_forbidden_pairs(one, other, rule):
    [problem] = [found for found in check(one, other).problems if found.rule == rule]
    assert set(problem.herbs) == {one, other}


@pytest.mark.parametrize(
    "pair", [("白附子", "半夏"), ("香附", "半夏"), ("附子", "土贝母"), ("甘草", "昆布")]
)
def test_names_that_only_look_like_a_pair(pair):
    assert not any(rule.startswith(("eighteen", "nineteen")) for rule in rules(*pair))


@pytest.mark.skipif(not LISTS.is_dir(), reason="needs the public lists")
def test_every_pair_of_the_verses():
    with (LISTS / "incompatible-pairs.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            verse = "eighteen" if row["rule"] == "十八反" else "nineteen"
            assert any(rule.startswith(verse) for rule in rules(row["herb_a"], row["herb_b"]))


@pytest.mark.parametrize(
    ("herb", "arguments", "rule"),
    [
        ("关木通", {}, "aristolochic_acid"),
        ("制何首乌", {}, "liver_toxic"),
        ("白果", {}, "toxic"),
        ("桃仁", {"pregnant": True}, "pregnancy_caution"),
        ("麝香", {"conditions": ["怀孕12周"]}, "pregnancy_forbidden"),
        ("大黄", {"conditions": ["breastfeeding"]}, "breastfeeding"),
        ("honey", {"conditions": ["6 months old"]}, "infant_honey"),
        ("甘草", {"conditions": ["高血压"]}, "licorice_pressure"),
        ("麻黄", {"conditions": ["high blood pressure"]}, "ephedra_heart"),
        ("蜂蜜", {"conditions": ["type 2 diabetes"]}, "diabetes_sugar"),
        ("杨桃", {"conditions": ["dialysis"]}, "kidney_star_fruit"),
        ("丹参", {"medicines": ["warfarin"]}, "blood_thinners"),
        ("dong quai", {"medicines": ["华法林"]}, "blood_thinners"),
        ("甘草", {"medicines": ["氢氯噻嗪"]}, "low_potassium"),
        ("甘草", {"medicines": ["digoxin"]}, "low_potassium_heart"),
        ("牡蛎", {"allergies": ["对虾过敏"]}, "allergy"),
        ("菊花", {"allergies": ["ragweed"]}, "allergy"),
        ("法半夏", {"allergies": ["半夏"]}, "allergy"),
        ("黄连", {"constitution": "阳虚体质"}, "cold_for_yang_deficient"),
        ("肉桂", {"constitution": "yin_deficient"}, "hot_for_yin_deficient"),
    ],
)
def test_cautions(herb, arguments, rule):
    result = check(herb, **arguments)
    assert rule in {problem.rule for problem in result.problems}
    assert result.unchecked == ()


@pytest.mark.parametrize(
    ("herbs", "arguments"),
    [
        (["四君子汤"], {}),
        (["陈皮", "法半夏", "茯苓", "甘草"], {}),
        (["黄芪", "当归"], {"pregnant": False, "allergies": ["penicillin"]}),
        (["山药", "大枣", "生姜"], {"pregnant": True}),
        (["枸杞子", "菊花"], {"medicines": ["amlodipine"], "conditions": ["hypertension"]}),
    ],
)
def test_ordinary_combinations_are_clear(herbs, arguments):
    assert check(*herbs, **arguments).verdict == "clear"


@pytest.mark.parametrize("argument", ["herbs", "medicines", "allergies", "conditions"])
def test_anything_unknown_is_unchecked(argument):
    result = TOOLS["check_herbs"].call(NOBODY, {"formula": "茯苓", argument: ["Zorblax"]})
    assert (result.unchecked, result.verdict) == (("Zorblax",), "incomplete")
    assert [one.source for one in result.describe("en", Content())] == [None]


def test_no_herbs_is_not_clear():
    assert check().verdict == "incomplete"
    assert "No herbs" in check().describe("en", Content())[0].text


def test_an_argument_cannot_deny_what_the_patient_said():
    context = patient(pregnant="I am pregnant", takes_medicines="warfarin")
    assert rules("红花", context=context, pregnant=False) == {"pregnancy_caution", "blood_thinners"}


def test_statements():
    result = check(formula="丹参30g 甘草6g 海藻15g", medicines=["warfarin 5 mg"])
    for language in ("en", "zh"):
        statements = result.describe(language, Content())
        assert {one.kind for one in statements} == {"tool"}
        assert not any(re.search(r"\d", one.text) for one in statements)
        levels = {one.source: one.level for one in statements}
        assert levels["herbs/blood_thinners"] == "urgent"
        assert levels["herbs/eighteen_licorice"] == "routine"


def test_the_result_survives_json():
    result = check("丹参", medicines=["warfarin"])
    assert json.loads(result.model_dump_json())["problems"][0]["with"] == ["warfarin"]
    assert HerbCheck.model_validate_json(result.model_dump_json()) == result


def test_too_long_a_formula_is_refused():
    with pytest.raises(InputError, match="formula"):
        check(formula="甘草" * 6000)


@pytest.mark.parametrize(
    ("context", "suggested", "rejected"),
    [
        (patient(female="woman"), True, {"薏米", "仙丹"}),
        (patient(female="woman"), False, {"仙丹"}),
        (patient("pregnant", female="woman"), True, {"仙丹"}),
        (patient(male="man"), True, {"仙丹"}),
        (patient(male="man", takes_medicines="Zorblax"), True, {"茯苓", "仙丹"}),
        (patient(male="man", food_allergy="allergic to peanuts"), True, {"花生", "仙丹"}),
        (patient(male="man", food_allergy="yes"), True, {"花生", "仙丹"}),
    ],
)
def test_screening(context, suggested, rejected):
    names = ["薏米", "茯苓", "花生", "山药", "仙丹"]
    ingredients = [one for name in names for one in load_reader(context.content).item(name)]
    profile = profile_of(history_of(context), PatientDetails())
    assert screen_for(context.content, profile, ingredients, suggested).rejected == rejected


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(list(HERBS.all)), max_size=8), st.text(max_size=30))
def test_adding_anything_hides_no_problem(herbs, more):
    assert rules(*herbs, pregnant=True) <= rules(more, *reversed(herbs), pregnant=True)
