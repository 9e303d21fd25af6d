"""One result of a test: what was recorded, how it was judged, and its sentence."""

import re
from decimal import Decimal

from pydantic import Field

from huizhen.clinical.statements import Statement, Wording
from huizhen.clinical.urgency import Urgency, rank
from huizhen.labs.judgement import Flag
from huizhen.labs.ranges import Direction, Range
from huizhen.language import Localized
from huizhen.records.queries.answers import ListItem, short, with_details
from huizhen.records.readings import Value
from huizhen.schema import Frozen
from huizhen.text.dates import day_of

_UNROUNDED = re.compile(r"\d+\.\d{4,}")
_UCUM_MARKS = re.compile(r"[\[\]{}]")
_UCUM_WORDS = {"Cel": "°C", "degF": "°F", "10*": "10^", "_": " "}
_CONCERN: tuple[Flag, ...] = ("normal", "unknown", "low", "high", "critical")


class Result(Frozen):
    """A judged result of a test. Its value, unit and date are as recorded."""

    test: Localized
    analyte: str | None = Field(None, exclude=True)
    name: str | None = None
    value: Value | None = None
    comparator: str | None = None
    unit: str | None = None
    date: str | None = None
    source: str | None = None
    loinc: tuple[str, ...] = ()
    status: str | None = None
    components: tuple["Result", ...] = ()
    flag: Flag = "unknown"
    direction: Direction | None = None
    range: Range | None = None
    assumes_adult: bool = False
    implausible: bool = False
    possibly_critical: bool = False
    """Its unit or its value is in doubt, and one way to read it is dangerous."""
    level: Urgency | None = None
    """Set only on the latest result of a test."""

    @property
    def number(self) -> float | None:
        return None if isinstance(self.value, bool | str) else self.value

    @property
    def needs_attention(self) -> bool:
        is_off = self.flag in ("low", "high", "critical")
        return is_off or self.implausible or self.possibly_critical or bool(self.level)

    @property
    def concern(self) -> tuple[int, bool, int]:
        """Orders results, the most worrying last."""
        return rank(self.level), self.possibly_critical, _CONCERN.index(self.flag)

    def written(self, wording: Wording) -> str:
        if self.value is None:
            parts = [part for part in self.components if part.value is not None]
            return wording.listing([f"{part.name} {part.written(wording)}" for part in parts])
        if isinstance(self.value, bool):
            return wording.text("yes" if self.value else "no")
        if isinstance(self.value, str) and not self.unit:
            return self.value
        return f"{self.comparator or ''}{amount(self.value, self.unit)}"

    def statement(self, wording: Wording, note: str | None = None) -> Statement:
        text = wording.text(
            "reading" if self.date else "reading_undated",
            test=self.test[wording.language],
            result=self.written(wording),
            date=self.date and day_of(self.date),
            note=self.note(wording) if note is None else note,
        )
        return Statement(text=text, source=self.source, level=self.level)

    def named(self, wording: Wording) -> ListItem:
        """As one item of a list."""
        doubt = "implausible" if self.implausible else self.direction
        mark = doubt and wording.text(f"skill.mark.{doubt}")
        name = f"{short(self.test[wording.language])} {self.written(wording)}"
        return ListItem(
            with_details(wording, name, mark, self.date and day_of(self.date)), self.source
        )

    def note(self, wording: Wording) -> str:
        """How it was judged, as the end of a sentence."""
        if self.possibly_critical or self.implausible:
            return wording.text(
                f"reading.{'doubtful' if self.possibly_critical else 'implausible'}"
            )
        if self.flag == "critical":
            unless_seen = wording.text("reading.not_recent") if self.level == "routine" else ""
            return wording.text(f"reading.critical_{self.direction or 'unknown'}") + unless_seen
        if self.flag == "unknown":
            return wording.text("reading.flagged") if self.level else ""
        ranges = [str(one.range) for one in (self, *self.components) if one.range]
        return (
            wording.text(f"reading.{self.flag}")
            + (wording.text("reading.for_adult") if self.assumes_adult else "")
            + (wording.text("skill.aside", words=" / ".join(ranges)) if ranges else "")
        )


def amount(value: float | str, unit: str | None) -> str:
    """Rounds only what no instrument could have measured, and spells UCUM as people do."""
    text = f"{Decimal(str(value)):f}" if isinstance(value, float) else str(value)
    shown = _UCUM_MARKS.sub("", unit or "")
    for code, word in _UCUM_WORDS.items():
        shown = re.sub(f"{re.escape(code)}(?![a-ln-z])", word, shown)
    return f"{_UNROUNDED.sub(lambda number: _rounded(float(number[0])), text)} {shown}".strip()


def _rounded(number: float) -> str:
    """Three significant figures, but never fewer than the whole number has."""
    return f"{number:.0f}" if number >= 100 else f"{Decimal(f'{number:.3g}'):f}"
