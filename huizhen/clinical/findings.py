"""One person's facts, arranged for rules to look up."""

import sys
from collections.abc import Iterable
from typing import Literal

from huizhen.clinical.facts import Fact
from huizhen.clinical.vocabulary import Vocabulary

CHILDBEARING_AGES = (12, 60)


class Findings:
    """A patient's facts, looked up by concept."""

    def __init__(self, facts: Iterable[Fact], vocabulary: Vocabulary) -> None:
        self.facts = list(facts)
        self._concepts = vocabulary.concepts
        self._broader = vocabulary.broader
        self._present: dict[str, list[Fact]] = {}
        self._past: dict[str, list[Fact]] = {}
        self._absent: set[str] = set()
        self._unknown: set[str] = set()
        for fact in self.facts:
            # A site may have removed a concept since the fact was stored.
            if fact.concept in self._broader:
                self._add(fact)
        self.mentioned = self._present.keys() | self._past.keys()
        self.settled = self.mentioned.union(*(vocabulary.narrower[name] for name in self._absent))
        """Every concept of which anything is known."""
        self.picked = {fact.of for fact in self.evidence("complaint") if fact.of}
        """The protocols that the patient has picked as nearest to their complaint."""

    def _add(self, fact: Fact) -> None:
        if fact.status == "unknown":
            self._unknown.add(fact.concept)
        elif fact.status == "absent":
            if fact.when == "now" or fact.kind == "condition":
                self._absent.add(fact.concept)
        else:
            lasting = fact.kind in ("condition", "allergy")
            index = self._present if fact.when == "now" or lasting else self._past
            for name in sorted(self._broader[fact.concept]):
                index.setdefault(name, []).append(fact)

    def holds(self, concept: str) -> bool | None:
        """None when not known. Denying a headache denies every kind of headache."""
        if concept in self._present:
            return True
        return None if self._absent.isdisjoint(self._broader.get(concept, ())) else False

    def can_have(self, concept: str) -> bool:
        """False for what belongs to the other sex, and for a pregnancy at an impossible age."""
        related = [self._concepts[name] for name in self._broader.get(concept, ())]
        if any(entry.kind == "pregnancy" for entry in related):
            low, high = CHILDBEARING_AGES
            ages = [(f.value or 0, f.upper or f.value or 0) for f in self.measurements("age")]
            if self.holds("male") or any(to < low or start > high for start, to in ages):
                return False
        other_sex = {"male": "female", "female": "male"}
        return not any(entry.sex and self.holds(other_sex[entry.sex]) for entry in related)

    @property
    def age(self) -> tuple[float, float] | None:
        """The least and the most that it may be, in years."""
        ages = [(f.value or 0, f.upper or f.value or 0) for f in self.measurements("age")]
        return ages[-1] if ages else None

    @property
    def sex(self) -> Literal["male", "female"] | None:
        return "male" if self.holds("male") else "female" if self.holds("female") else None

    def told(self, concept: str) -> bool:
        """The patient has spoken to it, if only to say that they do not know."""
        return concept in self._unknown or self.holds(concept) is not None

    def evidence(self, concept: str) -> list[Fact]:
        return self._present.get(concept, [])

    def position(self, concept: str) -> int:
        """Its place in the order in which things were told. Last if it is not present."""
        return next((n for n, name in enumerate(self._present) if name == concept), sys.maxsize)

    def history(self, concept: str) -> list[Fact]:
        return self._past.get(concept, [])

    def measurements(self, concept: str, of: str | None = None) -> list[Fact]:
        """Those that describe the symptom `of`, or else those tied to no symptom."""
        facts = [f for f in self.evidence(concept) if f.concept == concept and f.value is not None]
        if of is None:
            return facts
        tied = [fact for fact in facts if of in self._broader.get(fact.of or "", ())]
        return tied or [fact for fact in facts if fact.of is None and self.holds(of)]
