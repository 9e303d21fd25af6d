"""Reads the values that a call or a message states, and matches them to a calculator's inputs."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from pydantic import Field, JsonValue

from huizhen.calculators.catalogue import Calculator, Choice, load_catalogue
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.labs.analytes import Analyte, convert, is_unit, load_analytes, plausible_units
from huizhen.labs.reports.sheet import parse_text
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
_UNKNOWN = ("", "unknown", "unsure", "未知", "不详", "不知道")
_NAME_AND_UNIT = re.compile(r"(.+?)[ _(（]+([^()（）]+)[)）]?")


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


class StatedValue(NamedTuple):
    text: str
    analyte: Analyte | None = None
    """Urea may be given as urea nitrogen, whose mg/dL are not urea's."""
    unit: str = ""
    """From a name such as `weight_kg`."""
    negated: bool = False


def match_inputs(
    content: Content, calculator: Calculator, inputs: Mapping[str, JsonValue]
) -> dict[str, list[StatedValue]]:
    """What the calculator has no use for is dropped, but an unknown name is a mistake."""
    catalogue = load_catalogue(content)
    everything = [*catalogue.questions, *catalogue.numbers]
    questions = (catalogue.questions.get(name) for name in calculator.needs)
    measured = [name for question in questions if question for name in question.measured]
    wanted = [*calculator.needs, *measured, "age"]
    given: dict[str, list[StatedValue]] = {}
    for name, text in _separated(content, inputs):
        if match := _match(content, wanted, name, text):
            given.setdefault(match[0], []).append(match[1])
        elif not _match(content, everything, name, text):
            takes = ", ".join(calculator.needs)
            raise InputError(
                f"there is no input {name[:80]!r}: {calculator.label.en} takes {takes}"
            )
    return given


def _separated(content: Content, inputs: Mapping[str, JsonValue]) -> Iterator[tuple[str, str]]:
    """A blood pressure of 120/80 is two inputs."""
    for name, value in inputs.items():
        text = as_text(value)
        analyte = load_analytes(content).find(name)
        if analyte and analyte.parts and (pair := re.fullmatch(r"(\d+) ?/ ?(\d+)(.*)", fold(text))):
            yield from zip(analyte.parts, (pair[1] + pair[3], pair[2] + pair[3]), strict=False)
        elif fold_name(text) not in _UNKNOWN:
            yield name, text


def _match(
    content: Content, keys: list[str], name: str, text: str
) -> tuple[str, StatedValue] | None:
    catalogue, analytes = load_catalogue(content), load_analytes(content)
    for key in keys:
        definition = catalogue.questions.get(key) or catalogue.numbers[key]
        if fold_name(name) in map(
            fold_name, (key, definition.label.en, definition.label.zh, *definition.names)
        ):
            return key, StatedValue(text, definition if isinstance(definition, Analyte) else None)
        if not isinstance(definition, Analyte) and fold_name(name) in map(
            fold_name, definition.opposites
        ):
            return key, StatedValue(text, negated=True)
    if (parts := _NAME_AND_UNIT.fullmatch(name[:120])) and (
        is_unit(content, unit := parts[2].replace("_", "/"))
        and (match := _match(content, keys, parts[1], text))
    ):
        return match[0], match[1]._replace(unit=unit)
    analyte = analytes.find(name)
    for key in keys:
        if analyte and key in analytes.by_id and analyte in analytes.family(analytes.by_id[key]):
            return key, StatedValue(text, analyte)
    return None


def written_in(content: Content, text: str) -> dict[str, StatedValue]:
    """By the id of the analyte."""
    values = {
        row.analyte.id: StatedValue(f"{row.value} {row.unit or ''}".strip(), row.analyte)
        for row in parse_text(content, text).rows
        if row.analyte and not row.comparator
    }
    return (
        values | {"height": StatedValue(height)} if (height := height_in(content, text)) else values
    )
