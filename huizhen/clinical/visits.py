"""What a person may want of a consultation, and the departments that they may be sent to."""

from typing import Literal

from huizhen.language import Localized
from huizhen.schema import Strict

RequestKind = Literal["symptom", "condition", "result", "medicine", "knowledge", "tcm", "other"]
Department = Literal[
    "general",
    "cardiology",
    "respiratory",
    "gastroenterology",
    "neurology",
    "endocrinology",
    "nephrology",
    "urology",
    "dermatology",
    "gynaecology",
    "obstetrics",
    "paediatrics",
    "orthopaedics",
    "surgery",
    "breast",
    "ent",
    "eye",
    "dental",
    "mental_health",
    "oncology",
    "haematology",
    "rheumatology",
    "infection",
    "tcm",
]


class Preparation(Strict):
    bring: Localized
    ask: Localized


class Place(Strict):
    name: Localized
    bring: Localized | None = None


class Visits(Strict):
    """visits.yaml: where to go, what to bring and what to ask."""

    kinds: dict[RequestKind, Preparation]
    departments: dict[Department, Place]
