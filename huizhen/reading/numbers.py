"""Reads numbers, in digits or in words, with the unit that follows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress

from huizhen.reading.message import Message
from huizhen.reading.phrases import PhraseBook, Words
from huizhen.reading.tokens import Tokenizer
from huizhen.schema import Strict

_LONGEST_NUMERAL = 8
_LONGEST_RUN = 12
_LONGEST_UNIT = 8


class NumberWords(Strict):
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


@dataclass(slots=True, eq=False)
class Quantity:
    start: int
    end: int
    value: float
    upper: float | None = None
    unit: str | None = None
    in_digits: bool = False
    vague: bool = False
    retracted: bool = False
    """The wrong value of a correction: "five days, not two"."""
    used: bool = False


class NumberReader:
    def __init__(self, words: NumberWords, units: Mapping[str, Words], tokenizer: Tokenizer):
        def book(phrases: Words) -> PhraseBook[bool]:
            return PhraseBook((tokenizer.keys(phrase), True) for phrase in phrases.spelled_out())

        self._digits = {tokenizer.keys(word)[0]: n for word, n in words.digits.items()}
        self._multipliers = {tokenizer.keys(word)[0]: n for word, n in words.multipliers.items()}
        self._point = {tokenizer.keys(word)[0] for word in words.point}
        self._half, self._odd, self._to = book(words.half), book(words.odd), book(words.to)
        self._not_numbers = book(words.not_numbers)
        self._vague = PhraseBook(tokenizer.entries(words.vague))
        self._units = PhraseBook(tokenizer.entries(units))
        self._openers = {*self._digits, *self._multipliers}
        self._openers |= self._vague.openers | self._not_numbers.openers

    def find(self, message: Message) -> list[Quantity]:
        keys = message.keys
        found: list[Quantity] = []
        position = 0
        present = {key for key in set(keys) if key in self._openers or "0" <= key < ":"}
        for start in compress(range(len(keys)), map(present.__contains__, keys)):
            if start < position:
                continue
            if present.issuperset(
                keys[start : start + _LONGEST_RUN]
            ) and start + _LONGEST_RUN <= len(keys):
                position = start + _LONGEST_RUN  # a telephone number or a column of figures
            elif idiom := self._not_numbers.at(keys, start):
                position = idiom[0]
            elif quantity := self._quantity(message, start):
                found.append(quantity)
                position = quantity.end
        _apply_corrections(message, found)
        return found

    def _quantity(self, message: Message, start: int) -> Quantity | None:
        keys = message.keys
        if (vague := self._vague.at(keys, start)) and (unit := self._units.at(keys, vague[0])):
            quantity = Quantity(start, unit[0], vague[1], unit=unit[1], vague=True)
            self._add_half(keys, quantity)
            return quantity
        if not (number := self._number(message, start)):
            return None
        link = self._to.at(keys, number.end)
        # Chinese runs the two ends of a range together: 两三天.
        run_on = not number.in_digits and message.is_chinese(number.end)
        second = self._number(message, link[0] if link else number.end) if link or run_on else None
        if second and number.value < second.value and not message.marks.ending(start, "from"):
            number.upper, number.end = second.value, second.end
        self._add_half(keys, number)
        if odd := self._odd.at(keys, number.end):
            number.end = odd[0]
            if number.value % 10 == 0:
                number.upper = number.value + 9
        # A table gives the unit a cell of its own.
        if unit := self._units.at(keys, number.end + (message.key(number.end) == "|")):
            number.end, number.unit = unit
            self._add_half(keys, number)
        elif number.in_digits:
            number.unit = self._unit_in_heading(message, start)
        return number

    def _unit_in_heading(self, message: Message, start: int) -> str | None:
        """As in "glucose (mg/dL): 35"."""
        close = start - 1 - (message.key(start - 1) in (":", "|"))
        if message.key(close) == ")":
            for first in range(close - 1, max(close - _LONGEST_UNIT, 0), -1):
                unit = message.key(first - 1) == "(" and self._units.at(message.keys, first)
                if unit and unit[0] == close:
                    return unit[1]
        return None

    def _add_half(self, keys: list[str], quantity: Quantity) -> None:
        if half := self._half.at(keys, quantity.end):
            quantity.value += 0.5
            quantity.end = half[0]

    def _number(self, message: Message, start: int) -> Quantity | None:
        key = message.key(start)
        if "0" <= key < ":":
            thousands = len(key.rpartition(",")[2]) == 3
            value = float(key.replace(",", "" if thousands else "."))
            tenths = message.key(start + 2)
            if message.key(start + 1) in self._point and re.fullmatch("[0-9]", tenths):  # 2点8
                return Quantity(start, start + 3, value + int(tenths) / 10, in_digits=True)
            return Quantity(start, start + 1, value, in_digits=True)
        value, end = self._numeral(message, start)
        if end == start:
            return None
        if message.key(end) in self._point and message.key(end + 1) in self._digits:
            value, end = value + self._digits[message.key(end + 1)] / 10, end + 2
        return Quantity(start, end, value)

    def _numeral(self, message: Message, start: int) -> tuple[float, int]:
        """Reads forty five, 四十五 and 一百八, which is 180."""
        total, last_multiplier, skipped_zero = 0, 0, False
        digit: int | None = None
        end = start
        while end < start + _LONGEST_NUMERAL:
            key = message.key(end)
            if key in self._multipliers:
                if last_multiplier and self._multipliers[key] >= last_multiplier:
                    break
                last_multiplier = self._multipliers[key]
                total, digit = total + (digit or 1) * last_multiplier, None
            elif key not in self._digits:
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
        shortened = last_multiplier >= 100 and message.is_chinese(start) and not skipped_zero
        return total + (digit or 0) * (last_multiplier // 10 if shortened else 1), end


def _apply_corrections(message: Message, quantities: list[Quantity]) -> None:
    """The right value may leave out its unit: "not two days, five"."""
    for index, wrong in enumerate(quantities):
        if message.marks.ending(wrong.start, "retraction") and not wrong.vague:
            neighbours = quantities[index + 1 : index + 2] + quantities[max(index - 1, 0) : index]
            right = [other for other in neighbours if abs(other.start - wrong.start) <= 12]
            wrong.retracted = wrong.used = True
            if right and right[0].unit is None:
                right[0].unit = wrong.unit
