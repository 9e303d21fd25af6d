"""The values that a call or a message states, matched to a calculator's inputs."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pydantic import JsonValue

from huizhen.calculators.catalogue import Calculator, load_catalogue
from huizhen.calculators.values import as_text, height_in
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.labs.analytes import Analyte, load_analytes
from huizhen.labs.reports.sheet import parse_text
from huizhen.labs.units import is_unit
from huizhen.text.folding import fold, fold_name

_UNKNOWN = ("", "unknown", "unsure", "未知", "不详", "不知道")
_NAME_AND_UNIT = re.compile(r"(.+?)[ _(（]+([^()（）]+)[)）]?")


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
    ids = {analyte.label.en: name for name, analyte in load_analytes(content).by_id.items()}
    values = {
        ids[row.analyte.label.en]: StatedValue(f"{row.value} {row.unit or ''}".strip(), row.analyte)
        for row in parse_text(content, text).rows
        if row.analyte and not row.comparator
    }
    return (
        values | {"height": StatedValue(height)} if (height := height_in(content, text)) else values
    )
