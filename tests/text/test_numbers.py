import pytest
from hypothesis import given
from hypothesis import strategies as st

from huizhen.text.numbers import decimal_sign, number_in_digits, readings
from tests.support.texts import seeded

ONES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"]
TEENS += ["eighteen", "nineteen"]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
DIGITS = "零一二三四五六七八九"


def english(number):
    if number < 20:
        return (ONES + TEENS)[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f"-{ONES[number % 10]}" if number % 10 else "")
    rest = f" and {english(number % 100)}" if number % 100 else ""
    return f"{ONES[number // 100]} hundred{rest}"


def chinese(number):
    hundreds, tens, ones = (int(digit) for digit in f"{number:03}")
    head = f"{DIGITS[hundreds]}百" if hundreds else ""
    middle = f"{DIGITS[tens]}十" if tens else "零" if hundreds and ones else ""
    return (head + middle + (DIGITS[ones] if ones else "")).replace("一十", "十", not head) or "零"


@pytest.mark.parametrize("spell", [english, chinese, str])
def test_every_whole_number_below_a_thousand_is_read_back(parser, spell):
    assert [parser.numerals.amount(spell(number)) for number in range(1000)] == [*range(1000)]


@seeded
@given(whole=st.integers(2, 999), decimals=st.text("0123456789", min_size=1, max_size=2))
def test_a_decimal_is_the_same_in_digits_and_in_both_languages(parser, whole, decimals):
    spellings = [
        f"{whole}.{decimals} mmol/L",
        f"{whole},{decimals} mmol/L",
        f"{english(whole)} point {' '.join(ONES[int(digit)] for digit in decimals)} mmol/L",
        f"{chinese(whole)}点{''.join(DIGITS[int(digit)] for digit in decimals)}毫摩尔",
    ]
    for text in spellings:
        (found,) = parser.quantities.find(parser.parse(text))
        assert (found.value, found.unit) == (float(f"{whole}.{decimals}"), "mmol_l"), text


@pytest.mark.parametrize(
    ("text", "number"),
    [("4,5", 4.5), ("12,800", 12800), ("1,45,000", 145000), ("1.234,5", 1234.5), ("1,2,3", None)],
)
def test_digits_are_read_with_either_decimal_sign(text, number):
    assert number_in_digits(text) == number


def test_other_numbers_settle_which_sign_is_the_decimal_one():
    assert readings("1,234") == {".": 1234, ",": 1.234}
    assert decimal_sign(["1,234", "4,5"]) == ","
    assert decimal_sign(["4.5", "4,5"]) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("每天注射二十單位", "每天注射20單位"),
        ("血压一百八", "血压180"),
        ("for forty five minutes", "for 45 minutes"),
        ("甘油三酯和十二指肠", "甘油三酯和十二指肠"),
    ],
)
def test_numerals_become_digits_except_in_names(parser, text, expected):
    assert parser.in_digits(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("两三天", (2, 3, "day")),
        ("3-5 days", (3, 5, "day")),
        ("一个半小时", (1.5, None, "hour")),
        ("六十多岁", (60, 69, "years_old")),
        ("glucose 35 mg/100ml", (35, None, "mg_dl")),
    ],
)
def test_a_quantity_has_its_range_and_unit(parser, text, expected):
    (found,) = parser.quantities.find(parser.parse(text))
    assert (found.value, found.upper, found.unit) == expected
