"""The stretch of time that a question is about."""

from datetime import date
from typing import Self

from pydantic import Field, model_validator

from huizhen.clinical.wording import Wording
from huizhen.schema import Frozen, Strict
from huizhen.text.dates import RecordedDate, day_of, first_day, last_day, months_before
from huizhen.text.periods import MAX_MONTHS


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


class NoArguments(Strict):
    pass


class PeriodArguments(Strict):
    since: RecordedDate | None = Field(None, description="the first day, as YYYY-MM-DD")
    until: RecordedDate | None = Field(None, description="the last day, as YYYY-MM-DD")
    months: int | None = Field(
        None, ge=1, le=MAX_MONTHS, description="the last so many months, instead of since"
    )

    @model_validator(mode="after")
    def _is_one_period(self) -> Self:
        if self.since and self.months:
            raise ValueError("give since or months, not both")
        if self.since and self.until and first_day(self.since) > last_day(self.until):
            raise ValueError(f"since ({day_of(self.since)}) is after until")
        return self

    def period(self, today: date) -> Period:
        until = last_day(self.until) if self.until else None
        if self.months:
            return Period(since=months_before(until or today, self.months), until=until)
        return Period(since=first_day(self.since) if self.since else None, until=until)
