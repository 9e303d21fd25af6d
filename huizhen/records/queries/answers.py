"""What all answers from a record share: their period, what they rest on, and their lists."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil
from typing import Literal, NamedTuple, Protocol

from pydantic import SerializerFunctionWrapHandler, model_serializer

from huizhen.clinical.statements import MAX_LISTED, Statement, ToolResult, Wording
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.records import Gaps
from huizhen.schema import Frozen
from huizhen.text.dates import day_of, first_day, last_day, start_of

MAX_FINDINGS = 10
"""Sentences before the two that say what was covered and what was not."""

TopicName = Literal["glucose", "blood_pressure", "lipids", "kidney", "liver"]
ExclusionReason = Literal[
    "undated", "no_number", "other_unit", "implausible", "undecided", "similar"
]
_SNOMED_TAG = re.compile(r" \((?:disorder|finding|situation|procedure|substance|regime/therapy)\)$")
_LONGEST_NAME = 90
_SENTENCE_CHARACTERS = 380


class Period(Frozen):
    """The days that a question is about, both ends included. With neither, it is all time."""

    since: date | None = None
    until: date | None = None

    def __bool__(self) -> bool:
        return bool(self.since or self.until)

    def holds(self, recorded: str | None) -> bool:
        """A date that gives only a month or a year counts if any of its days does."""
        if not self or recorded is None:
            return not self
        return not self.starts_after(recorded) and first_day(recorded) <= (self.until or date.max)

    def starts_after(self, recorded: str | None) -> bool:
        return bool(recorded and self.since and last_day(recorded) < self.since)

    def written(self, wording: Wording) -> str:
        key = "between" if self.since and self.until else "since" if self.since else "until"
        return wording.text(f"skill.period.{key}", since=self.since, until=self.until)


_ALL_TIME = Period()


class DatedSource(Protocol):
    @property
    def date(self) -> str | None: ...
    @property
    def source(self) -> str | None: ...


class Describable(Protocol):
    def statement(self, wording: Wording) -> Statement: ...


class Coverage(Frozen):
    """The entries that an answer rests on, and a count of those that it left out."""

    records: int = 0
    first: str | None = None
    last: str | None = None
    source: str | None = None
    """The newest of them."""
    period: Period = _ALL_TIME
    outside_period: int = 0
    left_out: dict[ExclusionReason, int] = {}

    @classmethod
    def of(
        cls,
        used: Sequence[DatedSource],
        period: Period = _ALL_TIME,
        among: Sequence[DatedSource] = (),
        left_out: Mapping[ExclusionReason, int] | None = None,
    ) -> "Coverage":
        """`among` is all that the period was applied to."""
        ordered = sorted(used, key=lambda one: start_of(one.date))
        days = [day_of(one.date) for one in ordered if one.date]
        outside = [one.date for one in among if not period.holds(one.date)]
        counts = Counter(left_out) + Counter[ExclusionReason](undated=outside.count(None))
        return cls(
            records=len(used),
            first=days[0] if days else None,
            last=days[-1] if days else None,
            source=ordered[-1].source if ordered else None,
            period=period,
            outside_period=len(outside) - outside.count(None),
            left_out=counts,
        )

    def basis(self, wording: Wording, what: str) -> Statement:
        dates = "none" if not self.first else "one" if self.first == self.last else "span"
        outside = self.outside_period and wording.text("skill.outside", count=self.outside_period)
        return wording.say(
            "skill.basis" if self.records > 1 else "skill.basis_one",
            self.source,
            what=what,
            count=self.records,
            dates=wording.text(f"skill.dates.{dates}", first=self.first, last=self.last),
            outside=outside or "",
        )


class RecordAnswer(ToolResult):
    """An answer from a record: its findings, then what they rest on, then all that was not read."""

    coverage: Coverage = Coverage()
    gaps: Gaps = Gaps()

    @abstractmethod
    def findings(self, wording: Wording) -> list[Statement]: ...

    def subject(self, wording: Wording) -> str:
        """What was asked about, as a sentence names it."""
        return wording.text("skill.type.any")

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording, coverage = Wording(language, content), self.coverage
        statements, what = self.findings(wording)[:MAX_FINDINGS], self.subject(wording)
        if coverage.records > 1 or (coverage.records and coverage.outside_period):
            statements.append(coverage.basis(wording, what))
        caveats = [gap.text for gap in self.gaps.statements(wording)]
        if self.gaps.not_theirs:
            caveats.append(wording.text("skill.not_theirs", count=self.gaps.not_theirs))
        left = [wording.text(f"skill.left.{why}", count=n) for why, n in coverage.left_out.items()]
        if left:
            caveats.insert(0, wording.text("skill.left", what=what, counts=wording.listing(left)))
        if caveats:
            statements.append(Statement(text=wording.text("separator.sentence").join(caveats)))
        return statements

    def nothing_found(
        self, wording: Wording, *before: Describable | None, what: str = ""
    ) -> list[Statement]:
        """Says so, and gives the latest from before the period."""
        period, what = self.coverage.period, what or self.subject(wording)
        if not period:
            return [wording.say("skill.nothing", what=what)]
        earlier = [one.statement(wording) for one in before if one]
        key = "skill.nothing_but_earlier" if earlier else "skill.nothing_in_period"
        return [wording.say(key, what=what, period=period.written(wording)), *earlier]

    @model_serializer(mode="wrap")
    def _answer_first(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        fields = dump(self).items()
        return dict(sorted(fields, key=lambda field: field[0] in ("coverage", "gaps")))


class ListItem(NamedTuple):
    text: str
    source: str | None


def short(name: str) -> str:
    name = _SNOMED_TAG.sub("", name)
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"


def sentences(wording: Wording, key: str, items: Sequence[ListItem], room: int) -> list[Statement]:
    """One item a sentence if there is room, else several, citing the first. Counts the rest."""
    each = min(ceil(len(items) / room), MAX_LISTED)
    groups: list[list[ListItem]] = []
    for item in items:
        last = groups[-1] if groups else []
        fits = sum(len(one.text) + 2 for one in (*last, item)) <= _SENTENCE_CHARACTERS
        if last and len(last) < each and fits:
            last.append(item)
        elif len(groups) < room:
            groups.append([item])
        else:
            break
    texts = [wording.listing([item.text for item in group]) for group in groups]
    if more := len(items) - sum(map(len, groups)):
        texts[-1] = wording.text("and_more", items=texts[-1], count=more)
    return [
        wording.say(key, group[0].source, name=text)
        for group, text in zip(groups, texts, strict=True)
    ]


def with_details(wording: Wording, name: str, *details: str | None) -> str:
    given = [detail for detail in details if detail]
    aside = wording.text("skill.aside", words=wording.text("skill.pause").join(given))
    return name + (aside if given else "")
