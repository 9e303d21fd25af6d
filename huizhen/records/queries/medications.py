"""The `medications` tool."""

from collections.abc import Sequence
from datetime import date

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps, MedicineStatus, Record
from huizhen.records.queries.answers import MAX_FINDINGS, Coverage, ListItem, sentences, short
from huizhen.schema import Frozen
from huizhen.text.dates import start_of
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


class Medications(ToolResult):
    """Each name is in one list only, and `active` and `past` are newest first."""

    active: tuple[Medicine, ...]
    past: tuple[Medicine, ...]
    uncertain: tuple[Medicine, ...] = ()
    """Neither clearly active nor clearly past."""
    deceased: bool = False
    coverage: Coverage = Coverage()
    gaps: Gaps = Gaps()

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        first = [wording.say("deceased")] if self.deceased else []
        if len(self.active) > 1:
            count = len(self.active)
            first.append(wording.say("medicine_count", self.active[0].source, count=count))
        last = self._unclear(wording)
        last += sentences(wording, "medicine_past", [m.written(wording) for m in self.past], 1)
        room = MAX_FINDINGS - len(first + last)
        statements = first + self.current(wording, "medicine_active", room) + last
        what = wording.text("skill.type.medication")
        return self.coverage.close(statements, wording, what, self.gaps)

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
    distinct: dict[str, Medicine] = {}
    for medicine in sorted(entries, key=lambda medicine: _PRECEDENCE.index(medicine.status)):
        distinct.setdefault(" ".join(fold(medicine.name).split()), medicine)
    return Medications(
        active=tuple(one for one in distinct.values() if one.status == "active"),
        past=tuple(one for one in distinct.values() if one.status == "past"),
        uncertain=tuple(one for one in distinct.values() if one.status not in ("active", "past")),
        deceased=record.patient is not None and record.patient.deceased,
        coverage=Coverage.of(entries),
        gaps=record.gaps,
    )
