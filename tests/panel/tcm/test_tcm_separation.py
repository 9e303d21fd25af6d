"""By rules, a syndrome is named only once signs that are no guesses set it apart."""

import pytest

from huizhen.tcm.differentiate import differentiate_findings
from huizhen.tcm.herbs import agrees, load_herbs
from huizhen.tcm.results import TeamResult
from huizhen.tcm.signs import read_findings
from huizhen.tcm.syndromes import load_syndromes
from tests.panel.tcm.team import MAN, SPLEEN

CLOSE = "想看中医。男，40岁，纳呆，便溏，乏力，怕冷，舌淡，脉弱"


def answer(desk, until=None):
    """Denies each danger, and is unsure of every sign."""
    for _ in range(25):
        slot = desk.current.requests[-1].slot
        if slot == until or desk.last_reply()["event"] != "question":
            break
        unsure = slot.endswith("_signs") or (slot.startswith("tcm_") and slot != "tcm_allergies")
        desk.say(option=desk.question["options"][-unsure]["id"])
    assert until in (None, slot)


def result_of(desk, expert):
    return TeamResult.of(desk.current.expert(expert).opinion)


def test_guesses_alone_give_alternatives(clinic):
    result = differentiate_findings(clinic.content, read_findings(clinic.content, SPLEEN))
    assert result.syndrome is None and 2 <= len(result.alternatives) <= 3
    assert "would point to" in result.describe("en", clinic.content)[1].text


@pytest.mark.parametrize("text", ["对", "都对"])
def test_confirming_the_signs_names_it_and_keeps_the_patients_words(desk, text):
    desk.say(MAN)
    answer(desk, "guessed_signs")
    desk.say(text)
    desk.finish()
    assert "最接近脾气虚证" in desk.section("tcm")
    assert "便溏" in desk.section("tcm_reasoning")


def test_unconfirmed_it_gives_only_what_suits_every_alternative(desk, clinic):
    desk.say(MAN)
    answer(desk)
    assert "不足以确定证型" in desk.section("tcm") and "则更像" in desk.section("tcm_reasoning")
    assert not desk.section("tcm_classics")
    known, herbs = load_syndromes(clinic.content).all, load_herbs(clinic.content).all
    alternatives = result_of(desk, "tcm_differentiation").pattern.alternatives
    foods = result_of(desk, "tcm_diet").menu.names
    assert foods and all(agrees(herbs[f], known[one].axes) for f in foods for one in alternatives)


def test_a_close_call_asks_for_the_signs_that_separate(desk):
    desk.say(CLOSE)
    desk.answer_until(lambda: desk.current.requests[-1].slot == "untold_signs")
    desk.click("likes_warm_drinks")
    desk.finish()
    assert "最接近脾阳虚证" in desk.section("tcm")


@pytest.mark.parametrize(
    ("text", "modes"),
    [
        ("我在吃六味地黄丸，想请中医辨证一下失眠", {"tcm", "herbs"}),
        ("六味地黄丸能吃吗？顺便帮我辨证，我失眠", {"tcm", "herbs"}),
        ("I'd like a TCM view of my insomnia. Is liu wei di huang wan safe?", {"tcm", "herbs"}),
        ("中医开的方子能吃吗：甘草6g 海藻10g 丹参15g", {"herbs"}),
        ("中医辨证后开了这个方子，能吃吗：甘草6g 海藻10g 丹参15g", {"herbs"}),
    ],
)
def test_a_request_is_honoured_beside_a_formula(desk, text, modes):
    desk.say(text)
    assert set(desk.current.control.modes) == modes


def test_both_are_answered(desk):
    desk.say("我在吃六味地黄丸，想请中医辨证一下失眠")
    desk.finish()
    assert desk.section("tcm") and "六味地黄丸" in desk.section("herbs")
