"""Validates each FHIR resource that Huizhen makes, before it is given out or sent to a server."""

from collections.abc import Iterator
from datetime import date
from typing import Any

import orjson
from pydantic import BaseModel, ValidationError

from huizhen.errors import InputError
from huizhen.records.datatypes import Json, as_list
from huizhen.text.dates import start_of


def validate(resource: Json) -> Json:
    """Returns the resource. An error names the element at fault, and never quotes its value."""
    from fhir.resources.R4B import get_fhir_model_class  # slow, so not at start-up

    kind = resource["resourceType"]
    try:
        faults = list(_other_faults(get_fhir_model_class(kind).model_validate(resource), resource))
    except ValidationError as error:
        faults = [".".join(map(str, one["loc"])) for one in error.errors()]
    if faults:
        raise InputError(f"the {kind} is not valid FHIR: see {faults[0]}")
    return resource


def serialize(resource: Json) -> bytes:
    return orjson.dumps(validate(resource))


def _other_faults(model: BaseModel, written: Json) -> Iterator[str]:
    """fhir.resources checks no code against its list, and takes 20251001 for a date."""
    for name, field in type(model).model_fields.items():
        about: Any = field.json_schema_extra or {}
        codes = about.get("enum_values", ["+"])  # a list with "+" is only a sample
        values = as_list(getattr(model, name)), as_list(written.get(field.alias or name))
        for value, raw in zip(*values, strict=False):
            if isinstance(value, BaseModel):
                yield from (f"{field.alias}.{fault}" for fault in _other_faults(value, raw))
            elif (isinstance(value, date) and not _is_date(raw)) or not {"+", value} & set(codes):
                yield str(field.alias)


def _is_date(written: object) -> bool:
    try:
        return bool(start_of(str(written)))
    except ValueError:
        return False
