"""Reads dates: as people and laboratories write them, and as FHIR records them."""

import re
from datetime import UTC, date, datetime
from typing import Annotated

from dateutil.relativedelta import relativedelta
from pydantic import AfterValidator

from huizhen.text.folding import fold

MAX_MONTHS = 1200
"""The longest period that can be asked about."""

_MONTH = (
    r"(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)(?![a-z])"
)
DATE = re.compile(
    r"(?<![\d.])(?:(?:19|20)\d\d(?:-\d\d?-|/\d\d?/|\.\d\d?\.| ?年 ?\d\d? ?月 ?)\d\d?日?"
    r"|\d\d?(?:/\d\d?/(?:\d\d)?|-\d\d?-\d\d|\.\d\d?\.\d\d)\d\d"
    rf"|\d\d?[ /-]{_MONTH}[ /,-]+(?:\d\d)?\d\d|{_MONTH}\.? \d\d?,? \d{{4}})(?!\d)",
    re.IGNORECASE,
)
MOMENT = re.compile(
    rf"{DATE.pattern}|(?<![\d.])(?:\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?|\d\d? ?[ap]m\b"
    r"|\d{1,3} ?(?:day|week|month|year|yr)s?\b|\d{1,3}(?:天(?![门冬])|周|个月|年|岁)"
    rf"|(?:\d\d?月)?\d\d?[日号]|(?:19|20)\d\d年|\d\d?月份?)|{_MONTH} \d\d?(?![.,]?\d)",
    re.IGNORECASE,
)
"""A date or a time, whole or in part, or a length of time."""

_RECORDED = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d)([T ]\d\d:.+)?)?)?", re.ASCII)
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def start_of(recorded: str | None) -> datetime:
    """The first moment of a date, for ordering. No zone means UTC, and no date sorts first."""
    if recorded is None:
        return _LONG_AGO
    match = _RECORDED.fullmatch(recorded)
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
        return first + relativedelta(day=31)
    return first


def _checked(recorded: str) -> str:
    start_of(recorded)
    return recorded


RecordedDate = Annotated[str, AfterValidator(_checked)]
"""A valid date, kept exactly as written."""


def iso_date(text: str) -> str | None:
    """Reads a match of `DATE`. None for 03/04/2025, whose day cannot be told from its month."""
    from dateutil.parser import parse  # slow to import, and a record has no use for it

    written = " ".join(re.findall(r"[a-z]+|\d+", fold(text)))
    orders = [False] if re.match(r"\d{4}", written) else [False, True]
    try:
        days = {parse(written, dayfirst=dayfirst).date() for dayfirst in orders}
    except ValueError:
        return None
    return days.pop().isoformat() if len(days) == 1 else None


def months_before(day: date, months: int) -> date:
    """The same day of that month, or its last."""
    in_range = (day.year - 1) * 12 + day.month > months
    return day - relativedelta(months=months) if in_range else date.min
