"""The stretch of time that a question is about."""

from datetime import date

from huizhen.clinical.wording import Wording
from huizhen.schema import Frozen
from huizhen.text.dates import first_day, last_day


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
