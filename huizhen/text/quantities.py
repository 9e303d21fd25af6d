"""Finds the quantities in a text: each number or range, with its unit."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress

from huizhen.text.numbers import Numerals, is_digits
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import PhraseBook, Words
from huizhen.text.tokens import Tokenizer
from huizhen.text.units import Units

_LONGEST_RUN = 12
_LONGEST_UNIT = 8
_PER = frozenset(["/", "per", "每", "%"])


@dataclass(slots=True, eq=False)
class Quantity:
    """A number or a range in a text, by its tokens."""

    start: int
    end: int
    value: float
    upper: float | None = None
    unit: str | None = None
    """Its name in language/units.yaml. A concentration that has none is as it was written."""
    in_digits: bool = False
    vague: bool = False
    retracted: bool = False
    """The wrong value of a correction: "five days, not two"."""
    used: bool = False


class QuantityReader:
    """Finds each number of a text, with its range and its unit."""

    def __init__(
        self, numerals: Numerals, units: Units, names: Mapping[str, Words], tokenizer: Tokenizer
    ) -> None:
        def book(phrases: Words) -> PhraseBook[bool]:
            return PhraseBook((tokenizer.keys(phrase), True) for phrase in phrases.spelled_out())

        words = numerals.words
        self._numerals, self._units = numerals, units
        self._half, self._odd, self._to = book(words.half), book(words.odd), book(words.to)
        self._not_numbers = book(words.not_numbers)
        self._openers = numerals.openers | numerals.vague.openers | self._not_numbers.openers
        self._spoken = PhraseBook(tokenizer.entries(names))
        self.spellings = {name: next(one.spelled_out(), "") for name, one in names.items()}
        """The first spelling of each named unit, which is the one that `Units` knows it by."""
        known = ((units.read(spelling), name) for name, spelling in self.spellings.items())
        self._names = {unit: name for unit, name in reversed(list(known)) if unit}

    def find(self, message: ParsedText) -> list[Quantity]:
        keys = message.keys
        found: list[Quantity] = []
        position = 0
        present = {key for key in set(keys) if key in self._openers or is_digits(key)}
        for start in compress(range(len(keys)), map(present.__contains__, keys)):
            if start < position:
                continue
            if present.issuperset(
                keys[start : start + _LONGEST_RUN]
            ) and start + _LONGEST_RUN <= len(keys):
                position = start + _LONGEST_RUN  # a telephone number or a column of figures
            elif (idiom := self._not_numbers.at(keys, start)) and not self._outlasts(
                message, start, idiom[0]
            ):
                position = idiom[0]
            elif quantity := self._quantity(message, start):
                found.append(quantity)
                position = quantity.end
        _apply_corrections(message, found)
        return found

    def _outlasts(self, message: ParsedText, start: int, idiom_end: int) -> bool:
        """一点 is "a little", but 一点五 is a number where a unit or a break follows it."""
        _, end = self._numerals.at(message.keys, start) or (0, start)
        return end > idiom_end and bool(message.breaks_at(end) or self._unit_at(message, end))

    def _quantity(self, message: ParsedText, start: int) -> Quantity | None:
        keys = message.keys
        if (vague := self._numerals.vague.at(keys, start)) and (
            unit := self._spoken.at(keys, vague[0])
        ):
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
        if unit := self._unit_at(message, number.end + (message.key(number.end) == "|")):
            number.end, number.unit = unit
            self._add_half(keys, number)
        elif number.in_digits:
            number.unit = self._unit_in_heading(message, start)
        return number

    def _unit_in_heading(self, message: ParsedText, start: int) -> str | None:
        """As in "glucose (mg/dL): 35"."""
        close = start - 1 - (message.key(start - 1) in (":", "|"))
        if message.key(close) == ")":
            for first in range(close - 1, max(close - _LONGEST_UNIT, 0), -1):
                unit = message.key(first - 1) == "(" and self._unit_at(message, first)
                if unit and unit[0] == close:
                    return unit[1]
        return None

    def _add_half(self, keys: list[str], quantity: Quantity) -> None:
        if half := self._half.at(keys, quantity.end):
            quantity.value += 0.5
            quantity.end = half[0]

    def _number(self, message: ParsedText, start: int) -> Quantity | None:
        number = self._numerals.at(message.keys, start)
        return number and Quantity(
            start, number[1], number[0], in_digits=is_digits(message.keys[start])
        )

    def _unit_at(self, message: ParsedText, start: int) -> tuple[int, str] | None:
        """The end and the name of the longest unit that begins at this token."""
        spoken = self._spoken.at(message.keys, start)
        ahead = message.keys[start : start + _LONGEST_UNIT]
        if not spoken and not any(key in _PER for key in ahead):
            return None
        for end in range(start + len(ahead), spoken[0] if spoken else start, -1):
            last = message.keys[end - 1]
            if not (last.isalnum() or last == "%") or _PER.isdisjoint(message.keys[start:end]):
                continue
            written = message.quote(start, end)
            unit = self._units.read(written)
            if unit and (unit in self._names or unit.measures[1:] == ("volume",)):
                return end, self._names.get(unit, written)
        return spoken


def _apply_corrections(message: ParsedText, quantities: list[Quantity]) -> None:
    """The right value may leave out its unit: "not two days, five"."""
    for index, wrong in enumerate(quantities):
        if message.marks.ending(wrong.start, "retraction") and not wrong.vague:
            neighbours = quantities[index + 1 : index + 2] + quantities[max(index - 1, 0) : index]
            right = [other for other in neighbours if abs(other.start - wrong.start) <= 12]
            wrong.retracted = wrong.used = True
            if right and right[0].unit is None:
                right[0].unit = wrong.unit
