"""The `check_medicines` tool."""

from typing import Annotated

from pydantic import Field, StringConstraints

from huizhen.medicines.check import check
from huizhen.medicines.findings import MedicineCheck
from huizhen.medicines.history import MAX_MEDICINES, MedicalHistory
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
    history = history_of(context)
    profile = history.profile(
        arguments.allergies, arguments.age, arguments.pregnant, arguments.egfr
    )
    return check(history, profile, arguments.medicines, arguments.considering, arguments.proposed)


def history_of(context: ToolContext) -> MedicalHistory:
    files = context.files_of("record")
    return MedicalHistory(context.content, context.patient, context.today, files, context.answers)
