"""The syndromes (证) of traditional Chinese medicine, and the care that goes with them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field

from huizhen.clinical.conditions import Condition
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import ConceptId, Content, refers_to
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.tcm.axes import MIXED, Axes
from huizhen.tcm.formulas import load_formulas
from huizhen.text.phrases import name_key

NEUTRAL_CARE = "plain"
_LONGEST_NAME = 200
_JOINING_WORDS = frozenset(
    {"证", "症", "型", "证候", "兼", "兼有", "兼见", "夹", "挟", "伴", "伴有", "合", "并", "合并"}
    | {"及", "和", "与", "pattern", "syndrome", "of", "with", "and", "plus", "combined"}
)

CareId = Annotated[str, refers_to("care")]
FormulaId = Annotated[str, refers_to("formula")]


class Recipe(Strict):
    name: Localized
    ingredients: tuple[str, ...] = Field(min_length=1)
    method: Localized


class Diet(Strict):
    principle: Localized
    foods: tuple[str, ...]
    recipes: tuple[Recipe, ...]
    avoid: Localized


class Care(Strict):
    """The diet, massage, exercise and habits that suit a syndrome, though not every patient."""

    doctor_first: bool = False
    """The syndrome is usually that of a serious illness."""
    diet: Diet
    tuina: Localized
    qigong: Localized
    lifestyle: Localized


class Syndrome(Strict):
    """A syndrome (证): the signs that speak for and against it, and how it is treated."""

    id: str = ""
    """The content file gives it as the syndrome's key."""
    name: Localized
    also: tuple[str, ...] = ()
    axes: Axes
    chief: tuple[ConceptId, ...] = Field(min_length=1)
    """One of these must be present: there is no Lung syndrome of a tongue alone."""
    key: tuple[Condition, ...] = Field(min_length=1)
    supporting: tuple[Condition, ...] = ()
    against: tuple[ConceptId, ...] = ()
    mechanism: Localized
    """病机."""
    treatment: Localized
    """治法."""
    care: CareId
    acupoints: tuple[str, ...]
    formulas: tuple[FormulaId, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name.zh.removesuffix("证"), self.name.en, *self.also)

    @cached_property
    def concepts(self) -> frozenset[str]:
        """Every sign that speaks for it."""
        return frozenset(self.chief).union(*(sign.concepts for sign in self.key + self.supporting))


class Syndromes:
    """Every known syndrome and plan of care."""

    def __init__(self, syndromes: Mapping[str, Syndrome], care: Mapping[str, Care]) -> None:
        self.all = syndromes
        self.care = care
        self._by_key = {name_key(name): one for one in syndromes.values() for name in one.names}

    def find(self, name: str) -> list[Syndrome]:
        """The syndromes in a name such as 肝郁脾虚兼湿热证. Empty if any part is unknown."""
        if len(name) > _LONGEST_NAME:
            return []
        text = name_key(name)
        readings: dict[int, list[Syndrome]] = {0: []}  # of each prefix, in the fewest parts
        for end in range(1, len(text) + 1):
            options = []
            for start, before in readings.items():
                if part := self._by_key.get(text[start:end]):
                    options.append([*before, part])
                elif text[start:end] in _JOINING_WORDS:
                    options.append(before)
            if options:
                readings[end] = min(options, key=len)
        return list({one.id: one for one in readings.get(len(text), [])}.values())

    def care_for(self, syndromes: Sequence[Syndrome]) -> Care:
        """The first one's, unless another needs a doctor or the same diet would work against it."""
        plans = [self.care[one.care] for one in syndromes]
        if serious := [plan for plan in plans if plan.doctor_first]:
            return serious[0]
        if not syndromes:
            return self.care[NEUTRAL_CARE]
        first, whole = syndromes[0].axes, axes_of(syndromes)
        at_odds = whole.strength == MIXED != first.strength or (
            whole.temperature == MIXED != first.temperature
        )
        return self.care[NEUTRAL_CARE] if at_odds else plans[0]

    def care_for_any(self, alternatives: Sequence[Syndrome]) -> Care:
        """What suits whichever it turns out to be: a plan that they share, or the neutral one."""
        plans = [self.care[name] for name in dict.fromkeys(one.care for one in alternatives)]
        serious = [plan for plan in plans if plan.doctor_first]
        return (serious or (plans if len(plans) == 1 else [self.care[NEUTRAL_CARE]]))[0]


def axes_of(syndromes: Iterable[Syndrome]) -> Axes:
    return Axes.merged(one.axes for one in syndromes)


@cache
def load_syndromes(content: Content) -> Syndromes:
    care = content.read("tcm/care", dict[str, Care])
    if NEUTRAL_CARE not in care:
        raise content.mistake("tcm/care", NEUTRAL_CARE, f"the plan {NEUTRAL_CARE!r} is required")
    known = {
        "concept": Vocabulary.load(content).concepts,
        "care": care,
        "formula": load_formulas(content).all,
    }
    files = content.read_folder("tcm/syndromes", dict[str, Syndrome], known).values()
    syndromes = {name: entry.changed(id=name) for file in files for name, entry in file.items()}
    return Syndromes(syndromes, care)
