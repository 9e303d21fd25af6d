import pytest

from huizhen.checks import invented_numbers, prescribes


@pytest.mark.parametrize(
    "text",
    [
        "Take 400mg ibuprofen.",
        "Take two tablets at night.",
        "You should stop taking your metformin.",
        "Double the dose of your inhaler.",
        "Start a course of antibiotics.",
        "Try amoxicillin.",
        "每次两片，每日三次。",
        "布洛芬２００ｍｇ",
        "建议停用二甲双胍。",
        "可以服用阿莫西林。",
        "把二甲双胍停掉。",
        "二甲双胍先别吃了。",
        "Take five hundred milligrams of aspirin.",
    ],
)
def test_prescribing_is_caught(clinic, text):
    assert prescribes(clinic.content, text)


@pytest.mark.parametrize(
    "text",
    [
        "The glucose was 126 mg/dL.",
        "Do not stop taking your tablets without asking a doctor.",
        "You take a statin, which can cause muscle aches.",
        "Drink plenty of water and rest.",
        "不要自行停药。",
        "手臂上一片红疹，睡前停用手机，咖啡要减量。",
        "Did you start taking ramipril recently?",
        "肌酐 1.2 mg/dL，请咨询药师。",
    ],
)
def test_ordinary_advice_passes(clinic, text):
    assert not prescribes(clinic.content, text)


def test_a_number_must_be_in_the_evidence_though_it_may_be_rounded():
    evidence = ["HbA1c: 7.26 % on 2026-03-04.", "temperature 38.5"]
    assert invented_numbers(["HbA1c of 7.3 in 2026, type 2, fever of 38.5"], evidence) == []
    assert invented_numbers(["体温39.5度, B12"], evidence) == ["39.5"]
