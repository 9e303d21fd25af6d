"""What the Chinese medicine experts pass on to each other. Only their report expert words it."""

from typing import Literal, Self

from huizhen.clinical.facts import Fact
from huizhen.schema import Frozen
from huizhen.state.opinions import Claim, Opinion
from huizhen.tcm.axes import Axes
from huizhen.tcm.prose import Teaching
from huizhen.tcm.syndromes import Recipe


class Pattern(Frozen):
    """A syndrome differentiation."""

    syndromes: list[str] = []
    """By id, the main one first. Empty when undetermined."""
    confidence: float = 0
    key_symptoms: list[Fact] = []
    axes: Axes = Axes()
    reasoning: str = ""
    """A model's. By rules, the key symptoms are the reasoning."""
    mechanism: str = ""
    treatment: str = ""
    alternatives: list[str] = []
    constitutions: list[str] = []


class Quotation(Claim):
    """A passage of a classic. `text` is the book's own words, doses and all."""

    kind: Teaching
    book: str
    meaning: str = ""


class Menu(Frozen):
    """The foods and recipes that agree with a pattern."""

    foods: list[str] = []
    recipes: list[Recipe] = []
    tip: str = ""

    @property
    def names(self) -> list[str]:
        return [*self.foods, *(name for recipe in self.recipes for name in recipe.ingredients)]


class Regimen(Frozen):
    """The acupuncture, massage, exercise and habits that suit a pattern."""

    points: list[str] = []
    """For a practitioner to needle."""
    advice: dict[str, Claim] = {}
    """For `tuina`, `diet`, `qigong` and `lifestyle`."""


class SafetyReview(Frozen):
    """The verdict on the foods and formulas that the team would suggest, by standard name."""

    verdict: Literal["clear", "withheld", "failed"]
    cleared: list[str] = []
    withheld: list[str] = []
    problems: list[str] = []
    reasons: list[str] = []
    """The kinds of problem, which a report can give without naming what was withheld."""


class TeamResult(Frozen):
    """The fields that the team adds to an expert's opinion."""

    pattern: Pattern | None = None
    quotations: list[Quotation] = []
    studies: list[Claim] = []
    menu: Menu | None = None
    regimen: Regimen | None = None
    safety: SafetyReview | None = None

    @classmethod
    def of(cls, opinion: Opinion) -> Self:
        return cls.model_validate(opinion.model_extra or {})

    def opinion(self, base: Opinion | None = None) -> Opinion:
        """An opinion that holds these, as they will be stored."""
        return (base or Opinion()).changed(**self.model_dump(mode="json"))
