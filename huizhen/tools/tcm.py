"""The Chinese medicine tools, `check_herbs` and `differentiate`."""

from typing import Annotated

from pydantic import Field

from huizhen.schema import Strict
from huizhen.tcm.differentiate import Differentiation, differentiate_findings
from huizhen.tcm.herb_check import HerbCheck, ProposalCheck, check
from huizhen.tcm.patient import PatientDetails
from huizhen.tcm.signs import read_findings
from huizhen.text.folding import fold
from huizhen.tools.base import ToolContext
from huizhen.tools.medicines import history_of

MAX_CHARACTERS = 20_000
MAX_ITEMS = 200
MAX_ITEM_CHARACTERS = 500
MAX_FORMULA_CHARACTERS = 10_000
_NOTHING = ("", "none", "无", "没有")

Item = Annotated[str, Field(max_length=MAX_ITEM_CHARACTERS)]
Items = Annotated[list[Item], Field(max_length=MAX_ITEMS)]


class CheckHerbsArguments(Strict):
    herbs: Items = Field([], description="Names of herbs or foods, or a classical formula's name")
    formula: str = Field(
        "", max_length=MAX_FORMULA_CHARACTERS, description="A pasted prescription, doses and all"
    )
    medicines: Items = Field([], description="Other medicines that the patient takes")
    pregnant: bool | None = Field(None, description="Whether the patient is pregnant")
    allergies: Items = Field([], description="What the patient is allergic to")
    conditions: Items = Field([], description="Such as hypertension, breastfeeding or 3 years old")
    constitution: Item = Field("", description="One of the nine types, such as 阳虚质")
    proposed: Items = Field([], description="Foods or formulas to suggest. Only these are judged")


def check_herbs(context: ToolContext, arguments: CheckHerbsArguments) -> HerbCheck | ProposalCheck:
    """Checks Chinese herbs or a formula for forbidden pairs, toxicity and harm to this patient."""
    told = PatientDetails(
        medicines=_filled(arguments.medicines),
        pregnant=bool(arguments.pregnant),
        allergies=_filled(arguments.allergies),
        conditions=_filled(arguments.conditions),
        constitution=arguments.constitution,
    )
    herbs, proposed = _filled(arguments.herbs), _filled(arguments.proposed)
    return check(history_of(context), told, herbs, arguments.formula, proposed)


def _filled(items: list[str]) -> list[str]:
    return [item for item in items if fold(item).strip() not in _NOTHING]


class DifferentiateArguments(Strict):
    text: str = Field(
        default="",
        max_length=MAX_CHARACTERS,
        description="Symptoms, tongue and pulse. Leave it out to use what the patient has told.",
    )
    confirmed: bool = Field(
        default=False,
        description="The signs in `text` were examined, or checked with the patient. "
        "Otherwise they are guesses, and give only alternatives.",
    )


def differentiate(context: ToolContext, arguments: DifferentiateArguments) -> Differentiation:
    """The traditional Chinese medicine syndrome and constitution that the signs point to."""
    findings = context.patient
    if arguments.text.strip():
        findings = read_findings(context.content, arguments.text, confirmed=arguments.confirmed)
    return differentiate_findings(context.content, findings)
