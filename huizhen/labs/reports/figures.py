"""Reads what follows the name of a test: values, a unit, marks and ranges, in any order."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from huizhen.clinical.facts import Sex
from huizhen.labs.analytes import is_unit
from huizhen.labs.reports.lexicon import Lexicon
from huizhen.text.dates import MOMENT
from huizhen.text.numbers import NUMBER

Mark = Literal["low", "normal", "high"]
_COMPARATORS = {"at_most": "<=", "at_least": ">=", "below": "<", "above": ">"}
_MARKS: tuple[Mark, ...] = ("low", "high", "normal")
_GAP = re.compile(r"(?:[\s,:()\[\]]|-+(?=\s|$)|/(?=\s|$))*")
_UNIT_RUN = re.compile(r"[\w%°/^*×·~#.μ]+(?: [\w%/^*.μ]+){0,2}")
_UNIT_END = re.compile(r"[a-z\dμ](?![a-z\dμ/^])|[%一-鿿](?!/)", re.IGNORECASE)
_LONGEST_UNIT = 24
_MOST_ITEMS = 24


class Number(NamedTuple):
    text: str
    comparator: str | None = None
    after_unit: bool = False


class Limits(NamedTuple):
    """A range as printed. `low` and `high` are exclusive when `strict`."""

    low: str | None
    high: str | None
    strict: bool = False
    sex: Sex | None = None

    @classmethod
    def beyond(cls, number: Number, sex: Sex | None = None) -> "Limits":
        strict = number.comparator in ("<", ">")
        if number.comparator in ("<", "<="):
            return cls(None, number.text, strict, sex)
        return cls(number.text, None, strict, sex)


@dataclass
class Figures:
    """The values, unit, mark and ranges that follow a test's name."""

    numbers: list[Number] = field(default_factory=list)
    pair: tuple[str, str] | None = None
    """As in a blood pressure."""
    words: list[str] = field(default_factory=list)
    """Qualitative results: the one found, then perhaps the one expected."""
    ranges: list[Limits] = field(default_factory=list)
    unit: str | None = None
    mark: Mark | None = None
    end: int = 0
    last_number: slice = field(default_factory=lambda: slice(0))

    @property
    def has_value(self) -> bool:
        return bool(self.numbers or self.words or self.pair)

    @property
    def is_bound(self) -> bool:
        """Its only numbers have comparators."""
        return bool(self.numbers) and all(number.comparator for number in self.numbers)


@cache
def item_pattern(lexicon: Lexicon) -> re.Pattern[str]:
    """A range, a pair, a number or a qualitative result, with any label before it."""
    words = lexicon.words
    comparator = "|".join(f"(?P<{name}>{getattr(words, name).pattern})" for name in _COMPARATORS)
    label = rf"(?P<label>{words.range.pattern})[\s:(]*"
    sex = rf"(?:(?P<female>{words.female.pattern})|(?P<male>{words.male.pattern}))[ :]*"
    signed = rf"(?:(?<![\w)+-])[-+])?{NUMBER}"
    return re.compile(
        rf"(?:{label}){{0,2}}(?:{sex})?(?:"
        rf"(?P<low>{signed})%?\s?(?:-{{1,2}}|~|to|至|到)\s?(?P<high>[-+]?{NUMBER})"
        rf"|(?P<word>{words.negative.pattern}|(?<![a-z])(?:{words.positive.pattern}))"
        r"|(?P<first>\d{1,3}) ?/ ?(?P<second>\d{1,3})(?![\d.]?\d)"
        rf"|(?:(?:{comparator})[ \t]?)?(?P<number>[1-9]\d{{0,2}} 000(?!\d)|{signed}))",
        re.IGNORECASE,
    )


def read_figures(lexicon: Lexicon, text: str, start: int = 0) -> Figures:
    """Reads on for as long as the text is made of figures."""
    if text == "-":
        return Figures(words=[text], end=1)
    figures = Figures(end=start)
    for _ in range(_MOST_ITEMS):
        gap = _GAP.match(text, figures.end)
        at = gap.end() if gap else figures.end
        if at == len(text):
            figures.end = at
        if at == len(text) or MOMENT.match(text, at) or lexicon.words.numbered.match(text, at):
            break
        if text.startswith("(-)", at - 1):
            at -= 1
        if (end := _read_one(lexicon, figures, text, at)) is None:
            break
        figures.end = end
    return figures


def _read_one(lexicon: Lexicon, figures: Figures, text: str, at: int) -> int | None:
    if label := lexicon.words.labels.match(text, at):
        return label.end()
    unit = _unit_at(lexicon, text[at : at + _LONGEST_UNIT])
    # 103/µL is a count until a value has been seen, and 10³/µL after one.
    is_count = unit and not figures.has_value and re.match(r"\d+ ?/", unit)
    item = item_pattern(lexicon).match(text, at)
    if unit and len(unit) > 1 and not is_count and not _is_mark(lexicon, text, at, len(unit)):
        figures.unit = figures.unit or unit
        return at + len(unit)
    if item and not (figures.numbers and item["word"] and text[item.end() :][:1].isalpha()):
        _add(figures, item)
        return item.end()
    for mark in _MARKS:
        if found := getattr(lexicon.words, mark).match(text, at):
            figures.mark = figures.mark or mark
            return int(found.end())
    if unit and figures.unit in (None, unit):
        figures.unit = unit
        return at + len(unit)
    other = lexicon.words.other_marks.match(text, at)
    return other.end() if other else None


def _is_mark(lexicon: Lexicon, text: str, at: int, length: int) -> bool:
    found = lexicon.words.high.match(text, at) or lexicon.words.low.match(text, at)
    return found is not None and len(found[0]) >= length


def _add(figures: Figures, item: re.Match[str]) -> None:
    sex: Sex | None = "female" if item["female"] else "male" if item["male"] else None
    comparator = next((sign for name, sign in _COMPARATORS.items() if item[name]), None)
    if item["low"]:
        figures.ranges.append(Limits(item["low"].lstrip("+"), item["high"].lstrip("+"), sex=sex))
    elif item["word"]:
        figures.words.append(item["word"])
    elif item["first"]:
        figures.pair = figures.pair or (item["first"], item["second"])
    else:
        number = Number(item["number"].replace(" ", "").lstrip("+"), comparator, bool(figures.unit))
        if comparator and (sex or item["label"]):
            figures.ranges.append(Limits.beyond(number, sex))
        elif not item["label"]:
            figures.numbers.append(number)
            figures.last_number = slice(*item.span())


@lru_cache(4096)
def _unit_at(lexicon: Lexicon, text: str) -> str | None:
    """The longest unit that `text` begins with."""
    run = _UNIT_RUN.match(text)
    for end in reversed(list(_UNIT_END.finditer(run[0] if run else ""))):
        unit = text[: end.end()]
        if is_unit(lexicon.content, unit) and unit != "in":
            return unit
    other = lexicon.words.other_units.match(text)
    return other[0] if other else None
