"""What an answer rests on, and what it left out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from huizhen.clinical.statements import Statement
from huizhen.clinical.wording import Wording
from huizhen.records import Gaps
from huizhen.records.queries.period import Period
from huizhen.schema import Frozen
from huizhen.text.dates import day_of, start_of

MAX_FINDINGS = 10
"""Sentences before the two that say what was covered and what was not."""

Reason = Literal["undated", "no_number", "other_unit", "implausible", "undecided", "similar"]
_ALL_TIME = Period()


class Dated(Protocol):
    @property
    def date(self) -> str | None: ...
    @property
    def source(self) -> str | None: ...


class Coverage(Frozen):
    records: int = 0
    first: str | None = None
    last: str | None = None
    source: str | None = None
    """The newest of them."""
    period: Period = _ALL_TIME
    outside_period: int = 0
    left_out: dict[Reason, int] = {}

    @classmethod
    def of(
        cls,
        used: Sequence[Dated],
        period: Period = _ALL_TIME,
        among: Sequence[Dated] = (),
        left_out: Mapping[Reason, int] | None = None,
    ) -> "Coverage":
        """`among` is all that the period was applied to."""
        ordered = sorted(used, key=lambda one: start_of(one.date))
        days = [day_of(one.date) for one in ordered if one.date]
        outside = [one.date for one in among if not period.holds(one.date)]
        counts = Counter(left_out) + Counter[Reason](undated=outside.count(None))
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


def nothing_found(
    wording: Wording, what: str, period: Period, earlier: Sequence[Statement]
) -> list[Statement]:
    """Says so, and gives the latest from before the period."""
    if not period:
        return [wording.say("skill.nothing", what=what)]
    key = "skill.nothing_but_earlier" if earlier else "skill.nothing_in_period"
    return [wording.say(key, what=what, period=period.written(wording)), *earlier]
