"""Other ways to write a text, none of which changes what it says."""

import random
import re

from opencc import OpenCC

_TRADITIONAL = OpenCC("s2t")
_DIGITS = "零一二三四五六七八九"
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_SMALL = f"{_ONES} fifteen sixteen seventeen eighteen nineteen".split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_UNITS = {
    "mmol/L": ["mmol/l", "mmol / L", "毫摩尔/升"],
    "umol/L": ["μmol/L", "µmol/l", "微摩尔/升"],
    "mg/dL": ["mg/100mL", "mg%", "毫克/分升"],
    "10^9/L": ["×10⁹/L", "10*9/L", "x10^3/uL"],
    "kg": ["公斤", "千克", "kilos"],
    "cm": ["厘米", "公分"],
}


def traditional(text: str, _: random.Random) -> str:
    return _TRADITIONAL.convert(text)


def full_width(text: str, _: random.Random) -> str:
    return "".join(chr(ord(one) + 0xFEE0) if "!" <= one <= "~" else one for one in text)


def any_case(text: str, chance: random.Random) -> str:
    return chance.choice([str.upper, str.lower, str.title])(text)


def decimal_comma(text: str, _: random.Random) -> str:
    return re.sub(r"(?<=\d)\.(?=\d)", ",", text)


def other_units(text: str, chance: random.Random) -> str:
    return re.sub("|".join(map(re.escape, _UNITS)), lambda u: chance.choice(_UNITS[u[0]]), text)


RESPELLINGS = [traditional, full_width, any_case, decimal_comma, other_units]


def in_chinese(number: float) -> str:
    """Of a number below 1,000."""
    whole, _, decimals = f"{number:g}".partition(".")
    places = zip(whole.zfill(3), ("百", "十", ""), strict=True)
    words = "".join(_DIGITS[int(digit)] + place * (digit != "0") for digit, place in places)
    words = words.strip("零").removeprefix("一" if 10 <= number < 20 else "") or "零"
    return words + "点" * bool(decimals) + "".join(_DIGITS[int(digit)] for digit in decimals)


def in_english(number: float) -> str:
    """Of a number below 1,000."""
    whole, _, decimals = f"{number:g}".partition(".")
    hundreds, rest = divmod(int(whole), 100)
    words = [_SMALL[hundreds], "hundred", *["and"] * bool(rest)] if hundreds else []
    if rest >= 20:
        words += [_TENS[rest // 10 - 2], *[_SMALL[rest % 10]] * bool(rest % 10)]
    elif rest or not hundreds:
        words.append(_SMALL[rest])
    return " ".join([*words, *["point"] * bool(decimals), *(_SMALL[int(d)] for d in decimals)])
