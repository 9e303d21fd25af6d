"""What all answers from a record share: their period, what they rest on, and their lists."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil
from typing import Literal, NamedTuple, Protocol

from huizhen.clinical.statements import Statement
from huizhen.clinical.wording import MAX_LISTED, Wording
from huizhen.records import Gaps
from huizhen.schema import Frozen
from huizhen.text.dates import day_of, first_day, last_day, start_of

MAX_FINDINGS = 10
"""Sentences before the two that say what was covered and what was not."""

ExclusionReason = Literal[
    "undated", "no_number", "other_unit", "implausible", "undecided", "similar"
]
_SNOMED_TAG = re.compile(r" \((?:disorder|finding|situation|procedure|substance|regime/therapy)\)$")
_LONGEST_NAME = 90
_SENTENCE_CHARACTERS = 380


class Period(Frozen):
    """Both ends count. With neither, it is all time."""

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

    def close(
        self, findings: Sequence[Statement], wording: Wording, what: str, gaps: Gaps
    ) -> list[Statement]:
        """The findings, then what they rest on, then all that was not read."""
        statements = list(findings[:MAX_FINDINGS])
        if self.records > 1 or (self.records and self.outside_period):
            statements.append(self._basis(wording, what))
        caveats = [gap.text for gap in gaps.statements(wording)]
        if gaps.not_theirs:
            caveats.append(wording.text("skill.not_theirs", count=gaps.not_theirs))
        if self.left_out:
            counts = [
                wording.text(f"skill.left.{why}", count=n) for why, n in self.left_out.items()
            ]
            caveats.insert(0, wording.text("skill.left", what=what, counts=wording.listing(counts)))
        if caveats:
            statements.append(Statement(text=wording.text("separator.sentence").join(caveats)))
        return statements

    def nothing_found(
        self, wording: Wording, what: str, *before: Describable | None
    ) -> list[Statement]:
        """Says so, and gives the latest from before the period."""
        if not self.period:
            return [wording.say("skill.nothing", what=what)]
        earlier = [one.statement(wording) for one in before if one]
        key = "skill.nothing_but_earlier" if earlier else "skill.nothing_in_period"
        return [wording.say(key, what=what, period=self.period.written(wording)), *earlier]

    def _basis(self, wording: Wording, what: str) -> Statement:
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
