"""The `check_medicines` tool."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field, StringConstraints

from huizhen.medicines.advice import proposed_in
from huizhen.medicines.cautions import find_allergy, find_cautions, not_known
from huizhen.medicines.findings import Candidate
from huizhen.medicines.formulary import Formulary, Named, load_formulary
from huizhen.medicines.interactions import find_interactions
from huizhen.medicines.near_misses import suggestions_for
from huizhen.medicines.phrases import key_of
from huizhen.medicines.profile import read_profile
from huizhen.medicines.regimen import (
    MAX_MEDICINES,
    doubt_key,
    listed,
    recorded,
    regimen,
    require_few,
)
from huizhen.medicines.result import MedicineCheck
from huizhen.medicines.rules import load_rules, weight
from huizhen.records import Gaps
from huizhen.schema import Strict
from huizhen.tools.base import ToolContext

Names = Annotated[
    list[Annotated[str, StringConstraints(max_length=500)]], Field(max_length=MAX_MEDICINES)
]
Advice = Annotated[str, StringConstraints(max_length=5000)]


class CheckMedicinesArguments(Strict):
    medicines: Names = Field([], description="medicines being taken, besides those already known")
    considering: Names = Field([], description="medicines only asked about, and not yet taken")
    proposed: list[Advice] = Field(
        [], max_length=100, description="texts of advice, whose medicines are checked too"
    )
    allergies: Names | None = Field(None, description="drug allergies; empty if there are none")
    age: float | None = Field(None, ge=0, le=130, description="in years")
    pregnant: bool | None = Field(None, description="whether the patient is pregnant")
    egfr: float | None = Field(None, ge=0, le=300, description="in mL/min/1.73 m²")


def check_medicines(context: ToolContext, arguments: CheckMedicinesArguments) -> MedicineCheck:
    """Checks medicines for interactions, duplicates, allergy, pregnancy, age and the kidneys."""
    formulary, rules = load_formulary(context.content), load_rules(context.content)
    taken, asked = regimen(context, arguments.medicines), listed(context, arguments.considering)
    record = recorded(context)
    prescribed = {one.name for one in record.active} if record else set()
    candidates = [
        *(Candidate(named, in_record=named.words in prescribed) for named in taken.known),
        *_not_yet_taken(taken.known, asked.known, arguments.proposed, formulary),
    ]
    require_few(candidates)
    profile = read_profile(
        context, arguments.allergies, arguments.age, arguments.pregnant, arguments.egfr
    )
    allergens = profile.allergens.unknown if profile.allergens and candidates else []
    unchecked = tuple(dict.fromkeys([*taken.unknown, *asked.unknown, *allergens]))
    require_few(unchecked)
    interactions = find_interactions(candidates, rules, formulary)
    return MedicineCheck(
        interactions=tuple(sorted(interactions, key=lambda one: -weight(one.severity))),
        allergies=tuple(
            filter(None, (find_allergy(one, profile, rules, formulary) for one in candidates))
        ),
        cautions=tuple(found for one in candidates for found in find_cautions(one, profile, rules)),
        checked=tuple(dict.fromkeys(one.named.words for one in candidates)),
        unchecked=unchecked,
        suggestions={
            name: near
            for name in unchecked
            if doubt_key(name) not in context.answers and (near := suggestions_for(name, formulary))
        },
        class_only=tuple(one.words for one in (*taken.known, *asked.known) if not one.ingredients),
        not_known=not_known([one.named for one in candidates], profile, rules),
        not_current=tuple(one.name for one in record.uncertain) if record else (),
        gaps=record.gaps if record else Gaps(),
    )


def _not_yet_taken(
    taken: Sequence[Named], asked: Sequence[Named], advice: Sequence[str], formulary: Formulary
) -> Iterator[Candidate]:
    """A question or advice about the patient's own medicine does not make it a second one."""
    for named in asked:
        if not any(key_of(one.words) == key_of(named.words) for one in taken):
            yield Candidate(named, taken=False)
    for index, text in enumerate(advice):
        for named in proposed_in(text, formulary):
            if not any(one.covers(named) for one in taken):
                yield Candidate(named, taken=False, proposal=index)
