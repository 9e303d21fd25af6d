"""The `latest_observation` tool."""

import re
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Annotated

from pydantic import Field, StringConstraints

from huizhen.content.loader import Content
from huizhen.language import Language, Localized
from huizhen.schema import Frozen, Strict
from huizhen.tools.analytes import load_analytes
from huizhen.tools.base import Statement, ToolContext, ToolResult
from huizhen.tools.records import Gaps, Reading, read_records
from huizhen.tools.records.dates import day_of, start_of
from huizhen.tools.records.readings import Value
from huizhen.tools.selection import select_readings
from huizhen.tools.wording import MAX_LISTED, Wording

_UNROUNDED = re.compile(r"\d+\.\d{4,}")
_UCUM_MARKS = re.compile(r"[\[\]{}]")


class LatestObservationArguments(Strict):
    test: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)] = (
        Field(description="a test's name in English or Chinese, or a LOINC code")
    )


class Measurement(Frozen):
    """A result as recorded."""

    name: str | None = None
    value: Value | None = None
    comparator: str | None = None
    unit: str | None = None
    date: str | None = None
    source: str | None = None
    loinc: tuple[str, ...] = ()
    status: str | None = None
    components: tuple["Measurement", ...] = ()

    def written(self, wording: Wording) -> str:
        if self.value is None:
            parts = [part for part in self.components if part.value is not None]
            return wording.listing([f"{part.name} {part.written(wording)}" for part in parts])
        if isinstance(self.value, bool):
            return wording.text("yes" if self.value else "no")
        text = f"{Decimal(str(self.value)):f}" if isinstance(self.value, float) else str(self.value)
        if self.unit or isinstance(self.value, float):
            text = _UNROUNDED.sub(lambda number: _rounded(float(number[0])), text)
        return f"{self.comparator or ''}{text} {_UCUM_MARKS.sub('', self.unit or '')}".strip()


class LatestObservation(Measurement, ToolResult):
    found: bool
    test: Localized
    tied: tuple[Measurement, ...] = ()
    """Different results that the recorded dates cannot tell from the latest."""
    undated: int = 0
    without_result: int = 0
    """Entries for this test, no older than the answer, that hold no result."""
    similar: tuple[str, ...] = ()
    """Names of entries, no older than the answer, that may or may not be this test."""
    gaps: Gaps = Gaps()

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        statements = [self._answer(wording)]
        if self.status == "preliminary":
            statements.append(wording.say("reading_preliminary", self.source))
        for other in self.tied:
            statements.append(
                wording.say("readings_tied", other.source, result=other.written(wording))
            )
        if self.undated:
            statements.append(wording.say("readings_undated", count=self.undated))
        if self.without_result:
            statements.append(wording.say("readings_without_result", count=self.without_result))
        if self.similar:
            statements.append(wording.say("readings_similar", names=wording.listing(self.similar)))
        return statements + wording.gaps(self.gaps)

    def _answer(self, wording: Wording) -> Statement:
        test = self.test[wording.language]
        if not self.found:
            return wording.say("reading_not_found", test=test)
        key, date = ("reading", day_of(self.date)) if self.date else ("reading_undated", None)
        return wording.say(key, self.source, test=test, result=self.written(wording), date=date)


def latest_observation(
    context: ToolContext, arguments: LatestObservationArguments
) -> LatestObservation:
    """The latest result of one test or vital sign in the patient's record."""
    record = read_records(context.files)
    analytes = load_analytes(context.content)
    selection = select_readings(record, arguments.test, analytes)
    results = [reading for reading in selection.readings if reading.has_result]
    latest = max(results, key=_recency, default=None)

    def could_be_newer(reading: Reading) -> bool:
        return not (latest and reading.date) or start_of(reading.date) >= start_of(latest.date)

    # Asked for glucose, say so when the answer is a fasting one.
    specific = latest and analytes.identify(latest)
    empty = [reading for reading in selection.readings if not reading.has_result]
    similar = [one.name for one in selection.similar if one.has_result and could_be_newer(one)]
    return LatestObservation(
        **dict(_measurement(latest)) if latest else {},
        found=latest is not None,
        test=specific.label if specific else selection.label,
        tied=_tied(latest, results) if latest else (),
        undated=sum(one.date is None and one is not latest for one in results),
        without_result=sum(map(could_be_newer, empty)),
        similar=tuple(dict.fromkeys(similar)),
        gaps=record.gaps,
    )


def _recency(reading: Reading) -> tuple[datetime, bool, bool]:
    return start_of(reading.date), reading.value is not None, reading.status != "preliminary"


def _tied(latest: Reading, results: Sequence[Reading]) -> tuple[Measurement, ...]:
    """Those at the same moment, or dated only to the same day, month or year."""
    others = {
        (one.value, one.comparator, one.unit): one
        for one in results
        if one.date and latest.date
        if start_of(one.date) == start_of(latest.date) or latest.date.startswith(one.date)
    }
    others.pop((latest.value, latest.comparator, latest.unit), None)
    return tuple(map(_measurement, list(others.values())[:MAX_LISTED]))


def _measurement(reading: Reading) -> Measurement:
    return Measurement.model_validate(reading, from_attributes=True)


def _rounded(number: float) -> str:
    """Three significant figures, but never fewer than the whole number has."""
    return f"{number:.0f}" if number >= 100 else f"{Decimal(f'{number:.3g}'):f}"
