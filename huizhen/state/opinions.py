"""What an expert concludes, and what its claims rest on."""

from typing import Literal

from huizhen.clinical.facts import Fact
from huizhen.clinical.statements import EvidenceKind, Series, Statement
from huizhen.clinical.urgency import Urgency
from huizhen.schema import Frozen
from huizhen.tcm.axes import Axes
from huizhen.tcm.prose import Teaching
from huizhen.tcm.syndromes import Recipe

Fallback = Literal["no_model", "model_failed", "checks", "budget", "crashed"]


class Citation(Frozen):
    kind: Literal["message", "earlier", "clinician"] | EvidenceKind
    ref: str
    quote: str


class Claim(Frozen):
    text: str
    sources: list[Citation] = []
    by_model: bool = False
    series: Series | None = None


class Concern(Claim):
    """A reason for a level of urgency."""

    level: Urgency
    facts: list[str] = []
    from_tool: bool = False


class Possibility(Claim):
    """A possible cause. `text` says what speaks for and against it."""

    name: str
    about: str = ""
    supported_by: list[str] = []
    opposed_by: list[str] = []


class Part(Frozen):
    """An expert's lines for one section of the report."""

    section: str
    claims: list[Claim]


class Quality(Frozen):
    completeness: int
    correctness: int
    substance: int
    score: int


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
    """`text` is a classic's own words, doses and all."""

    kind: Teaching
    book: str
    meaning: str = ""


class Menu(Frozen):
    foods: list[str] = []
    recipes: list[Recipe] = []
    tip: str = ""

    @property
    def names(self) -> list[str]:
        return [*self.foods, *(name for recipe in self.recipes for name in recipe.ingredients)]


class Regimen(Frozen):
    points: list[str] = []
    """For a practitioner to needle."""
    advice: dict[str, Claim] = {}
    """For `tuina`, `diet`, `qigong` and `lifestyle`."""


class SafetyReview(Frozen):
    """Of the foods and formulas that the team would suggest, by their standard names."""

    verdict: Literal["clear", "withheld", "failed"]
    cleared: list[str] = []
    withheld: list[str] = []
    problems: list[str] = []
    reasons: list[str] = []
    """The kinds of problem, which a report can give without naming what was withheld."""


class Opinion(Frozen):
    by_model: bool = False
    fallback: Fallback | None = None
    """Why rules stood in for the model."""
    skipped: bool = False
    assessment: Claim | None = None
    causes: list[Possibility] = []
    advice: list[Claim] = []
    parts: list[Part] = []
    unchecked: list[str] = []
    concerns: list[Concern] = []
    cleared: list[str] = []
    withheld: list[str] = []
    """A reviewer's verdicts on its colleagues' advice, by its text."""
    quality: Quality | None = None

    # What the traditional Chinese medicine experts pass on. Only their report expert words it.
    pattern: Pattern | None = None
    quotations: list[Quotation] = []
    studies: list[Claim] = []
    menu: Menu | None = None
    regimen: Regimen | None = None
    safety: SafetyReview | None = None

    @property
    def outcome(self) -> Literal["ok", "degraded", "skipped"]:
        return "skipped" if self.skipped else "degraded" if self.fallback else "ok"

    @property
    def findings(self) -> list[Claim]:
        return [claim for part in self.parts for claim in part.claims]

    def changed(self, **changes: object) -> "Opinion":
        return self.model_copy(update=changes)


def claim_of(statement: Statement) -> Claim:
    return Claim(
        text=statement.text,
        sources=[citation_of(statement)],
        series=statement.series,
        by_model=statement.kind == "image",
    )


QUOTE_CHARACTERS = 200


def citation_of(statement: Statement) -> Citation:
    return Citation(kind=statement.kind, ref=statement.source or "", quote=statement.quote)
