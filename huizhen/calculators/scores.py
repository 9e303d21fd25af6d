"""Adds up a score, or the span that it may have while some inputs are unknown."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huizhen.calculators.catalogue import Calculator, Step

Values = Mapping[str, float | str]


class Span(NamedTuple):
    least: float
    most: float
    missing: list[str]
    """The unknown inputs that could change it."""


def add_up(calculator: Calculator, values: Values) -> Span:
    spans = [_item(steps, values) for steps in calculator.items]
    return Span(
        calculator.base + sum(span.least for span in spans),
        calculator.base + sum(span.most for span in spans),
        list(dict.fromkeys(name for span in spans for name in span.missing)),
    )


def _item(steps: Sequence[Step], values: Values) -> Span:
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
    return Span(min(possible), max(possible), missing)


def _holds(step: Step, values: Values) -> bool:
    within = (float(values[name]) in one for name, one in step.within.items() if name in values)
    return any(within) or any(values.get(name) == one for name, one in step.chosen.items())
