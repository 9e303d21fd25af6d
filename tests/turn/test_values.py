"""Every value that is read is judged, wherever it was typed and however it was spelt."""

import random

import pytest
from opencc import OpenCC

from huizhen.intake.alarms import screen_text
from huizhen.intake.triage import screen
from tests.support.desk import Desk

TROPONIN = "today's troponin I is 0.9 ng/mL"


def test_a_critical_value_beside_a_complaint_warns_at_the_gateway_and_in_the_turn(clinic, desk):
    text = f"62 year old man, tired for 2 days, and {TROPONIN}"
    assert "0.9 ng/mL" in screen_text(clinic, text).triage.warning
    assert "0.9 ng/mL" in desk.say(text).one("warning")["text"]


@pytest.mark.parametrize("place", ["intake", "expert", "report", "status"])
def test_it_warns_wherever_it_is_typed(desk, place):
    desk.say("I'm 62 and I have a mild headache, and I take cetirizine")
    if place == "expert":
        desk.reach_expert_question()
    elif place == "report":
        desk.finish()
    lead = "how is it going?" if place == "status" else "No."
    assert desk.say(f"{lead} By the way, {TROPONIN}").of("warning")


@pytest.mark.parametrize(
    ("value", "level"),
    [
        ("troponin I <0.01 ng/mL", "self_care"),
        ("my troponin was 0.9 ng/mL three years ago", "self_care"),
        ("ALT 45 U/L (0-50)", "self_care"),
        ("TSH 12 mIU/L", "routine"),
        ("potassium 5.6", "routine"),
        ("troponin 0.9", "urgent"),
        ("lithium 2.8 mmol/L", "emergency"),
    ],
)
def test_a_value_sets_the_urgency_of_a_mild_complaint(clinic, value, level):
    assert screen_text(clinic, f"I have a runny nose. And {value}").triage.level == level


@pytest.mark.parametrize(
    "text",
    [
        "I got 1200 for my car",
        "I got 1500 steps today",
        "I GOT 1200 FOR MY CAR",
        "Amy is 5",
        "I had mono 2 times",
        "I take potassium 10 daily",
        "potassium tablets 2 a day",
        "I take vitamin K 2",
        "tea with sugar 2 spoons",
        "氯化钾缓释片2，每天三次",
    ],
)
def test_a_word_a_dose_or_a_count_is_no_result(clinic, text):
    cold = "I HAVE A RUNNY NOSE" if text.isupper() else "I have a runny nose"
    assert screen(clinic, clinic.reader.read(f"{cold}. {text}"), "en").triage.level == "self_care"


@pytest.mark.parametrize(
    "text",
    [
        "my GOT is 1301",
        "got 1301 U/L",
        "I take potassium tablets and my potassium is 6.8",
        "I take potassium daily, level 6.8",
        "they took potassium 6.8",
        "my sugar is 2.1 every morning",
        "吃氯化钾缓释片，血钾6.8",
    ],
)
def test_a_result_that_looks_like_one_of_those_still_warns(clinic, text):
    assert screen_text(clinic, f"I have a runny nose. {text}").triage.level == "emergency"


def test_a_corrected_value_takes_its_concern_with_it(desk):
    desk.say("I have a runny nose, and my TSH is 12 mIU/L")
    assert desk.current.triage.level == "routine"
    desk.say("sorry, I meant my TSH is 1.2 mIU/L")
    assert desk.current.triage.level == "self_care"


