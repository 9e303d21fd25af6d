"""Reads a number in digits (4.5, 4,5, 12,800, 1,45,000) or in words (forty five, 一百八)."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from huizhen.schema import Strict
from huizhen.text.folding import fold, is_han
from huizhen.text.phrases import PhraseBook, Words, either
from huizhen.text.tokens import Tokenizer

NUMBER = r"(?:\d{1,12}(?:[.,]\d{1,12}){0,4}|(?<![\w.])\.\d{1,12})(?:[eE][+-]\d\d?)?(?![.,]?\d)"
DecimalSign = Literal[".", ","]

_LONGEST_NUMERAL = 8
_MOST_DECIMALS = 3
_GROUPED = {
    sign: re.compile(rf"-?[1-9]\d{{0,2}}(?:[{sign}]\d{{2,3}})*[{sign}]\d{{3}}(?:[{other}]\d+)?")
    for sign, other in (",.", ".,")
}
_DECIMAL = re.compile(r"-?\d*[.,]?\d+(?:[eE][+-]\d\d?)?")


def read_number(text: str, decimal: DecimalSign) -> float | None:
    """None if `text` is no number where `decimal` is the decimal sign."""
    grouping = "," if decimal == "." else "."
    if _GROUPED[grouping].fullmatch(text):
        text = text.replace(grouping, "")
    elif grouping in text or not _DECIMAL.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if decimal not in text and number.is_integer() else number


def readings(text: str) -> dict[DecimalSign, float]:
    """What the number is with each decimal sign that it allows. Only the likes of 1,234 differ."""
    each: dict[DecimalSign, float | None] = {
        ".": read_number(text, "."),
        ",": read_number(text, ","),
    }
    return {sign: number for sign, number in each.items() if number is not None}


def decimal_sign(numbers: Iterable[str]) -> DecimalSign | None:
    """The sign that these numbers show, if they show just one."""
    signs = {next(iter(each)) for each in map(readings, numbers) if len(each) == 1}
    return signs.pop() if len(signs) == 1 else None


def number_in_digits(text: str) -> float | None:
    """With nothing else to go by, 1,234 and 1.234 are read as in English."""
    each = readings(text)
    return each.get(".", each.get(","))


class NumberWords(Strict):
    """The contents of language/numbers.yaml."""

    digits: dict[str, int]
    multipliers: dict[str, int]
    vague: dict[float, Words]
    """Amounts such as "a few", which count only before a unit."""
    point: list[str]
    half: Words
    """Adds a half, before or after the unit."""
    odd: Words
    """Says that the number was rounded down: 六十多."""
    to: Words
    not_numbers: Words


class Numerals:
    """Reads numbers from tokens, whether they are in digits or in words."""

    def __init__(self, words: NumberWords, tokenizer: Tokenizer) -> None:
        self.words = words
        self._tokenizer = tokenizer
        self._digits = {tokenizer.keys(word)[0]: n for word, n in words.digits.items()}
        self._multipliers = {tokenizer.keys(word)[0]: n for word, n in words.multipliers.items()}
        self._point = {tokenizer.keys(word)[0] for word in words.point}
        self.vague = PhraseBook(tokenizer.entries(words.vague))
        self.openers = frozenset([*self._digits, *self._multipliers])
        """The words that a number can begin with."""
        self.numeral = either(map(fold, [*words.digits, *words.multipliers]))
        """A regular expression for one of them."""

    @cached_property
    def pattern(self) -> str:
        """A regular expression for an amount in folded text. `amount` reads what it matches."""
        words = self.words
        numerals = self.numeral
        vague = (fold(phrase) for one in words.vague.values() for phrase in one.spelled_out())
        point = "|".join(words.point)
        spelled = rf"(?:{numerals})(?:[ -]?(?:and |(?:{point}) ?)?(?:{numerals})){{0,7}}"
        return "|".join([NUMBER, spelled, either(vague)])

    def amount(self, text: str) -> float | None:
        """The amount that a text is: 25, 二十五, "a few". Of a range such as 两三, its top."""
        keys = self._tokenizer.keys(text)
        if vague := self.vague.meanings(keys):
            return vague[0]
        first = self.at(keys, 0)
        last = (self.at(keys, first[1]) or first) if first else None
        return last[0] if last and last[1] == len(keys) else None

    def at(self, keys: Sequence[str], start: int) -> tuple[float, int] | None:
        """The number that begins at this token, and the token after it."""
        if start >= len(keys):
            return None
        if is_digits(keys[start]):
            value, end = number_in_digits(keys[start]) or 0, start + 1
        else:
            value, end = self._whole(keys, start)
        if end == start:
            return None
        decimals = self._decimals(keys, end) if value == int(value) else []
        if decimals:
            return float(f"{value:.0f}.{''.join(decimals)}"), end + 1 + len(decimals)
        return value, end

    def _decimals(self, keys: Sequence[str], point: int) -> list[str]:
        """The digits of 六点八五, "six point eight" and 2点8. 8点30 is a time of day."""
        if point >= len(keys) or keys[point] not in self._point:
            return []
        digits: list[str] = []
        for key in keys[point + 1 : point + 1 + _MOST_DECIMALS]:
            if key.isascii() and key.isdigit() and not digits:
                return [key] if len(key) == 1 or int(key) >= 60 else []
            if self._digits.get(key, 10) > 9 or (digits and key in "两俩"):
                break
            digits.append(str(self._digits[key]))
        return digits

    def _whole(self, keys: Sequence[str], start: int) -> tuple[float, int]:
        """Reads forty five, 四十五 and 一百八, which is 180."""
        total, last_multiplier, skipped_zero = 0, 0, False
        digit: int | None = None
        end = start
        while end < min(start + _LONGEST_NUMERAL, len(keys)):
            key = keys[end]
            if key in self._multipliers:
                if last_multiplier and self._multipliers[key] >= last_multiplier:
                    break
                last_multiplier = self._multipliers[key]
                total, digit = total + (digit or 1) * last_multiplier, None
            elif key not in self._digits:
                joins = key == "and" and last_multiplier and digit is None  # a hundred and ten
                if not (joins and keys[end + 1 : end + 2] and keys[end + 1] in self._digits):
                    break
            elif not digit:
                skipped_zero, digit = digit == 0, self._digits[key]
            elif digit >= 20 and digit % 10 == 0 and self._digits[key] < 10:
                digit += self._digits[key]
            elif digit <= 2 and self._digits[key] >= 10 and not total:  # one eighty
                total, digit = digit * 100, self._digits[key]
            else:
                break
            end += 1
        shortened = last_multiplier >= 100 and is_han(keys[start]) and not skipped_zero
        return total + (digit or 0) * (last_multiplier // 10 if shortened else 1), end


def is_digits(key: str) -> bool:
    """Whether a token is a number in digits."""
    return "0" <= key[-1:] <= "9"
