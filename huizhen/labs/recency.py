"""How long a result says something about today."""

from datetime import date

RECENT_DAYS = 7


def is_recent(day: date, today: date) -> bool:
    return (today - day).days <= RECENT_DAYS
