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
from huizhen.text.folding import fold, fold_name

Origin = Literal["given", "patient", "record", "answer"]

_AMOUNT = re.compile(r"[^\d<>≤≥.\-]*?(\d{1,3}(?:,\d{3})+|\d*[.,]?\d+)\s*(.*?)[。.!！ ]*")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_FEET = re.compile(r"(\d)\s*(?:'|’|ft|feet|foot)\s*(\d\d?(?:\.\d)?)\s*(?:\"|”|''|in|inch|inches)?")
_METRES = re.compile(r"([012])\s*[米m](\d\d?)")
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


def split_amount(name: str, text: str) -> tuple[float, str]:
    text = fold(text) if len(text) <= _LONGEST else ""
    if feet := _FEET.fullmatch(text):
        return int(feet[1]) * 12 + float(feet[2]), "in"
    if metres := _METRES.fullmatch(text):
        return float(f"{metres[1]}.{metres[2]}"), "m"
    if not (amount := _AMOUNT.fullmatch(text)):
        raise InputError(f"{name}: give one exact number, with its unit")
    return float(amount[1].replace(",", "" if _THOUSANDS.fullmatch(amount[1]) else ".")), amount[2]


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
