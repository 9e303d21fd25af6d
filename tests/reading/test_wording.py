"""Terms that reach over a comma or a particle, and other people's illnesses."""

import pytest

from huizhen.clinical.vocabulary import split_topic


def test_a_term_may_name_a_topic():
    assert split_topic("a|b >> c .. d") == (("a", "b"), " c .. d")
    assert split_topic("c .. d") == (None, "c .. d")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("吐了两回，都是暗红的", "vomiting_blood"),
        ("窗帘都是暗红的，我吐了", "!vomiting_blood"),
        ("吐了两回，大便有血", "!vomiting_blood blood_in_stool"),
        ("没怀孕，一整天不怎么动", "!reduced_fetal_movement"),
        ("吐了。" + "后来去上班开会" * 6 + "，笔是暗红的", "!vomiting_blood"),
        ("半夜破了水", "waters_broken"),
        ("发烧了心慌", "fever !heartburn"),
        ("没呕吐和咳嗽", "-vomiting -cough"),
        ("没呕吐和咳嗽得厉害", "-vomiting cough"),
        ("I never hit my knee or fell", "-fall"),
    ],
)
def test_reach(check, text, expected):
    check(text, expected)


def test_a_year_of_birth_is_no_age(check):
    check("90年的", "!age !duration", expecting="age")


def test_another_illness_gives_no_duration(check):
    check("No, my wife had the same thing last week", "!duration", expecting="duration")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my dad had a stroke, could I get one?", "stroke:past"),
        ("My father had a heart attack. Am I at risk?", "heart_attack:past"),
        ("My father just had a heart attack", "heart_attack"),
    ],
)
def test_a_question_about_ones_own_risk_tells_family_history(check, text, expected):
    check(text, expected)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("My son had a cold last week", None),
        ("孩子前几天感冒传染给我的", None),
        ("My son had a cold last week and now he is wheezing", "son"),
        ("My son had a seizure last week", "son"),
    ],
)
def test_the_source_of_an_infection_is_not_the_patient(reader, text, subject):
    assert reader.read(text).subject == subject
