"""Alerts for staff: the scan that raises them, and the outbox that the webhook sends from."""

import secrets
import time
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Literal, NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    UniqueConstraint,
    exists,
    select,
    update,
)

from huizhen.state.consultation import Consultation
from huizhen.store.database import Database, Repository
from huizhen.store.tables import consultations, metadata

Kind = Literal["consultation.emergency", "consultation.silent", "review.overdue"]
SENT_AT_ONCE = 20

alerts = Table(
    "alerts",
    metadata,
    Column("id", String, primary_key=True),
    Column(
        "consultation_id",
        String,
        ForeignKey("consultations.id", ondelete="CASCADE"),
        nullable=False,
    ),
    Column("kind", String, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("ended", DateTime(timezone=True)),  # of an emergency
    Column("attempts", Integer, nullable=False),
    Column("next_try", Float, index=True),  # null once delivered
    UniqueConstraint("consultation_id", "kind", "at", name="each_alert_once"),
)


class AlertCause(NamedTuple):
    consultation_id: str
    kind: Kind
    at: datetime


class Alert(NamedTuple):
    id: str
    occasion: AlertCause
    attempts: int


class Alerts(Repository):
    def add(self, connection: Connection, occasions: Collection[AlertCause]) -> None:
        for occasion in occasions:
            row = self._database.insert(alerts).values(
                id=f"msg_{secrets.token_hex(16)}", attempts=0, next_try=0, **occasion._asdict()
            )
            connection.execute(row.on_conflict_do_nothing())

    def claim(self, seconds: float) -> list[Alert]:
        """Some that are due. No other worker gets them until that time is up."""
        now = time.time()
        due = alerts.c.next_try <= now
        with self._database.read() as connection:
            oldest = select(alerts.c.id).where(due).order_by(alerts.c.next_try).limit(SENT_AT_ONCE)
            ids = connection.scalars(oldest).all()
        if not ids:
            return []
        claim = (
            update(alerts)
            .where(alerts.c.id.in_(ids), due)
            .values(next_try=now + seconds, attempts=alerts.c.attempts + 1)
        )
        with self._database.write() as connection:
            rows = connection.execute(claim.returning(alerts)).all()
        return [
            Alert(row.id, AlertCause(row.consultation_id, row.kind, in_utc(row.at)), row.attempts)
            for row in rows
        ]

    def settle(self, alert: Alert, *, again_in: float | None) -> None:
        next_try = None if again_in is None else time.time() + again_in
        self._database.execute(
            update(alerts).where(alerts.c.id == alert.id).values(next_try=next_try)
        )


def in_utc(moment: datetime) -> datetime:
    """SQLite drops the zone, and PostgreSQL answers in its own."""
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


LEASE_SECONDS = 5
OVERLAP = timedelta(minutes=1)
"""A turn commits a little after the time that it bears, and machines' clocks differ."""
LONGEST_CATCH_UP = timedelta(days=1)
SCANNED_AT_ONCE = 200

# One row: which worker is scanning, and how far it has read.
lease = Table(
    "lookout",
    metadata,
    Column("post", String, primary_key=True),
    Column("holder", String, nullable=False),
    Column("held_until", Float, nullable=False),
    Column("read_to", DateTime(timezone=True), nullable=False),
)
Index("consultations_by_change", consultations.c.updated_at)


class AlertScanner:
    """Finds emergencies, silent patients and overdue reviews. One worker scans at a time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._name = secrets.token_hex(8)
        self._seen: set[tuple[str, datetime]] = set()

    def scan(self) -> None:
        """Files an alert for each new occasion, unless another worker holds the lease."""
        now = datetime.now(UTC)
        if (read_to := self._take_lease(now)) is None:
            return
        recent = self._changed(max(read_to - OVERLAP, now - LONGEST_CATCH_UP))
        new = [change for change in recent if change not in self._seen][:SCANNED_AT_ONCE]
        changed = dict(new)
        states, overdue = self._states(list(changed)), self._overdue_reviews(now)
        reached = min(new[-1][1], now) if len(new) == SCANNED_AT_ONCE else now
        with self._database.write() as connection:
            emergencies = _new_emergencies(connection, states, changed)
            silences = [silence for state in states for silence in _silences(state)]
            Alerts(self._database).add(connection, [*emergencies, *silences, *overdue])
            connection.execute(update(lease).values(read_to=max(reached, read_to)))
        self._seen = self._seen.intersection(recent).union(new)

    def _take_lease(self, now: datetime) -> datetime | None:
        """Returns how far the last holder read. The very first begins with the present."""
        mine = {"holder": self._name, "held_until": now.timestamp() + LEASE_SECONDS}
        free = (lease.c.holder == self._name) | (lease.c.held_until < now.timestamp())
        take = (
            self._database.insert(lease)
            .values(post="alerts", read_to=now, **mine)
            .on_conflict_do_update(index_elements=["post"], set_=mine, where=free)
        )
        with self._database.write() as connection:
            read_to = connection.scalar(take.returning(lease.c.read_to))
        return in_utc(read_to) if read_to else None

    def _changed(self, since: datetime) -> list[tuple[str, datetime]]:
        at = consultations.c.updated_at
        query = select(consultations.c.id, at).where(at > since).order_by(at)
        return [(id_, in_utc(moment)) for id_, moment in self._database.rows(query)]

    def _states(self, ids: Collection[str]) -> list[Consultation]:
        query = select(consultations.c.state).where(consultations.c.id.in_(ids))
        rows = self._database.values(query)
        return [self._database.open(Consultation, sealed) for sealed in rows]

    def _overdue_reviews(self, now: datetime) -> list[AlertCause]:
        due = consultations.c.review_due
        told = exists().where(
            alerts.c.consultation_id == consultations.c.id,
            alerts.c.kind == "review.overdue",
            alerts.c.at == due,
        )
        query = select(consultations.c.id, due).where(due < now, ~told).limit(SCANNED_AT_ONCE)
        rows = self._database.rows(query)
        return [AlertCause(id_, "review.overdue", in_utc(at)) for id_, at in rows]


def _new_emergencies(
    connection: Connection, states: list[Consultation], changed: dict[str, datetime]
) -> list[AlertCause]:
    """Also notes those that a correction has ended, so that a later one is news again."""
    subject = alerts.c.consultation_id
    standing = (alerts.c.kind == "consultation.emergency") & alerts.c.ended.is_(None)
    told = set(connection.scalars(select(subject).where(standing, subject.in_(changed))))
    present = {state.id for state in states if state.triage.level == "emergency"}
    for id_ in told - present:
        ending = update(alerts).where(standing, subject == id_)
        connection.execute(ending.values(ended=changed[id_]))
    return [AlertCause(id_, "consultation.emergency", changed[id_]) for id_ in present - told]


def _silences(state: Consultation) -> list[AlertCause]:
    shelved = ((old.id, old.flagged_at) for old in state.control.shelf)
    flags = [(state.id, state.control.flagged_at), *shelved]
    return [AlertCause(id_, "consultation.silent", in_utc(at)) for id_, at in flags if at]
