"""The formulas. Each takes its inputs by name, in the units that calculators.yaml gives it."""

from collections.abc import Callable, Mapping
from math import sqrt


def bmi(weight: float, height: float) -> float:
    return weight / (height / 100) ** 2


def creatinine_clearance(
    sex: str, age: float, weight: float, height: float, creatinine: float
) -> float:
    """Cockcroft-Gault, corrected towards Devine's ideal weight, since fat makes no creatinine."""
    ideal = (50 if sex == "male" else 45.5) + 2.3 * (height / 2.54 - 60)
    counted = ideal + 0.4 * (weight - ideal) if bmi(weight, height) >= 25 else ideal
    clearance = (140 - age) * min(weight, counted) / (72 * creatinine)
    return clearance if sex == "male" else clearance * 0.85


def egfr(sex: str, age: float, creatinine: float) -> float:
    """CKD-EPI 2021."""
    knot, slope, factor = (0.9, -0.302, 1) if sex == "male" else (0.7, -0.241, 1.012)
    ratio = creatinine / knot
    return float(142 * ratio ** (slope if ratio < 1 else -1.2) * 0.9938**age * factor)


def mean_arterial_pressure(systolic: float, diastolic: float) -> float | None:
    return (systolic + 2 * diastolic) / 3 if systolic > diastolic else None


def corrected_calcium(calcium: float, albumin: float) -> float:
    return calcium + 0.02 * (40 - albumin)


def fib4(age: float, ast: float, alt: float, platelets: float) -> float | None:
    return age * ast / (platelets * sqrt(alt)) if alt else None


def anion_gap(sodium: float, chloride: float, bicarbonate: float) -> float:
    return sodium - chloride - bicarbonate


def ldl(cholesterol: float, hdl: float, triglycerides: float) -> float | None:
    """Friedewald, whose divisor of 5 in mg/dL is 2.183 in mmol/L."""
    remainder = cholesterol - hdl - triglycerides / 2.183
    return remainder if remainder > 0 else None


FORMULAS: Mapping[str, Callable[..., float | None]] = {
    formula.__name__: formula
    for formula in (
        bmi,
        creatinine_clearance,
        egfr,
        mean_arterial_pressure,
        corrected_calcium,
        fib4,
        anion_gap,
        ldl,
    )
}
"""None means that the inputs cannot all be true together."""
