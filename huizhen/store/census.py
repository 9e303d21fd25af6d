"""Counts of what the whole installation is doing. Nothing is decrypted for them."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Select, func, select

from huizhen.store.alerts import alerts
from huizhen.store.database import Database
from huizhen.store.tables import (
    ERASED,
    UNHANDLED,
    consultations,
    messages,
    model_calls,
    runs,
    sessions,
    uploads,
)

RECENT = timedelta(minutes=5)


class Count(NamedTuple):
    name: str
    meaning: str
    value: int


class Call(NamedTuple):
    task: str
    failed: bool
    seconds: float
    prompt_tokens: int
    output_tokens: int


def counts(database: Database, now: datetime) -> list[Count]:
    due = consultations.c.review_due
    wanted: list[tuple[str, str, Select[Any]]] = [
        ("sessions", "Sessions stored", select(sessions.c.id)),
        ("consultations", "Consultations stored", select(consultations.c.id)),
        (
            "consultations_active",
            "Consultations with a turn in the last five minutes",
            select(consultations.c.id).where(consultations.c.updated_at > now - RECENT),
        ),
        ("uploads", "Uploads stored", select(uploads.c.id)),
        (
            "messages_waiting",
            "Messages accepted and not yet handled",
            select(messages.c.id).where(UNHANDLED),
        ),
        (
            "sessions_flagged",
            "Sessions whose urgent patient has fallen silent",
            select(sessions.c.id).where(sessions.c.flagged),
        ),
        ("reviews_open", "Reports held for a clinician", select(due).where(due.is_not(None))),
        ("reviews_overdue", "Held reports past their time", select(due).where(due < now)),
        (
            "alerts_waiting",
            "Alerts that the webhook's receiver has not yet taken",
            select(alerts.c.id).where(alerts.c.next_try.is_not(None)),
        ),
        (
            "erasures_waiting",
            "Runs of erased sessions still to be deleted in Temporal",
            select(runs.c.run_id).where(ERASED),
        ),
    ]
    query = select(
        *(
            rows.with_only_columns(func.count(), maintain_column_froms=True).scalar_subquery()
            for *_, rows in wanted
        )
    )
    with database.read() as connection:
        values = connection.execute(query).one()
    return [Count(name, meaning, n) for (name, meaning, _), n in zip(wanted, values, strict=True)]


def recent_calls(database: Database, now: datetime) -> list[Call]:
    calls = model_calls.c
    query = select(
        calls.task,
        calls.error.is_not(None),
        calls.seconds,
        calls.prompt_tokens,
        calls.output_tokens,
    ).where(calls.at > (now - RECENT).timestamp())
    return [Call(*row) for row in database.rows(query)]
