"""The calculators and their inputs, as calculators.yaml defines them."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from typing import Literal

from huizhen.calculators.formulas import FORMULAS
from huizhen.clinical.conditions import Condition
from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.labs.analytes import Analyte, load_analytes
from huizhen.labs.ranges import WrittenRange
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.text.folding import fold, fold_name
from huizhen.text.phrases import NameBook, name_key


class Choice(Strict):
    label: Localized
    names: tuple[str, ...] = ()


class Question(Strict):
    """An input that is a choice. The head of calculators.yaml explains the fields."""

    label: Localized
    names: tuple[str, ...] = ()
    opposites: tuple[str, ...] = ()
    choices: str = "yes_no"
    known: dict[str, Condition] = {}
    measured: dict[str, WrittenRange] = {}


class Step(Strict):
    points: float
    within: dict[str, WrittenRange] = {}
    chosen: dict[str, str] = {}


class Band(Strict):
    range: WrittenRange
    text: Localized
    level: Urgency | None = None


class Calculator(Strict):
    label: Localized
    names: tuple[str, ...] = ()
    symbols: tuple[str, ...] = ()
    everyday: tuple[str, ...] = ()
    inputs: tuple[str, ...] = ()
    units: dict[str, str] = {}
    unit: str = ""
    unit_of: str | None = None
    base: float = 0
    items: tuple[tuple[Step, ...], ...] = ()
    days: int
    same_day: bool = False
    valid: dict[str, WrittenRange] = {}
    not_for: tuple[Literal["pregnant", "dialysis"], ...] = ()
    bands: tuple[Band, ...] = ()
    adult_bands: bool = False
    note: Localized

    @property
    def needs(self) -> list[str]:
        scored = (
            name for item in self.items for step in item for name in (*step.within, *step.chosen)
        )
        return list(dict.fromkeys([*self.inputs, *scored]))

    @property
    def all_names(self) -> tuple[str, ...]:
        return (self.label.en, self.label.zh, *self.names)


class Catalogue(Strict):
    """The calculators of calculators.yaml, and every input that they may take."""

    choices: dict[str, dict[str, Choice]]
    numbers: dict[str, Analyte]
    """The numbers that are no test, such as age. Once loaded, every analyte too."""
    questions: dict[str, Question]
    calculators: dict[str, Calculator]

    def label(self, name: str) -> Localized:
        return (self.questions.get(name) or self.numbers[name]).label

    def choices_of(self, name: str) -> Mapping[str, Choice]:
        return self.choices[self.questions[name].choices] if name in self.questions else {}

    def find(self, name: str) -> str:
        exact = [
            key
            for key, one in self.calculators.items()
            if fold_name(name) in map(fold_name, (key, *one.symbols))
        ]
        match exact or self.named_in(name):
            case [only]:
                return only
            case []:
                known = ", ".join(self.calculators)
                raise InputError(f"there is no calculator named {name!r}: they are {known}")
            case several:
                raise InputError(f"{name!r} may mean {' or '.join(several)}: name one of them")

    def named_in(self, text: str, unless_before: re.Pattern[str] | None = None) -> list[str]:
        """The ids of those that a text names, in its order. "Wells score" alone names two."""
        everyday = {words for one in self.calculators.values() for words in one.everyday}
        line = fold(text)
        named = (
            key
            for start, end, keys in self._names.find(line)
            if line[start:end] not in everyday
            and not (unless_before and unless_before.match(line, end))
            for key in keys
        )
        return list(dict.fromkeys(named))

    @cached_property
    def _names(self) -> NameBook[list[str]]:
        by_name: dict[str, list[str]] = {}
        for key, calculator in self.calculators.items():
            for name in set(map(name_key, calculator.all_names)):
                by_name.setdefault(name, []).append(key)
        return NameBook(by_name)


@cache
def load_catalogue(content: Content) -> Catalogue:
    file = content.read("calculators", Catalogue)
    numbers = {**load_analytes(content).by_id, **file.numbers}
    catalogue = file.changed(numbers=numbers)
    for key, calculator in file.calculators.items():
        if problem := _mistake(catalogue, key, calculator):
            raise content.mistake("calculators", "calculators", f"{key}: {problem}")
    return catalogue


def _mistake(catalogue: Catalogue, key: str, calculator: Calculator) -> str | None:
    if not calculator.items and key not in FORMULAS:
        return "it has no items, and there is no formula of this name"
    if unknown := {*calculator.needs} - {*catalogue.numbers, *catalogue.questions}:
        return f"there is no input named {min(unknown)!r}"
    for step in (step for item in calculator.items for step in item):
        for name, choice in step.chosen.items():
            if choice not in catalogue.choices_of(name):
                return f"{name} has no choice named {choice!r}"
    return None
