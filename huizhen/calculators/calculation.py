"""Works out a formula or a score, and what it means for this patient."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from huizhen.calculators.catalogue import Band, Calculator, Step, load_catalogue
from huizhen.calculators.formulas import FORMULAS
from huizhen.calculators.inputs import InputFinder, Sources
from huizhen.calculators.result import Calculation, Refusal
from huizhen.calculators.stated import Input, match_inputs
from huizhen.content.loader import Content
from huizhen.labs.analytes import convert
from huizhen.labs.ranges import ADULT, Subject

Values = Mapping[str, float | str]


class ScoreRange(NamedTuple):
    least: float
    most: float
    missing: list[str]
    """The unknown inputs that could change it."""


def add_up(calculator: Calculator, values: Values) -> ScoreRange:
    spans = [_item(steps, values) for steps in calculator.items]
    return ScoreRange(
        calculator.base + sum(span.least for span in spans),
        calculator.base + sum(span.most for span in spans),
        list(dict.fromkeys(name for span in spans for name in span.missing)),
    )


def _item(steps: Sequence[Step], values: Values) -> ScoreRange:
    """The first step that holds gives the points."""
    possible, missing = list[float](), list[str]()
    for step in steps:
        if _holds(step, values):
            possible.append(step.points)
            break
        if unknown := [name for name in (*step.within, *step.chosen) if name not in values]:
            possible.append(step.points)
            missing += unknown
    else:
        possible.append(0)
    return ScoreRange(min(possible), max(possible), missing)


def _holds(step: Step, values: Values) -> bool:
    within = (float(values[name]) in one for name, one in step.within.items() if name in values)
    return any(within) or any(values.get(name) == one for name, one in step.chosen.items())


def work_out(
    content: Content, name: str, stated: Mapping[str, JsonValue], sources: Sources
) -> Calculation:
    """Runs the calculator of this name. What is not `stated` is looked for in `sources`."""
    catalogue = load_catalogue(content)
    key = catalogue.find(name)
    calculator = catalogue.calculators[key]
    finder = InputFinder(content, sources, calculator, match_inputs(content, calculator, stated))
    inputs, subject = finder.inputs(), Subject.of(sources.patient)
    if age := finder.find("age"):
        subject = subject.changed(age=(float(age.standard),) * 2)
    result = Calculation(
        calculator=key, inputs=tuple(inputs.values()), answered=frozenset(sources.answers)
    )
    if refusal := _refusal(calculator, inputs, subject):
        return result.changed(not_valid=refusal)

    missing = [name for name in calculator.needs if name not in inputs]
    found: dict[str, object] = {}
    if calculator.items:
        span = add_up(calculator, {name: one.standard for name, one in inputs.items()})
        missing = span.missing if span.least < span.most else []
        found = {"span": (span.least, span.most)} if missing else {"value": span.least}
        found |= _meaning(calculator, span, subject)
    elif not missing:
        found = _by_formula(content, key, inputs, subject)
    found["missing"] = tuple(missing)
    found["units_in_doubt"] = {n: v for n, v in finder.units_in_doubt.items() if n in missing}
    found["too_old"] = {name: day for name, day in finder.too_old.items() if name in missing}
    return result.changed(**found)


def _refusal(
    calculator: Calculator, inputs: Mapping[str, Input], subject: Subject
) -> Refusal | None:
    ages = calculator.valid.get("age")
    if ages and subject.age and not any(age in ages for age in subject.age):
        return "age"
    for name, limits in calculator.valid.items():
        if name in inputs and float(inputs[name].standard) not in limits:
            return "out_of_range"
    return next((state for state in calculator.not_for if getattr(subject, state)), None)


def _by_formula(
    content: Content, key: str, inputs: Mapping[str, Input], subject: Subject
) -> dict[str, object]:
    catalogue = load_catalogue(content)
    calculator = catalogue.calculators[key]

    def in_unit(name: str, value: float | str, unit: str) -> float | None:
        analyte = catalogue.numbers[name]
        return convert(content, analyte, float(value), analyte.unit, unit)

    values: dict[str, object] = {name: one.standard for name, one in inputs.items()}
    values |= {n: in_unit(n, inputs[n].standard, unit) for n, unit in calculator.units.items()}
    if (value := FORMULAS[key](**values)) is None:
        return {"not_valid": "inconsistent"}
    meaning = _meaning(calculator, ScoreRange(value, value, []), subject)
    unit = calculator.unit
    if calculator.unit_of:
        unit = inputs[calculator.unit_of].unit
        value = in_unit(calculator.unit_of, value, unit) or 0
    return {"value": round(value, 3), "unit": unit, **meaning}


def _meaning(calculator: Calculator, span: ScoreRange, subject: Subject) -> dict[str, object]:
    """A span has a meaning only if all of it does, but it is as urgent as its least."""

    def band(value: float) -> Band | None:
        return next((one for one in calculator.bands if round(value, 2) in one.range), None)

    is_child = subject.age is not None and subject.age[0] < ADULT[0]
    least = band(span.least)
    if not least or (calculator.adult_bands and (is_child or subject.pregnant)):
        return {}
    return {"level": least.level, "meaning": least.text if least is band(span.most) else None}
