"""Conditions and allergies, in the shapes of DSTU2, STU3, R4 and R5."""

from typing import Literal

from pydantic import AliasChoices, AliasPath, Field

from huizhen.records.datatypes import Concept, Dispensable, Element, Many
from huizhen.records.items import Item, Pointer, WithEncounter, links_of
from huizhen.records.resources import Resource
from huizhen.text.dates import RecordedDate
from huizhen.text.folding import fold

PROBLEM_TYPES = ("Condition", "AllergyIntolerance")
ProblemStatus = Literal["active", "past", "denied", "considered"]
"""`denied` is "no known allergy", and `considered` a differential diagnosis."""

_UNTRUE = {"refuted", "entered-in-error"}
_OVER = {"inactive", "resolved", "remission"}
_UNCONFIRMED = {"unconfirmed", "provisional", "presumed"}
# SNOMED CT's and the International Patient Summary's codes.
_NO_INFORMATION = {"no-allergy-info", "no-problem-info"}
_NONE_KNOWN = {
    "716186003",
    "409137002",
    "160244002",
    "716184000",
    "429625007",
    "428607008",
    "160245001",
}
_NONE_KNOWN_WORDS = (
    "no-known-",
    "no known ",
    "nka",
    "nkda",
    "无已知",
    "否认",
    "无过敏",
    "无药物过敏",
)


class Problem(Item):
    """A condition or an allergy, linked to its evidence, and dated by its onset if known."""

    kind: Literal["condition", "allergy", "drug_allergy"]
    name: str
    named: bool = True
    """False when `name` is only a code or a reference."""
    status: ProblemStatus = "active"
    confirmed: bool = True
    ended: str | None = None
    reactions: tuple[str, ...] = ()
    severe: bool = False


class _Reaction(Element):
    substance: Concept = Concept()
    manifestation: Many[Pointer] = ()
    severity: str = ""


class _Evidence(Pointer):
    code: Many[Pointer] = ()
    detail: Many[Pointer] = ()


class _Problem(WithEncounter):
    code: Concept = Field(Concept(), validation_alias=AliasChoices("code", "substance"))
    # Plain codes before R4.
    clinical_status: Concept | str = ""
    verification_status: Concept | str = ""
    status: str = ""
    category: Many[Concept | str] = ()
    began: Dispensable[RecordedDate] = Field(
        None,
        validation_alias=AliasChoices(
            "onsetDateTime",
            AliasPath("onsetPeriod", "start"),
            "onset",
            "recordedDate",
            "assertedDate",
            "dateRecorded",
        ),
    )
    ended: RecordedDate | None = Field(
        None,
        validation_alias=AliasChoices("abatementDateTime", AliasPath("abatementPeriod", "end")),
    )
    abatement: object = Field(
        None, validation_alias=AliasChoices("abatementAge", "abatementRange", "abatementString")
    )
    abatement_boolean: bool = False
    criticality: str = ""
    reaction: Many[_Reaction] = ()
    evidence: Many[_Evidence] = ()

    @property
    def statuses(self) -> set[str]:
        parts = (self.clinical_status, self.verification_status, self.status)
        return {
            word.lower()
            for part in parts
            for word in ([part] if isinstance(part, str) else part.codes + part.names)
        }

    @property
    def standing(self) -> ProblemStatus:
        words = [fold(word) for word in self.code.codes + self.code.names]
        if _NONE_KNOWN.intersection(words) or any(w.startswith(_NONE_KNOWN_WORDS) for w in words):
            return "past" if self.statuses & _OVER else "denied"
        if "differential" in self.statuses:
            return "considered"
        abated = self.ended or self.abatement or self.abatement_boolean
        is_back = self.statuses & {"recurrence", "relapse"}
        return "past" if self.statuses & _OVER or (abated and not is_back) else "active"


def read_problem(resource: Resource) -> Problem | None:
    """None for one that is refuted, or that only says that there is no information."""
    problem = _Problem.model_validate(resource.json)
    if problem.statuses & _UNTRUE or _NO_INFORMATION.intersection(problem.code.codes):
        return None
    names = [*problem.code.names, *(name for r in problem.reaction for name in r.substance.names)]
    signs = links_of(resource, (sign for one in problem.reaction for sign in one.manifestation))
    allergy = "drug_allergy" if "medication" in problem.category else "allergy"
    return Problem(
        source=resource.source,
        kind="condition" if resource.type == "Condition" else allergy,
        name=names[0] if names else problem.code.label or resource.source,
        named=bool(names),
        codes=problem.code.codes,
        status=problem.standing,
        confirmed=not problem.statuses & _UNCONFIRMED,
        date=problem.began,
        ended=problem.ended,
        encounter=problem.encounter(resource),
        links=links_of(
            resource, (p for one in problem.evidence for p in (one, *one.detail, *one.code))
        ),
        reactions=tuple(dict.fromkeys(sign.text for sign in signs if sign.text)),
        severe=problem.criticality in ("high", "CRITH")
        or any(one.severity == "severe" for one in problem.reaction),
    )
