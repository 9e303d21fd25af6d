"""A calculator's result, and how it is put into words."""

from typing import Literal

from pydantic import Field

from huizhen.calculators.catalogue import Catalogue, load_catalogue
from huizhen.calculators.inputs import UnitInDoubt, unit_key
from huizhen.calculators.stated import Input
from huizhen.clinical.statements import Doubt, Statement, ToolResult, Wording
from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import Content
from huizhen.language import Language, Localized

Refusal = Literal["age", "pregnant", "dialysis", "out_of_range", "inconsistent"]


class Calculation(ToolResult):
    calculator: str
    value: float | None = None
    unit: str = ""
    span: tuple[float, float] | None = None
    """The least and the most that a score may be, while it has no single value."""
    meaning: Localized | None = None
    level: Urgency | None = None
    inputs: tuple[Input, ...] = ()
    missing: tuple[str, ...] = ()
    units_in_doubt: dict[str, UnitInDoubt] = {}
    too_old: dict[str, str] = {}
    not_valid: Refusal | None = None
    """Why this calculator does not apply."""
    answered: frozenset[str] = Field(default=frozenset(), exclude=True)

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording, catalogue = Wording(language, content), load_catalogue(content)
        calculator = catalogue.calculators[self.calculator]
        name = calculator.label[language]
        if self.not_valid:
            return [wording.say(f"calculator.not_valid.{self.not_valid}", name=name)]
        statements = []
        if self.value is not None or self.span:
            used = [_stated(one, wording, catalogue) for one in self.inputs]
            statements = [
                self._cited(self._headline(wording, name), name, self.level),
                self._cited(_joined(wording, "calculator.inputs", used), name),
                self._cited(calculator.note[language], name),
            ]
        if self.missing:
            labels = [catalogue.label(one)[language] for one in self.missing]
            unknown = _joined(wording, "calculator.missing", labels)
            refused = "" if self.span else wording.text("calculator.not_calculated", name=name)
            statements.append(Statement(text=refused + unknown))
        for key, day in self.too_old.items():
            test = catalogue.label(key)[language]
            statements.append(wording.say("calculator.too_old", test=test, date=day))
        return statements

    def doubts(self, language: Language, content: Content) -> list[Doubt]:
        wording, catalogue = Wording(language, content), load_catalogue(content)
        doubts = [self._doubt(name, wording, catalogue) for name in self.missing]
        return [doubt for doubt in doubts if doubt.key not in self.answered]

    def _doubt(self, name: str, wording: Wording, catalogue: Catalogue) -> Doubt:
        label = catalogue.label(name)[wording.language]
        if unclear := self.units_in_doubt.get(name):
            text = wording.text("calculator.ask_unit", input=label, value=f"{unclear.value:g}")
            return Doubt(key=unit_key(name), text=text, choices={u: u for u in unclear.units})
        choices = {k: one.label[wording.language] for k, one in catalogue.choices_of(name).items()}
        kind = "yes_no" if "yes" in choices else "choice" if choices else "number"
        if not choices and catalogue.numbers[name].units:
            kind = "amount"
        text = wording.text(f"calculator.ask_{kind}", input=label)
        return Doubt(key=name, text=text, choices=choices)

    def _headline(self, wording: Wording, name: str) -> str:
        if self.span:
            least, most = (f"{end:g}" for end in self.span)
            text = wording.text("calculator.span", name=name, least=least, most=most)
        else:
            result = f"{_rounded(self.value or 0)} {self.unit}".strip()
            text = wording.text("calculator.result", name=name, result=result)
        meaning = self.meaning[wording.language] if self.meaning else ""
        return wording.text("calculator.with_meaning", result=text, meaning=meaning).strip()

    def _cited(self, text: str, title: str, level: Urgency | None = None) -> Statement:
        source = f"calculator/{self.calculator}"
        return Statement(text=text, source=source, kind="tool", quote=title, level=level)


def _stated(one: Input, wording: Wording, catalogue: Catalogue) -> str:
    if isinstance(one.value, str):
        value = catalogue.choices_of(one.name)[one.value].label[wording.language]
    elif one.unit == "years":
        value = wording.text("calculator.years", count=_rounded(one.value))
    else:
        value = f"{_rounded(one.value)} {one.unit}".strip()
    origin = wording.text(f"calculator.from_{'date' if one.date else one.origin}", date=one.date)
    label = catalogue.label(one.name)[wording.language]
    return wording.text("calculator.input", input=label, value=value, origin=origin)


def _joined(wording: Wording, key: str, items: list[str]) -> str:
    """Every item is named, so the list goes round the limit on the length of a field."""
    listing = wording.text("separator.facts").join(items) or wording.text("calculator.nothing")
    return wording.text(key, items="{}").format(listing)


def _rounded(number: float) -> str:
    return f"{number:.0f}" if abs(number) >= 1000 else f"{round(number, 1 + (number < 10)):g}"
