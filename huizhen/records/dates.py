"""FHIR dates, which may be a year, a month, a day or a time in any zone."""

import re
from calendar import monthrange
from datetime import UTC, date, datetime
from typing import Annotated

from pydantic import AfterValidator

_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d)([T ]\d\d:.+)?)?)?", re.ASCII)
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def start_of(recorded: str | None) -> datetime:
    """The first moment of a date, for ordering. No zone means UTC, and no date sorts first."""
    if recorded is None:
        return _LONG_AGO
    match = _DATE.fullmatch(recorded)
    if not match:
        raise ValueError("not a FHIR date, such as 2024-03-31")
    year, month, day, time = match.groups()
    moment = datetime.fromisoformat(f"{year}-{month or '01'}-{day or '01'}{time or ''}")
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def day_of(recorded: str) -> str:
    """The day where it was recorded, or the month or year if that is all there is."""
    return recorded[: len("YYYY-MM-DD")]


def is_before(recorded: str | None, other: str | None) -> bool:
    """For certain. A day with no time may be as late as any time on that day."""
    return start_of(recorded) < start_of(other) and not (other or "").startswith(recorded or "?")


def first_day(recorded: str) -> date:
    return start_of(recorded).date()


def last_day(recorded: str) -> date:
    """Later than the first only for a month or a year."""
    first = first_day(recorded)
    if len(recorded) == len("YYYY"):
        return first.replace(month=12, day=31)
    if len(recorded) == len("YYYY-MM"):
        return first.replace(day=monthrange(first.year, first.month)[1])
    return first


def _checked(recorded: str) -> str:
    start_of(recorded)
    return recorded


RecordedDate = Annotated[str, AfterValidator(_checked)]
"""A valid date, kept exactly as written."""
