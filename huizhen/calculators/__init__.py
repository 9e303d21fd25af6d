"""Clinical formulas and scores."""

from huizhen.calculators.catalogue import calculators_named_in

__all__ = ["calculators_named_in"]
