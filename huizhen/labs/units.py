"""Converts a test's results between units."""

from huizhen.content.loader import Content
from huizhen.labs.analytes import Analyte
from huizhen.text.units import load_units


def is_unit(content: Content, text: str) -> bool:
    """Words and bare numbers that are only parts of units, such as `k` or `109`, are none."""
    unit = load_units(content).read(text)
    return unit is not None and unit.measures != ("count",)


def convert(
    content: Content, analyte: Analyte, value: float, unit: str | None, to: str | None = None
) -> float | None:
    """Into `to`, or else the test's own unit. None if either is no unit of this test."""
    notation = load_units(content)
    source = analyte.scale(notation, unit or "")
    target = analyte.scale(notation, analyte.unit if to is None else to)
    if source is None or target is None:
        return None
    converted = (value * source.factor + source.offset - target.offset) / target.factor
    return float(f"{converted:.10g}")  # so that 8 g/dL is exactly at a limit of 80 g/L


def plausible_units(content: Content, analyte: Analyte, value: float) -> list[str]:
    """The units in common use in which a living person could have this value."""
    return [
        unit
        for unit in (analyte.unit, *analyte.units)
        if (standard := convert(content, analyte, value, unit)) is not None
        if standard in analyte.plausible
    ]
