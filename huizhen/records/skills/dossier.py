"""A record together with what is needed to interpret it."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from huizhen.labs.ranges import ADULT, Subject
from huizhen.records import Problem, Record, read_records
from huizhen.records.skills.misdated import without_misdated
from huizhen.records.skills.phrasing import plain
from huizhen.records.skills.selection import ReadingIndex
from huizhen.records.skills.targets import Targets, load_targets
from huizhen.text.dates import first_day
from huizhen.tools.base import ToolContext


@dataclass(frozen=True)
class Dossier:
    context: ToolContext
    record: Record

    @classmethod
    def open(cls, context: ToolContext) -> "Dossier":
        return cls(context, without_misdated(read_records(context.files_of("record")), context))

    @cached_property
    def index(self) -> ReadingIndex:
        return ReadingIndex(self.record, self.context.content)

    @property
    def targets(self) -> Targets:
        return load_targets(self.context.content)

    def day(self, recorded: str | None) -> date:
        return first_day(recorded) if recorded else self.context.today

    def traits(self, day: date) -> Set[str]:
        """By the patient's own account or by the record."""
        days_ago = (self.context.today - day).days
        return {
            name
            for name, trait in self.targets.traits.items()
            if (name in self._told_traits and days_ago <= (trait.lasts_days or days_ago))
            or any(trait.lasts(problem, day) for problem in self._trait_problems[name])
        }

    def subject(self, day: date) -> Subject:
        """The patient as they were on that day, since a range depends on the age at the time."""
        if day not in self._subjects:
            told, patient = self._told, self.record.patient
            age, traits = patient.age(day) if patient else None, self.traits(day)
            if age is not None and age >= ADULT[0]:
                age = int(age)  # so that a year's results share their ranges
            self._subjects[day] = Subject(
                sex=(patient and patient.sex) or told.sex,
                age=told.age if age is None else (age, age),
                pregnant="pregnant" in traits,
                dialysis="dialysis" in traits,
                copd="copd" in traits,
            )
        return self._subjects[day]

    @cached_property
    def _told(self) -> Subject:
        return Subject.of(self.context.patient)

    @cached_property
    def _told_traits(self) -> Set[str]:
        traits = self.targets.traits
        return {name for name in traits if traits[name].is_told(self.context.patient)}

    @cached_property
    def _subjects(self) -> dict[date, Subject]:
        return {}

    @cached_property
    def _trait_problems(self) -> Mapping[str, Sequence[Problem]]:
        conditions = [
            problem
            for problem in self.record.all_problems
            if problem.kind == "condition" and problem.confirmed
            if not self.targets.not_theirs.search(plain(problem.name))
        ]
        traits = self.targets.traits
        return {name: list(filter(traits[name].is_named_by, conditions)) for name in traits}
