"""The lists in a record: its medicines, its conditions and its allergies."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, TypeVar

from huizhen.clinical.statements import Statement, Wording
from huizhen.records import MedicineStatus, Problem, Record
from huizhen.records.queries.answers import (
    MAX_FINDINGS,
    Coverage,
    ListItem,
    RecordAnswer,
    sentences,
    short,
    with_details,
)
from huizhen.schema import Frozen
from huizhen.text.dates import day_of, start_of
from huizhen.text.folding import fold

_MOST_STATUSES = 2

# Where entries disagree about a medicine, the first of these wins. Calling it past is the least
# safe, yet that says more than a bare dispensing does.
_PRECEDENCE: Sequence[MedicineStatus] = (
    "active",
    "on_hold",
    "not_taken",
    "planned",
    "expired",
    "unknown",
    "past",
    "supplied",
)
_ROOM = 6
# SNOMED CT's tags for what is not itself an illness, such as full-time employment.
_CIRCUMSTANCES = ("(finding)", "(situation)")


class Medicine(Frozen):
    name: str
    source: str
    status: MedicineStatus
    date: str | None = None
    named: bool = True
    """False when `name` is only a code or a reference."""

    def written(self, wording: Wording) -> ListItem:
        unnamed = wording.text("medicine_unnamed", reference=self.name)
        return ListItem(short(self.name) if self.named else unnamed, self.source)


T = TypeVar("T", Medicine, Problem)


class Medications(RecordAnswer):
    """A record's medicines, each in one list only. `active` and `past` are newest first."""

    active: tuple[Medicine, ...]
    past: tuple[Medicine, ...]
    uncertain: tuple[Medicine, ...] = ()
    """Neither clearly active nor clearly past."""
    deceased: bool = False

    def subject(self, wording: Wording) -> str:
        return wording.text("skill.type.medication")

    def findings(self, wording: Wording) -> list[Statement]:
        first = [wording.say("deceased")] if self.deceased else []
        if len(self.active) > 1:
            count = len(self.active)
            first.append(wording.say("medicine_count", self.active[0].source, count=count))
        last = self._unclear(wording)
        last += sentences(wording, "medicine_past", [m.written(wording) for m in self.past], 1)
        room = MAX_FINDINGS - len(first + last)
        return first + self.current(wording, "medicine_active", room) + last

    def current(self, wording: Wording, key: str, room: int) -> list[Statement]:
        names = [medicine.written(wording) for medicine in self.active]
        return sentences(wording, key, names, room) or [wording.say("no_active_medicines")]

    def _unclear(self, wording: Wording) -> list[Statement]:
        """Two sentences at most, to leave room for what is current."""
        groups: dict[str, list[ListItem]] = {}
        is_mixed = len({medicine.status for medicine in self.uncertain}) > _MOST_STATUSES
        for medicine in self.uncertain:
            is_apart = not is_mixed or medicine.status == self.uncertain[0].status
            key = f"medicine_{medicine.status if is_apart else 'unclear'}"
            groups.setdefault(key, []).append(medicine.written(wording))
        return [one for key, names in groups.items() for one in sentences(wording, key, names, 1)]


def find_medicines(record: Record, today: date) -> Medications:
    entries = [
        Medicine(
            name=use.label,
            source=use.source,
            status=use.status_on(today),
            date=use.date,
            named=use.name is not None,
        )
        for use in sorted(record.medicines, key=lambda use: start_of(use.date), reverse=True)
    ]
    distinct = _distinct(sorted(entries, key=lambda medicine: _PRECEDENCE.index(medicine.status)))
    return Medications(
        active=tuple(one for one in distinct if one.status == "active"),
        past=tuple(one for one in distinct if one.status == "past"),
        uncertain=tuple(one for one in distinct if one.status not in ("active", "past")),
        deceased=record.patient is not None and record.patient.deceased,
        coverage=Coverage.of(entries),
        gaps=record.gaps,
    )


class Problems(RecordAnswer):
    """A record's conditions or its allergies, each in one list only."""

    kind: Literal["condition", "allergy"]
    active: tuple[Problem, ...]
    past: tuple[Problem, ...]
    considered: tuple[Problem, ...]
    """Differential diagnoses."""
    none_known: tuple[Problem, ...]
    """Statements such as "no known drug allergy". An empty record makes no such statement."""

    def subject(self, wording: Wording) -> str:
        return wording.text(f"skill.type.{self.kind}")

    def findings(self, wording: Wording) -> list[Statement]:
        key = f"skill.{self.kind}"
        statements = [] if len(self.active) == 1 else [self._count(wording)]
        statements += sentences(wording, f"{key}.active", _detailed(wording, self.active), _ROOM)
        statements += sentences(wording, f"{key}.past", _names(self.past), 1)
        statements += sentences(wording, "skill.considered", _names(self.considered), 1)
        if self.active:
            statements += sentences(wording, "skill.also_denied", _names(self.none_known), 1)
        return statements

    def current(self, wording: Wording, room: int) -> list[Statement]:
        """Names only."""
        names = _names(self.active)
        return sentences(wording, f"skill.{self.kind}.active", names, room) or [
            self._count(wording)
        ]

    def _count(self, wording: Wording) -> Statement:
        if self.active:
            count = len(self.active)
            return wording.say(f"skill.{self.kind}.count", self.active[0].source, count=count)
        if self.none_known:
            return sentences(wording, f"skill.{self.kind}.denied", _names(self.none_known), 1)[0]
        return wording.say(f"skill.{self.kind}.{'none_now' if self.coverage.records else 'none'}")


def _names(problems: Sequence[Problem]) -> list[ListItem]:
    return [ListItem(short(one.name), one.source) for one in problems]


def _detailed(wording: Wording, problems: Sequence[Problem]) -> list[ListItem]:
    def detailed(one: Problem) -> str:
        return with_details(
            wording,
            short(one.name) if one.named else wording.text("skill.unnamed", reference=one.name),
            wording.text("skill.severe") if one.severe else None,
            wording.listing([short(reaction) for reaction in one.reactions[:3]]),
            None if one.confirmed else wording.text("skill.unconfirmed"),
            one.date and wording.text("skill.since", date=day_of(one.date)),
        )

    return [ListItem(detailed(one), one.source) for one in problems]


def find_problems(record: Record, kind: Literal["condition", "allergy"]) -> Problems:
    entries = [one for one in record.all_problems if one.kind.endswith(kind)]
    entries.sort(key=lambda one: start_of(one.date), reverse=True)
    distinct = _distinct(sorted(entries, key=_importance))

    def having(status: str) -> tuple[Problem, ...]:
        return tuple(one for one in distinct if one.status == status)

    return Problems(
        kind=kind,
        active=having("active"),
        past=having("past"),
        considered=having("considered"),
        none_known=having("denied"),
        coverage=Coverage.of(entries),
        gaps=record.gaps,
    )


def _distinct(entries: Sequence[T]) -> list[T]:
    """The first of each name."""
    first: dict[str, T] = {}
    for one in entries:
        first.setdefault(" ".join(fold(one.name).split()), one)
    return list(first.values())


def _importance(problem: Problem) -> tuple[bool, ...]:
    return (
        problem.status != "active",
        not problem.severe,
        problem.kind != "drug_allergy",
        problem.name.endswith(_CIRCUMSTANCES),
    )
