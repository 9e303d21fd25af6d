"""Conditions and allergies that still hold, in the shapes of DSTU2, STU3, R4 and R5."""

from typing import Literal

from pydantic import AliasChoices, Field

from huizhen.schema import Frozen
from huizhen.tools.records.datatypes import Concept, Element, Many
from huizhen.tools.records.entries import Entry

PROBLEM_TYPES = ("Condition", "AllergyIntolerance")
_OVER = {"inactive", "resolved", "remission", "refuted", "entered-in-error", "differential"}
# SNOMED CT's and the International Patient Summary's ways to say that there is no allergy.
_NO_ALLERGY = {
    "716186003",
    "409137002",
    "160244002",
    "no-known-allergies",
    "no-known-medication-allergies",
    "no-allergy-info",
}


class Problem(Frozen):
    source: str
    kind: Literal["condition", "allergy", "drug_allergy"]
    name: str


class _Problem(Element):
    code: Concept = Field(Concept(), validation_alias=AliasChoices("code", "substance"))
    # Plain codes before R4.
    clinical_status: Concept | str = ""
    verification_status: Concept | str = ""
    status: str = ""
    category: Many[Concept | str] = ()
    abatement_date_time: str = ""


def read_problem(entry: Entry) -> Problem | None:
    """None for one that is over, refuted or nameless."""
    problem = _Problem.model_validate(entry.resource)
    parts = (problem.clinical_status, problem.verification_status, problem.status)
    statuses = {
        code for part in parts for code in ([part] if isinstance(part, str) else part.codes)
    }
    if statuses & _OVER or problem.abatement_date_time or _NO_ALLERGY & set(problem.code.codes):
        return None
    if not problem.code.names:
        return None
    allergy = "drug_allergy" if "medication" in problem.category else "allergy"
    return Problem(
        source=entry.source,
        kind="condition" if entry.type == "Condition" else allergy,
        name=problem.code.names[0],
    )
