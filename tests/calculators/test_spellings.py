"""How an input is spelt changes no calculation."""

import random

import pytest

from huizhen.calculators.stated import height_in
from huizhen.content.loader import Content
from tests.support.spellings import RESPELLINGS, in_chinese, in_english
from tests.tools.calls import call

INPUTS = {
    "年龄": ("", 20, 90),
    "体重": ("kg", 45, 120),
    "height": ("cm", 150, 195),
    "creatinine": ("umol/L", 50, 400),
}


def drawn(chance):
    return {name: round(chance.uniform(*ends), 1) for name, (_, *ends) in INPUTS.items()}


def clearance(values, respell=str, spell=str):
    inputs = {name: f"{spell(value)} {INPUTS[name][0]}" for name, value in values.items()}
    inputs = {respell(name): respell(text) for name, text in (inputs | {"性别": "女"}).items()}
    return call("calculate", calculator=respell("肌酐清除率"), inputs=inputs).value


@pytest.mark.parametrize("respell", RESPELLINGS)
def test_respelt_inputs_give_the_same_result(respell):
    chance = random.Random(13)
    for values in (drawn(chance) for _ in range(10)):
        assert clearance(values, lambda text: respell(text, chance)) == clearance(values) > 0


@pytest.mark.parametrize("spell", [in_chinese, in_english])
def test_inputs_in_words_give_the_same_result(spell):
    chance = random.Random(13)
    for values in (drawn(chance) for _ in range(30)):
        assert clearance(values, spell=spell) == clearance(values) > 0


@pytest.mark.parametrize(
    ("said", "centimetres"),
    [
        *[(one, 175) for one in ("175 cm", "1,75 m", "1m75", "一米七五", "一百七十五公分")],
        *[(one, 175.26) for one in ("5'9\"", "５’９”", "5 ft 9 in", "five foot nine")],
        ("一米八", 180),
        ("six feet", 182.88),
    ],
)
def test_a_height_is_the_same_as_an_input_and_in_a_message(said, centimetres):
    for height in (said, height_in(Content(), f"BMI? {said}, 70 kg")):
        result = call("calculate", calculator="bmi", inputs={"height": height, "weight": "70 kg"})
        assert result.value == pytest.approx(70 / (centimetres / 100) ** 2, abs=0.001)
