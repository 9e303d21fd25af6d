"""How a question about the record is spelt changes nothing in its plan."""

import random

import pytest

from huizhen.content.loader import Content
from huizhen.records.queries.planning import plan
from tests.support.records import observation
from tests.support.spellings import RESPELLINGS, in_chinese, in_english
from tests.tools.calls import TODAY, latest

QUESTIONS = [
    ("最近{}天的血糖控制得怎么样？", in_chinese),
    ("看看过去{}周的肾功能，还有我对什么药过敏", in_chinese),
    ("{}个月前的糖化血红蛋白是多少", in_chinese),
    ("近{}年有哪些异常结果？", in_chinese),
    ("How was my blood pressure over the last {} days, and what am I taking?", in_english),
    ("show my HbA1c trend for the past {} months", in_english),
    ("what was my creatinine {} weeks ago?", in_english),
]


def planned(question):
    return plan(Content(), question, TODAY)


@pytest.mark.parametrize(("form", "spell"), QUESTIONS)
def test_a_period_is_kept_in_any_spelling(form, spell):
    chance = random.Random(13)
    for count in (25, 1.5, *chance.sample(range(2, 100), 8), 120):
        expected = planned(question := form.format(count))
        assert expected[0].arguments.keys() & {"since", "months"}
        in_words = form.format(spell(count))
        for text in (
            in_words,
            *(one(q, chance) for one in RESPELLINGS for q in (question, in_words)),
        ):
            assert planned(text) == expected, text


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("二〇二二年的血糖怎么样", "2022年的血糖怎么样"),
        ("二零二二年三月十五号的血压是多少", "2022年3月15号的血压是多少"),
        ("最近两个半月的血糖怎么样", "最近2.5个月的血糖怎么样"),
        ("一年半前的肌酐是多少", "1.5年前的肌酐是多少"),
        ("近四次血糖是多少", "近4次血糖是多少"),
        ("my LDL over the last twenty-five days", "my LDL over the last 25 days"),
        ("my LDL over the last two and a half years", "my LDL over the last 2.5 years"),
    ],
)
def test_dates_and_halves_in_words(words, digits):
    assert planned(words) == planned(digits) != []


@pytest.mark.parametrize(
    ("question", "asks_the_record"),
    [
        ("血钾六点八正常吗？", False),
        ("my potassium is six point eight, is that ok?", False),
        ("我的糖化是百分之多少？", True),
        ("血糖和血脂这两个指标怎么样？", True),
    ],
)
def test_a_value_in_words_is_a_stated_value(question, asks_the_record):
    assert bool(planned(question)) == asks_the_record


@pytest.mark.parametrize(
    ("value", "flag"),
    [("6.8", "critical"), ("6,8", "critical"), ("６．８", "critical"), ("4,500", "unknown")],
)
def test_a_recorded_value_in_text_is_judged_in_any_spelling(value, flag):
    reading = observation("k", "2823-3", "Potassium", 0, "mmol/L", "2023-10-30")
    del reading["valueQuantity"]
    assert latest("potassium", reading | {"valueString": f"{value} mmol/L"}).flag == flag
