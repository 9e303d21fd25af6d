"""The rules about herbs: forbidden pairs, and cautions that depend on who takes them."""

from collections.abc import Collection
from functools import cache
from typing import Annotated, Literal

from huizhen.clinical.conditions import Condition
from huizhen.clinical.urgency import Severity
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import ClassId, Content, refers_to
from huizhen.language import Localized
from huizhen.medicines.formulary import load_formulary
from huizhen.schema import Strict
from huizhen.tcm.constitution import ConstitutionId
from huizhen.tcm.herbs import Herb, load_herbs

PairKind = Literal["eighteen_antagonisms", "nineteen_incompatibilities"]
CautionKind = Literal[
    "toxic", "pregnancy", "breastfeeding", "child", "condition", "interaction", "constitution"
]

Trait = Annotated[str, refers_to("herb")]


class Pair(Strict):
    """Two groups of herbs that tradition forbids to combine."""

    kind: PairKind
    one: frozenset[Trait]
    other: frozenset[Trait]


class Caution(Strict):
    """A warning about some herbs. With no test of the patient, it holds for everyone."""

    kind: CautionKind
    severity: Severity
    quick: bool = False
    """Harm may come within a day."""
    herbs: frozenset[Trait]
    but: frozenset[Trait] = frozenset()
    when: Condition | None = None
    medicines: frozenset[ClassId] = frozenset()
    constitutions: frozenset[ConstitutionId] = frozenset()
    only_if_suggested: bool = False
    why: Localized

    def covers(self, herb: Herb) -> bool:
        return bool(herb.traits & self.herbs) and not herb.traits & self.but


class ConstitutionNames(Strict):
    en: list[str]
    zh: list[str]


class HerbRules(Strict):
    """The contents of tcm/herb_rules.yaml."""

    pairs: dict[str, Pair]
    cautions: dict[str, Caution]
    allergens: dict[str, list[str]]
    common_allergens: list[str]
    constitutions: dict[ConstitutionId, ConstitutionNames]


@cache
def load_herb_rules(content: Content) -> HerbRules:
    traits = {trait for herb in load_herbs(content).all.values() for trait in herb.traits}
    known: dict[str, Collection[str]] = {"herb": traits}
    if content.site:
        # These are slow to load, and the tests have checked the built-in rules against them.
        known["concept"] = Vocabulary.load(content).concepts
        known["class"] = load_formulary(content).classes
    return content.read("tcm/herb_rules", HerbRules, known)
