"""Observations, as readings with one plain value."""

from huizhen.schema import Frozen
from huizhen.tools.records.datatypes import Concept, Element, Many, Period, Quantity, Reference
from huizhen.tools.records.dates import RecordedDate
from huizhen.tools.records.entries import Entry

Value = bool | int | float | str


class Reading(Frozen):
    """An Observation or one of its components, with value and date as recorded."""

    source: str
    name: str
    names: tuple[str, ...]
    """The code's text and displays."""
    loinc: tuple[str, ...]
    value: Value | None
    comparator: str | None
    unit: str | None
    date: str | None
    status: str | None
    specimen: str | None
    components: tuple["Reading", ...]

    @property
    def has_result(self) -> bool:
        return self.value is not None or any(part.has_result for part in self.components)


class _Range(Element):
    low: Quantity = Quantity()
    high: Quantity = Quantity()

    @property
    def result(self) -> tuple[Value | None, Quantity]:
        if self.low.value is None:
            return self.high.value, self.high.model_copy(update={"comparator": "<="})
        if self.high.value is None:
            return self.low.value, self.low.model_copy(update={"comparator": ">="})
        return f"{self.low.value}–{self.high.value}", self.high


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


class _Observation(_Measurement):
    status: str | None = None
    effective_date_time: RecordedDate | None = None
    effective_instant: RecordedDate | None = None
    effective_period: Period | None = None
    issued: RecordedDate | None = None
    specimen: Reference | None = None
    component: Many[_Measurement] = ()

    @property
    def date(self) -> str | None:
        period = self.effective_period and (
            self.effective_period.start or self.effective_period.end
        )
        return self.effective_date_time or self.effective_instant or period or self.issued


def read_observation(entry: Entry) -> Reading:
    observation = _Observation.model_validate(entry.resource)

    def reading(measurement: _Measurement, components: tuple[Reading, ...] = ()) -> Reading:
        value, quantity = measurement.result
        return Reading(
            source=entry.source,
            name=measurement.code.label or entry.source,
            names=measurement.code.names,
            loinc=measurement.code.loinc,
            value=value,
            comparator=quantity.comparator if quantity else None,
            unit=(quantity.unit or quantity.code) if quantity else None,
            date=observation.date,
            status=observation.status,
            specimen=observation.specimen.display if observation.specimen else None,
            components=components,
        )

    return reading(observation, tuple(reading(part) for part in observation.component))
