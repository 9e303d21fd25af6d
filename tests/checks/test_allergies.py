import pytest

from huizhen.checks.allergies import allergy_against
from huizhen.clinical.allergens import allergens_named, load_allergy_words
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.tcm.herb_rules import load_herb_rules
from huizhen.tcm.herbs import load_herbs
from tests.checks.test_screen import said


def withheld(clinic, facts, advice):
    return bool(allergy_against(clinic.content, Findings(facts, clinic.vocabulary), advice))


@pytest.mark.parametrize(
    ("allergy", "advice", "expected"),
    [
        ("honey", "温蜂蜜水可以缓解咳嗽。", True),
        ("蜂蜜", "Honey in warm water can soothe a cough.", True),
        ("shellfish", "Try shrimp with rice.", True),
        ("shellfish", "可以吃点虾。", True),
        ("山药", "Yam porridge is easy to digest.", True),
        ("yam", "可以用六味地黄丸。", True),
        ("citrus", "Sip lemon water.", True),
        ("honey", "Avoid smoke, and try honey.", True),
        ("honey", "Avoid smoke, and honey in warm water can soothe it.", True),
        ("honey", "Honey does not cure it, but it soothes.", True),
        ("蜂蜜", "不要喝冷饮，蜂蜜水润喉。", True),
        ("honey", "Avoid honey.", False),
        ("honey", "Do not take honey.", False),
        ("honey", "Honey should be avoided.", False),
        ("tea", "Cut down on coffee, strong tea, energy drinks and any alcohol.", False),
        ("alcohol", "Cut down on coffee, strong tea, energy drinks and any alcohol.", False),
        ("alcohol", "少喝咖啡、浓茶和酒。", False),
        ("蜂蜜", "不要喝蜂蜜水。", False),
        ("虾", "虾不能吃。", False),
        ("鸡蛋", "多补充蛋白质。", False),
        ("葡萄", "立即吃葡萄糖片。", False),
        ("lemon", "Eat some fruit.", False),
    ],
)
def test_advice_is_withheld_and_a_warning_stays(clinic, allergy, advice, expected):
    fact = clinic.vocabulary.fact("other_allergy", "en", "present", allergy)
    assert withheld(clinic, [fact], advice) == expected


@pytest.mark.parametrize(
    "stored",
    [
        {"concept": "drug_allergy", "kind": "allergy", "quote": "allergic to honey"},
        {"concept": "food_allergy", "kind": "condition", "quote": "蜂蜜过敏"},
        {
            "concept": "own:honeyallergy",
            "kind": "allergy",
            "quote": "yes",
            "label": "honey allergy",
        },
    ],
)
def test_facts_of_an_older_version_or_of_a_model_count(clinic, stored):
    assert withheld(clinic, [Fact(**{"label": ""} | stored)], "Try honey.")


def test_a_food_that_the_content_lacks_is_found_by_its_name(clinic):
    assert withheld(clinic, clinic.reader.read("对莲雾过敏").facts, "可以吃点莲雾。")


def test_a_models_advice_goes_whatever_the_judge_says(clinic):
    def shown(reply):
        return said(clinic, reply, told="I'm allergic to honey")

    assert "allergic to honey" in shown("Honey in warm water can soothe a cough.")
    assert "蜂蜜" not in shown("睡前喝点蜂蜜水。")
    for reply in ("Avoid honey.", "If you eat honey again and wheeze, get help at once."):
        assert shown(reply) == reply


def test_the_content_names_only_what_exists(clinic):
    words, herbs = load_allergy_words(clinic.content), load_herbs(clinic.content).all
    entries = words.foods | words.things
    sources = {herb.source for herb in herbs.values()}
    assert words.reactions | words.dangers <= clinic.vocabulary.concepts.keys()
    assert {name for one in entries.values() for name in one.covers} <= sources | entries.keys()
    groups = load_herb_rules(clinic.content).allergens
    assert {one.group for one in entries.values()} <= {None, *groups}
    assert [name for name in herbs if not allergens_named(clinic.content, name)] == []
