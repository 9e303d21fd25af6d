"""Who of the staff read or changed what, and when. An erasure leaves it whole."""

import time
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Column, Float, Integer, String, Table, select

from huizhen.access import Caller, Role
from huizhen.schema import Frozen
from huizhen.store.database import Repository
from huizhen.store.tables import metadata

REPEAT_SECONDS = 60
"""A page that keeps itself fresh reads the same thing again and again."""

audit = Table(
    "audit",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("user", String, nullable=False),
    Column("role", String, nullable=False),
    Column("action", String, nullable=False),
    Column("subject", String, nullable=False, index=True),
)


class AuditEntry(Frozen):
    id: int
    at: datetime
    user: str
    role: Role
    action: str
    subject: str


class Audit(Repository):
    def note(self, caller: Caller, action: str, subjects: Collection[str]) -> None:
        now, who = time.time(), {"user": caller.user, "role": caller.role, "action": action}
        lately = select(audit.c.subject).filter_by(**who).where(audit.c.at > now - REPEAT_SECONDS)
        new = set(subjects) - set(self._database.values(lately))
        if new:
            with self._database.write() as connection:
                rows = [{**who, "at": now, "subject": subject} for subject in sorted(new)]
                connection.execute(audit.insert(), rows)

    def note_change(self, caller: Caller, action: str, subject: str) -> None:
        """Unlike a read, it counts each time: something else may have come between."""
        who = {"user": caller.user, "role": caller.role}
        entry = audit.insert().values(**who, at=time.time(), action=action, subject=subject)
        self._database.execute(entry)

    def latest(self, limit: int, before: int | None, subject: str | None) -> list[AuditEntry]:
        query = select(audit).order_by(audit.c.id.desc()).limit(limit)
        if before is not None:
            query = query.where(audit.c.id < before)
        if subject is not None:
            query = query.where(audit.c.subject == subject)
        with self._database.read() as connection:
            return [AuditEntry(**row) for row in connection.execute(query).mappings()]
