"""Finds each input: in the call, then the consultation, then the record, then the answers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from huizhen.calculators.catalogue import Calculator, Catalogue, load_catalogue
from huizhen.calculators.stated import (
    Input,
    Origin,
    StatedValue,
    UnclearUnitError,
    read_choice,
    read_number,
    split_amount,
    written_in,
)
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content
from huizhen.documents.files import File
from huizhen.errors import InputError
from huizhen.labs.analytes import Analyte, load_analytes
from huizhen.labs.ranges import ADULT
from huizhen.records import read_records
from huizhen.schema import Frozen
from huizhen.text.dates import day_of, start_of

_OPPOSITE = {"yes": "no", "no": "yes"}


class UnitInDoubt(Frozen):
    value: float
    units: list[str]


def unit_key(name: str) -> str:
    return f"{name}.unit"


class Sources(NamedTuple):
    """What is known of the patient, from which an input that is not stated may be taken."""

    patient: Findings
    records: Sequence[File]
    answers: Mapping[str, str]
    today: date


@dataclass
class InputFinder:
    """A search for the inputs of one calculation, which notes why any was not used."""

    content: Content
    sources: Sources
    calculator: Calculator
    given: Mapping[str, Sequence[StatedValue]]
    units_in_doubt: dict[str, UnitInDoubt] = field(default_factory=dict)
    too_old: dict[str, str] = field(default_factory=dict)
    """The dates of recorded values that were not used."""

    @property
    def catalogue(self) -> Catalogue:
        return load_catalogue(self.content)

    def inputs(self) -> dict[str, Input]:
        found = {name: one for name in self.calculator.needs if (one := self.find(name))}
        days = {name: one.date for name, one in found.items() if one.date}
        for name, day in days.items():
            if self.calculator.same_day and day < max(days.values()):
                self.too_old[name] = day
                del found[name]
                if answer := self._answered(name):
                    found[name] = answer
        return found

    def find(self, name: str) -> Input | None:
        if name in self.given:
            return self._given(name)
        found = self._measured(name) or self._told(name) or self._written(name)
        # A value whose unit is being asked about is newer than any in the record.
        recorded = None if found or name in self.units_in_doubt else self._recorded(name)
        return found or recorded or self._answered(name)

    @cached_property
    def _in_the_request(self) -> Mapping[str, StatedValue]:
        requests = self.sources.patient.evidence("asks_for_a_score")
        return written_in(self.content, requests[-1].quote) if requests else {}

    def _written(self, name: str) -> Input | None:
        if given := self._in_the_request.get(name):
            with suppress(InputError):
                found = self._read(name, given, "patient")
                return found and found.changed(source=given.text)
        return None

    def _given(self, name: str) -> Input | None:
        read = [self._read(name, one, "given") for one in self.given[name]]
        if len({one and one.standard for one in read}) == 1:
            return read[0]
        # Stroke and TIA are two names of one item, which either of them meets.
        if yes := next((one for one in read if one and one.standard == "yes"), None):
            return yes
        raise InputError(f"{name} is given twice, with different values")

    def _read(self, name: str, given: StatedValue, origin: Origin) -> Input | None:
        if choices := self.catalogue.choices_of(name):
            key = read_choice(name, given.text, choices)
            return _chosen(name, _OPPOSITE[key] if given.negated else key, origin)
        analyte = given.analyte or self.catalogue.numbers[name]
        value, unit = split_amount(self.content, name, given.text)
        try:
            return read_number(self.content, name, analyte, value, unit or given.unit, origin)
        except UnclearUnitError as unclear:
            if (answer := self.sources.answers.get(unit_key(name), "")) in unclear.units:
                return read_number(self.content, name, analyte, value, answer, origin)
            self.units_in_doubt[name] = UnitInDoubt(value=value, units=unclear.units)
            return None

    def _measured(self, name: str) -> Input | None:
        """A given temperature says whether there is a fever."""
        question = self.catalogue.questions.get(name)
        for measure, limit in question.measured.items() if question else ():
            if measure in self.given and (one := self._given(measure)):
                return _chosen(name, "yes" if float(one.standard) in limit else "no", "given")
        return None

    def _told(self, name: str) -> Input | None:
        if question := self.catalogue.questions.get(name):
            for key, condition in question.known.items():
                if (verdict := condition.judge(self.sources.patient)).holds:
                    quote = next((fact.quote for fact in verdict.evidence), None)
                    return _chosen(name, key, "patient", quote)
            return None
        analyte = self.catalogue.numbers[name]
        facts = self.sources.patient.measurements(analyte.concept) if analyte.concept else []
        if not facts or not self._is_usable(fact := facts[-1]) or fact.value is None:
            return None
        return self._number(name, analyte, fact.value, analyte.unit, "patient", source=fact.quote)

    def _is_usable(self, fact: Fact) -> bool:
        days = (self.sources.today - fact.source.at.date()).days if fact.source else 0
        return fact.upper is None and (fact.concept == "age" or days <= self.calculator.days)

    def _recorded(self, name: str) -> Input | None:
        if not self.sources.records:
            return None
        if name in load_analytes(self.content).by_id:
            return self._observed(name)
        if not (patient := read_records(self.sources.records).patient):
            return None
        if name == "sex" and patient.sex:
            return _chosen(name, patient.sex, "record", patient.reference)
        if name == "age" and (age := patient.age(self.sources.today)) is not None:
            analyte = self.catalogue.numbers[name]
            return self._number(name, analyte, int(age), "", "record", source=patient.reference)
        return None

    def _observed(self, name: str) -> Input | None:
        # Slow to import, and most calculations have no record.
        from huizhen.records.queries.chart import Chart
        from huizhen.records.queries.latest import find_latest

        patient, records, _, today = self.sources
        latest = find_latest(
            Chart.open(self.content, records, today, patient), self.catalogue.label(name).en
        )
        analyte = load_analytes(self.content).find(latest.test.en)
        is_exact = not (latest.comparator or latest.tied)
        if not (analyte and latest.date and is_exact and isinstance(latest.value, int | float)):
            return None
        day = day_of(latest.date)
        if not self._is_current(name, start_of(day).date()):
            self.too_old[name] = day
            return None
        unit = latest.unit or ""
        return self._number(name, analyte, latest.value, unit, "record", latest.source, day)

    def _is_current(self, name: str, measured: date) -> bool:
        days = (self.sources.today - measured).days
        if name == "height" and (age := self.find("age")):  # a grown person's does not change
            return days <= self.calculator.days or float(age.standard) - days / 365 >= ADULT[0]
        return days <= self.calculator.days

    def _number(
        self,
        name: str,
        analyte: Analyte,
        value: float,
        unit: str,
        origin: Origin,
        source: str | None = None,
        day: str | None = None,
    ) -> Input | None:
        """What is impossible or unclear here is not the caller's mistake, so it is asked for."""
        with suppress(InputError):
            found = read_number(self.content, name, analyte, value, unit, origin)
            return found.changed(source=source, date=day)
        return None

    def _answered(self, name: str) -> Input | None:
        """An answer may give more than it was asked for: "70 kg, 165 cm"."""
        answers = self.sources.answers
        in_passing = (written_in(self.content, answer).get(name) for answer in answers.values())
        for given in filter(None, [StatedValue(answers.get(name, "")), *in_passing]):
            with suppress(InputError):
                return self._read(name, given, "answer")
        return None


def _chosen(name: str, key: str, origin: Origin, source: str | None = None) -> Input:
    return Input(name=name, value=key, standard=key, origin=origin, source=source)
