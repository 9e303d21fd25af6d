"""What a check of medicines can find, and how each finding is put to the patient."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from huizhen.clinical.statements import Statement
from huizhen.clinical.urgency import Urgency
from huizhen.clinical.wording import Wording
from huizhen.language import Localized
from huizhen.medicines.formulary import Named, load_formulary
from huizhen.medicines.rules import Severity, Topic
from huizhen.schema import Frozen

_LEVELS: Mapping[Severity, Urgency] = {
    "major": "urgent",
    "moderate": "routine",
    "minor": "self_care",
}


@dataclass(frozen=True)
class Candidate:
    """A medicine that is being checked."""

    named: Named
    taken: bool = True
    proposal: int | None = None
    in_record: bool = False

    @property
    def self_chosen(self) -> bool:
        """It is not yet taken, and needs no prescription. A doctor may still have prescribed it."""
        return not (self.taken or self.named.prescription_only)


class Finding(Frozen):
    """One problem with a medicine or a pair of them.

    Any medicine may be a prescribed one, so no advice is to stop it or not to take it.
    """

    rule: str
    severity: Severity
    not_taken: tuple[str, ...] = ()
    """Its medicines that are only proposed or asked about."""
    proposal: int | None = None
    """The index of the proposed text that it concerns."""
    self_chosen: tuple[str, ...] = Field((), exclude=True)

    def statement(self, wording: Wording) -> Statement:
        names = wording.listing(self.self_chosen)
        advice = (wording.text(f"medicines.action_{key}", names=names) for key in self._advice())
        action = wording.text("separator.sentence").join(advice)
        text = self._text(wording, wording.text(f"medicines.{self.severity}"), action)
        return Statement(
            text=text[:1].upper() + text[1:],
            source=f"medicines/{self.rule}",
            kind="tool",
            level="self_care" if self.not_taken else _LEVELS[self.severity],
        )

    def _advice(self) -> list[str]:
        """The wording's keys."""
        if not self.not_taken:
            return [self.severity, "keep_prescribed"]
        return ["not_start" if self.self_chosen else "check_first", "keep_prescribed"]

    @abstractmethod
    def _text(self, wording: Wording, severity: str, action: str) -> str: ...


class Interaction(Finding):
    between: tuple[str, str]
    effect: Localized | None = None
    """None when the finding is that they share ingredients."""
    shared: tuple[str, ...] = ()
    with_food: bool = Field(False, exclude=True)

    def _advice(self) -> list[str]:
        if not self.not_taken:
            return super()._advice()
        one = "leave_out" if self.with_food else "not_add"
        return [one if len(self.self_chosen) == 1 else "not_combine", "keep_prescribed"]

    def _text(self, wording: Wording, severity: str, action: str) -> str:
        formulary = load_formulary(wording.content)
        shared = wording.listing([formulary.label(one, wording.language) for one in self.shared])
        if self.effect is None:
            effect = wording.text("medicines.duplicate", ingredients=shared)
        else:
            effect = self.effect[wording.language]
            # A shared ingredient is worth knowing even beside something worse.
            effect += wording.text("medicines.also_shared", ingredients=shared) if shared else ""
        return wording.text(
            "medicines.interaction",
            first=self.between[0],
            second=self.between[1],
            severity=severity,
            effect=effect,
            action=action,
        )


class _OfOneMedicine(Finding):
    medicine: str

    def _text(self, wording: Wording, severity: str, action: str) -> str:
        fields = {"severity": severity, "effect": self._effect(wording), "action": action}
        return wording.text("medicines.caution", medicine=self.medicine, **fields)

    @abstractmethod
    def _effect(self, wording: Wording) -> str: ...


class Caution(_OfOneMedicine):
    topic: Topic
    effect: Localized

    def _effect(self, wording: Wording) -> str:
        return self.effect[wording.language]


Relation = Literal["same", "related", "possible"]


class Allergy(_OfOneMedicine):
    allergen: str
    relation: Relation

    def _advice(self) -> list[str]:
        if self.severity == "minor":
            return super()._advice()
        return ["allergy_not_yet" if self.not_taken else "allergy"]

    def _effect(self, wording: Wording) -> str:
        return wording.text(f"medicines.allergy_{self.relation}", allergen=self.allergen)