PER_LITRE = ["mmol/L", "mmol/l", " mmol per litre", "毫摩尔/升", " MMOL / L"]
PER_DECILITRE = ["mg/dL", " mg/100ml", " mg%", "毫克/分升", " mg per dl"]
PER_MILLILITRE = ["ng/mL", " ug/L", " µg/l", " mcg/L", "纳克/毫升"]
TESTS = [
    ({"en": "potassium", "zh": "血钾"}, PER_LITRE, (2, 7.5), 2),
    ({"en": "glucose", "zh": "血糖"}, PER_LITRE, (1.5, 30), 1),
    ({"en": "glucose", "zh": "血糖"}, PER_DECILITRE, (25, 99), 0),
    ({"en": "troponin I", "zh": "肌钙蛋白I"}, PER_MILLILITRE, (0.01, 0.9), 2),
    ({"en": "lithium", "zh": "血锂"}, PER_LITRE, (0.4, 3), 1),
]
FRAMES = {
    "en": "I have been tired for {} days, and my {} is {}",
    "zh": "觉得乏力{}天了，验出{}是{}",
}
ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
ONES = [*ONES.split(), "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
DIGITS = "零一二三四五六七八九"


def in_words(number, language):
    whole, _, decimals = number.partition(".")
    tens, ones = divmod(int(whole), 10)
    if language == "zh":
        words = (
            DIGITS[tens] * (tens > 1) + "十" * (tens > 0) + DIGITS[ones] * (ones > 0 or not tens)
        )
        return words + "点" * bool(decimals) + "".join(DIGITS[int(d)] for d in decimals)
    words = [ONES[int(whole)]] if tens < 2 else [TENS[tens], *[ONES[ones]] * (ones > 0)]
    return " ".join([*words, *["point"] * bool(decimals), *(ONES[int(d)] for d in decimals)]) + " "


def wide(text):
    return "".join(chr(ord(one) + 0xFEE0) if "!" <= one <= "~" else one for one in text)


def outcome(clinic, text):
    desk = Desk(clinic)
    desk.say(text)
    facts = {(fact.concept, fact.of, fact.value) for fact in desk.current.patient.known}
    return screen_text(clinic, text).triage.level, desk.current.triage.level, facts


@pytest.mark.parametrize("seed", range(40))
def test_script_decimal_sign_unit_spelling_and_numerals_change_no_result(clinic, seed):
    dice = random.Random(seed)
    names, units, (low, high), places = TESTS[seed % len(TESTS)]
    language, days = dice.choice(["en", "zh"]), str(dice.randint(2, 29))
    number = f"{dice.uniform(low, high):.{places}f}"
    frame, name = FRAMES[language], names[language]
    usual = frame.format(days, name, f"{number} {units[0]}")
    expected = outcome(clinic, usual)
    assert len([fact for fact in expected[2] if fact[2] is not None]) == 2

    unit = dice.choice([one for one in units if language == "zh" or one.isascii()])
    others = [
        frame.format(days, name, number.replace(".", ",") + unit),
        frame.format(in_words(days, language), name, in_words(number, language) + unit),
        dice.choice([str.upper, wide, OpenCC("s2t").convert])(
            frame.format(days, name, number + unit)
        ),
    ]
    assert {text: outcome(clinic, text) for text in others} == dict.fromkeys(others, expected)


@pytest.mark.parametrize("text", ["I got 1500 steps", "Got 1200 yesterday", "Gran is 92"])
def test_a_sentence_with_such_a_word_is_no_lab_report(desk, text):
    assert not desk.say(text).of("warning")
    assert desk.current.patient.attachments == []


@pytest.mark.parametrize(
    ("told", "correction", "value", "warns"),
    [
        ("my potassium is 7.1", "sorry I meant 6.9", 6.9, True),
        ("血钾7.1", "打错了，是6.9", 6.9, True),
        ("I'm 62 and tired, potassium 4.1", "sorry I meant 7.1", 7.1, True),
        ("I'm 62 and tired, potassium 4.1", "sorry I meant 63", 63, False),
        ("tired, glucose 135 mg/dL", "sorry I meant 35", 1.94, True),
        (f"tired, and {TROPONIN}", "oops, typo, 0.8", 0.8, True),
    ],
)
def test_a_number_alone_corrects_the_value_just_told(desk, told, correction, value, warns):
    desk.say(told)
    before = {fact.value for fact in desk.current.patient.known}
    events = desk.say(correction)
    after = {fact.value for fact in desk.current.patient.known}
    assert after - before == {value} and len(before - after) == 1
    assert bool(events.of("warning")) == warns
    assert not any("The warning rests" in event["text"] for event in events.of("question"))
