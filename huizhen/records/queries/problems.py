"""The `conditions` and `allergies` tools."""

from collections.abc import Sequence
from typing import Literal

from huizhen.clinical.statements import Statement, ToolResult
from huizhen.clinical.wording import Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps, Problem, Record
from huizhen.records.queries.answers import Coverage, ListItem, sentences, short, with_details
from huizhen.text.dates import day_of, start_of
from huizhen.text.folding import fold

_ROOM = 6
# SNOMED CT's tags for what is not itself an illness, such as full-time employment.
_CIRCUMSTANCES = ("(finding)", "(situation)")


class Problems(ToolResult):
    """Each name is in one list only."""

    kind: Literal["condition", "allergy"]
    active: tuple[Problem, ...]
    past: tuple[Problem, ...]
    considered: tuple[Problem, ...]
    """Differential diagnoses."""
    none_known: tuple[Problem, ...]
    """Statements such as "no known drug allergy". An empty record makes no such statement."""
    coverage: Coverage
    gaps: Gaps

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording, key = Wording(language, content), f"skill.{self.kind}"
        statements = [] if len(self.active) == 1 else [self._count(wording)]
        statements += sentences(wording, f"{key}.active", _detailed(wording, self.active), _ROOM)
        statements += sentences(wording, f"{key}.past", _names(self.past), 1)
        statements += sentences(wording, "skill.considered", _names(self.considered), 1)
        if self.active:
            statements += sentences(wording, "skill.also_denied", _names(self.none_known), 1)
        what = wording.text(f"skill.type.{self.kind}")
        return self.coverage.close(statements, wording, what, self.gaps)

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
    entries.sort(key=_importance)
    distinct: dict[str, Problem] = {}
    for problem in entries:
        distinct.setdefault(" ".join(fold(problem.name).split()), problem)

    def having(status: str) -> tuple[Problem, ...]:
        return tuple(one for one in distinct.values() if one.status == status)

    return Problems(
        kind=kind,
        active=having("active"),
        past=having("past"),
        considered=having("considered"),
        none_known=having("denied"),
        coverage=Coverage.of(entries),
        gaps=record.gaps,
    )


def _importance(problem: Problem) -> tuple[bool, ...]:
    return (
        problem.status != "active",
        not problem.severe,
        problem.kind != "drug_allergy",
        problem.name.endswith(_CIRCUMSTANCES),
    )
