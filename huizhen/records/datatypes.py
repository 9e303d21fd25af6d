"""The few FHIR datatypes that the tools need, in a form that fits DSTU2 to R5, JSON or XML."""

from typing import Annotated, Any, TypeVar

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic.alias_generators import to_camel

from huizhen.labs import LOINC_SHAPE
from huizhen.schema import Frozen
from huizhen.text.dates import RecordedDate

T = TypeVar("T")
Json = dict[str, Any]

MAX_LIST_ITEMS = 1_000
"""Codings, names and the like in one resource. A resource with more is skipped."""
_LOINC_SYSTEMS = ("loinc.org", "2.16.840.1.113883.6.1")


def as_list(value: object) -> list[Any]:
    """XML cannot tell one item from a list of one, and FHIR versions differ on some lists."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a boolean is not a number")
    return value


def _or_none(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        return None


Dispensable = Annotated[T | None, WrapValidator(_or_none)]
"""A detail that is not worth losing the whole resource for, such as when an allergy began."""
Many = Annotated[tuple[T, ...], Field(max_length=MAX_LIST_ITEMS), BeforeValidator(as_list)]
Number = Annotated[int | FiniteFloat, BeforeValidator(_not_boolean)]


class Element(Frozen):
    """Part of a resource. Only the declared fields are checked, and the rest are ignored."""

    model_config = ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class Coding(Element):
    system: str = ""
    code: str | None = None
    display: str | None = None

    @property
    def is_loinc(self) -> bool:
        if not self.system:
            return bool(LOINC_SHAPE.fullmatch(self.code or ""))
        return self.system.lower().rstrip("/").endswith(_LOINC_SYSTEMS)


class Concept(Element):
    text: str | None = None
    coding: Many[Coding] = ()

    @property
    def names(self) -> tuple[str, ...]:
        names = [self.text, *(coding.display for coding in self.coding)]
        return tuple(dict.fromkeys(name for name in names if name))

    @property
    def codes(self) -> tuple[str, ...]:
        return tuple(coding.code for coding in self.coding if coding.code)

    @property
    def loinc(self) -> tuple[str, ...]:
        return tuple(coding.code for coding in self.coding if coding.code and coding.is_loinc)

    @property
    def label(self) -> str | None:
        return next(iter(self.names + self.codes), None)


class Identifier(Element):
    system: str = ""
    value: str = ""

    @property
    def patient_address(self) -> str:
        """The conditional reference that finds a patient by this identifier."""
        return f"Patient?identifier={self.system}|{self.value}"


class Reference(Element):
    reference: str | None = None
    identifier: Identifier | None = None
    display: str | None = None


class Period(Element):
    start: RecordedDate | None = None
    end: RecordedDate | None = None


class Quantity(Element):
    value: Number | None = None
    comparator: str | None = None
    unit: str | None = None
    code: str | None = None
