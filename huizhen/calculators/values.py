"""Reads one input's value, as a model, a program or a patient writes it."""

import re
from collections.abc import Mapping
from typing import Literal

from pydantic import Field, JsonValue

from huizhen.calculators.catalogue import Choice
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.labs.analytes import Analyte
from huizhen.labs.units import convert, plausible_units
from huizhen.schema import Frozen
from huizhen.text.folding import HAN, fold, fold_name
from huizhen.text.numbers import NUMBER, number_in_digits
from huizhen.text.parser import load_parser

Origin = Literal["given", "patient", "record", "answer"]

_AMOUNT = re.compile(rf"[^\d<>≤≥.\-]*?({NUMBER})\s*(.*?)[。.! ]*")
_HEIGHT = re.compile(
    r"(?<![\d.])(?:(?P<cm>(?:1\d|2[0-4])\d(?:[.,]\d)?) ?(?:cm|centimet|厘米|公分)"
    r"|(?P<m>[012])(?:[.,](?=\d\d? ?(?:m\b|met|米))|\s*[m米])(?P<hundredths>\d\d?)"
    r"|(?P<feet>[1-7]) ?(?:'|ft(?![a-z])|foot|feet)"
    r"(?: ?(?P<inches>(?:1[01]|\d)(?:[.,]\d(?!\d))?)(?!\d))?(?: ?(?:\"|''|inch(?:es)?|in))?)",
    re.ASCII,
)
_SHORTEST_IN_PASSING = {"m": 1, "feet": 3}
_WORD = re.compile(f"[a-z]+|[{HAN}]")
_LONGEST = 80


class Input(Frozen):
    """One input, as it was stated."""

    name: str
    value: float | str
    unit: str = ""
    origin: Origin
    source: str | None = None
    """The FHIR reference, or the patient's own words."""
    date: str | None = None
    standard: float | str = Field(exclude=True)
    """A number in its test's own unit, or a choice's key."""


class UnclearUnitError(InputError):
    def __init__(self, name: str, value: float, units: list[str]) -> None:
        super().__init__(f"{name}: {value:g} needs its unit: {' or '.join(units)}")
        self.value, self.units = value, units


def as_text(value: JsonValue) -> str:
    """`[1.2, "mg/dL"]` and `{"value": 1.2, "unit": "mg/dL"}` both become `1.2 mg/dL`."""
    if isinstance(value, dict):
        value = [value.get("value"), value.get("unit")]
    parts = value if isinstance(value, list) else [value]
    return " ".join(str(part) for part in parts if part is not None).strip()


def read_choice(name: str, text: str, choices: Mapping[str, Choice]) -> str:
    for key, choice in choices.items():
        if fold_name(text) in map(
            fold_name, (key, choice.label.en, choice.label.zh, *choice.names)
        ):
            return key
    raise InputError(f"{name}: {text[:_LONGEST]!r} is not one of {', '.join(choices)}")


def split_amount(content: Content, name: str, text: str) -> tuple[float, str]:
    """The one number that a text gives, and its unit as written."""
    text = fold(text) if len(text) <= _LONGEST else ""
    if text and not any(map(str.isdigit, text)):
        parser = load_parser(content)
        text = str(parser.numerals.words.digits.get(text) or parser.in_digits(text))
    if name == "height" and (height := _HEIGHT.fullmatch(_word_by_word(content, text))):
        return _height(height)
    if not (amount := _AMOUNT.fullmatch(text)) or (value := number_in_digits(amount[1])) is None:
        raise InputError(f"{name}: give one exact number, with its unit")
    return float(value), amount[2]


def height_in(content: Content, text: str) -> str | None:
    """A height needs no name: 175 cm, 1.75 m, 一米七五, 5'9"."""
    spelt = _word_by_word(content, fold(load_parser(content).in_digits(text)))
    for found in _HEIGHT.finditer(spelt):
        if all(int(found[part] or least) >= least for part, least in _SHORTEST_IN_PASSING.items()):
            return "{:g} {}".format(*_height(found))
    return None


def _word_by_word(content: Content, text: str) -> str:
    """A height is said digit by digit: 一米七五, five foot nine."""
    digits = load_parser(content).numerals.words.digits
    return _WORD.sub(lambda word: str(digits.get(word[0], word[0])), text)


def _height(found: re.Match[str]) -> tuple[float, str]:
    if found["m"]:
        return float(f"{found['m']}.{found['hundredths']}"), "m"
    rest = float(number_in_digits(found["cm"] or found["inches"] or "0") or 0)
    return (int(found["feet"]) * 12 + rest, "in") if found["feet"] else (rest, "cm")


def read_number(
    content: Content, name: str, analyte: Analyte, value: float, unit: str, origin: Origin
) -> Input:
    """A number with no unit counts only if it is possible in just one."""
    units = [unit] if unit else plausible_units(content, analyte, value) or [analyte.unit]
    if len(units) > 1:
        raise UnclearUnitError(name, value, units)
    known = [analyte.unit, *analyte.units, *analyte.rare_units]
    if (standard := convert(content, analyte, value, units[0])) is None:
        raise InputError(f"{name}: {unit!r} is not a unit of it, such as {' or '.join(known)}")
    if standard not in analyte.plausible:
        raise InputError(f"{name}: {f'{value:g} {unit}'.strip()} is not a possible value")
    usual = (one for one in known if convert(content, analyte, value, one) == standard)
    shown = next(usual, units[0])
    return Input(name=name, value=value, unit=shown, origin=origin, standard=standard)
