"""Observations, as readings with one plain value."""

from collections.abc import Iterator

from pydantic import AliasPath, Field

from huizhen.records.datatypes import (
    Coding,
    Concept,
    Element,
    Many,
    Period,
    Quantity,
    Reference,
)
from huizhen.records.items import Item, WithEncounter
from huizhen.records.resources import Resource
from huizhen.schema import Frozen
from huizhen.text.dates import RecordedDate

Value = bool | int | float | str


class ReferenceRange(Frozen):
    low: float | None
    high: float | None
    unit: str | None
    text: str | None


class Reading(Item):
    """An Observation or one of its components, with value and date as recorded."""

    name: str
    names: tuple[str, ...]
    """The code's text and displays."""
    loinc: tuple[str, ...]
    value: Value | None
    comparator: str | None
    unit: str | None
    status: str | None
    specimen: str | None
    components: tuple["Reading", ...]
    reference_range: ReferenceRange | None = None
    interpretations: tuple[str, ...] = ()
    """The laboratory's own flags, such as `H`."""
    remarks: tuple[str, ...] = ()
    """The words and codes of its notes, extensions, method and timing, which may tell of a meal."""

    @property
    def has_result(self) -> bool:
        return self.value is not None or any(part.has_result for part in self.components)


class _Range(Element):
    low: Quantity = Quantity()
    high: Quantity = Quantity()

    @property
    def result(self) -> tuple[Value | None, Quantity]:
        if self.low.value is None:
            return self.high.value, self.high.changed(comparator="<=")
        if self.high.value is None:
            return self.low.value, self.low.changed(comparator=">=")
        return f"{self.low.value}–{self.high.value}", self.high


class _ReferenceRange(_Range):
    text: str | None = None
    type: Concept = Concept()

    @property
    def is_normal(self) -> bool:
        """Not a range for treatment, or one that marks what is high or critical."""
        return not self.type.codes or not {"normal", "recommended"}.isdisjoint(self.type.codes)


class _Extension(Element):
    url: str = ""
    value_boolean: bool | None = None
    value_string: str | None = None
    value_code: str | None = None
    value_coding: Coding | None = None
    value_codeable_concept: Concept | None = None

    @property
    def remarks(self) -> Iterator[str | None]:
        if self.value_boolean is not None:
            yield ("" if self.value_boolean else "not ") + self.url.rpartition("/")[2]
        yield self.value_string or self.value_code
        if self.value_coding:
            yield from (self.value_coding.code, self.value_coding.display)
        if self.value_codeable_concept:
            yield from self.value_codeable_concept.codes + self.value_codeable_concept.names


class _Note(Element):
    text: str | None = None


class _Ratio(Element):
    numerator: Quantity
    denominator: Quantity

    @property
    def written(self) -> str:
        sides = [(side.value, side.unit) for side in (self.numerator, self.denominator)]
        return ":".join(f"{value} {unit or ''}".strip() for value, unit in sides)


class _Measurement(Element):
    code: Concept
    value_quantity: Quantity | None = None
    value_codeable_concept: Concept | None = None
    value_range: _Range | None = None
    value_ratio: _Ratio | None = None
    value_boolean: bool | None = None
    value_integer: int | None = None
    value_string: str | None = None
    value_date_time: str | None = None
    value_time: str | None = None
    reference_range: Many[_ReferenceRange] = ()
    interpretation: Many[Concept] = ()

    @property
    def normal_range(self) -> ReferenceRange | None:
        """None when there are several, since nothing says which of them is this patient's."""
        normal = [one for one in self.reference_range if one.is_normal]
        if len(normal) != 1:
            return None
        low, high = normal[0].low, normal[0].high
        unit = high.unit or high.code or low.unit or low.code
        return ReferenceRange(low=low.value, high=high.value, unit=unit, text=normal[0].text)

    @property
    def result(self) -> tuple[Value | None, Quantity | None]:
        """The value, and the quantity that gives its comparator and unit."""
        if self.value_quantity:
            return self.value_quantity.value, self.value_quantity
        if self.value_range:
            return self.value_range.result
        if self.value_ratio:
            return self.value_ratio.written, Quantity(
                comparator=self.value_ratio.numerator.comparator
            )
        if self.value_codeable_concept:
            return self.value_codeable_concept.label, None
        text = self.value_string or self.value_date_time or self.value_time
        plain = (self.value_boolean, self.value_integer, text)
        return next((value for value in plain if value is not None), None), None


class _Observation(_Measurement, WithEncounter):
    status: str | None = None
    effective_date_time: RecordedDate | None = None
    effective_instant: RecordedDate | None = None
    effective_period: Period | None = None
    issued: RecordedDate | None = None
    specimen: Reference | None = None
    component: Many[_Measurement] = ()
    extension: Many[_Extension] = ()
    note: Many[_Note] = ()
    comment: str | None = None  # STU3
    comments: str | None = None  # DSTU2
    method: Concept | None = None
    timing: Many[str] = Field((), validation_alias=AliasPath("effectiveTiming", "repeat", "when"))

    @property
    def remarks(self) -> tuple[str, ...]:
        remarks = [self.comment, self.comments, *self.timing, *(note.text for note in self.note)]
        remarks += [remark for extension in self.extension for remark in extension.remarks]
        remarks += self.method.names if self.method else ()
        return tuple(filter(None, remarks))

    @property
    def date(self) -> str | None:
        period = self.effective_period and (
            self.effective_period.start or self.effective_period.end
        )
        return self.effective_date_time or self.effective_instant or period or self.issued


def read_observation(resource: Resource) -> Reading:
    observation = _Observation.model_validate(resource.json)
    date, encounter, remarks = (
        observation.date,
        observation.encounter(resource),
        observation.remarks,
    )

    def reading(measurement: _Measurement, components: tuple[Reading, ...] = ()) -> Reading:
        value, quantity = measurement.result
        return Reading(
            source=resource.source,
            name=measurement.code.label or resource.source,
            names=measurement.code.names,
            loinc=measurement.code.loinc,
            value=value,
            comparator=quantity.comparator if quantity else None,
            unit=(quantity.unit or quantity.code) if quantity else None,
            codes=measurement.code.codes,
            date=date,
            encounter=encounter,
            remarks=remarks,
            reference_range=measurement.normal_range,
            interpretations=tuple(
                flag for one in measurement.interpretation for flag in one.codes or one.names
            ),
            status=observation.status,
            specimen=observation.specimen.display if observation.specimen else None,
            components=components,
        )

    return reading(observation, tuple(reading(part) for part in observation.component))
