"""Which sessions wait, and for what. No state is decrypted to find them."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, func, select, true

from huizhen.errors import InputError
from huizhen.state.consultation import Consultation
from huizhen.state.waiting import TIMER_SLACK, next_due
from huizhen.store.database import Repository
from huizhen.store.tables import UNHANDLED, consultations, messages, sessions


@dataclass(frozen=True)
class SessionStatus:
    """A session, as the store has it."""

    session: str
    state: Consultation
    since: datetime
    """When the wait that its state shows began."""
    last_turn_at: datetime
    unhandled: int = 0
    oldest_unhandled: datetime | None = None

    def work_since(self, now: datetime) -> datetime | None:
        """Since when a worker has owed it a step. None while it waits only for people or time."""
        due = next_due(self.state)
        owed = [
            self.oldest_unhandled and max(self.oldest_unhandled, self.last_turn_at),
            due if due and due + TIMER_SLACK < now else None,
            self.since if self.state.running else None,
        ]
        return min(filter(None, owed), default=None)


class NoSuchSessionError(InputError):
    pass


class Waits(Repository):
    def find(self, id_: str) -> SessionStatus:
        """By the id of a session, or of its current consultation."""
        host = select(consultations.c.session_id).where(consultations.c.id == id_)
        found = self._where(sessions.c.id == func.coalesce(host.scalar_subquery(), id_))
        if not found:
            raise NoSuchSessionError(f"no workflow or consultation has the id {id_!r}")
        (standing,) = found
        if id_ not in (standing.session, standing.state.id):
            raise InputError(f"{id_} was set aside, and its session {standing.session} went on")
        return standing

    def latest(self, count: int) -> list[SessionStatus]:
        return self._where(true(), count)

    def owed_work(self, now: float) -> list[SessionStatus]:
        return self._where(_owed_work(now))

    def degraded(self, since: float) -> list[SessionStatus]:
        return self._where(sessions.c.degraded & (sessions.c.last_turn_at >= since))

    def quiet(self, since: float, count: int) -> list[str]:
        """Some of the sessions that are owed work and have had no turn lately."""
        query = select(sessions.c.id).where(_owed_work(since), sessions.c.last_turn_at < since)
        return self._database.values(query.order_by(func.random()).limit(count))

    def _where(
        self, condition: ColumnElement[bool], limit: int | None = None
    ) -> list[SessionStatus]:
        backlog = (messages.c.session_id == sessions.c.id) & UNHANDLED
        query = (
            select(
                sessions.c.id,
                sessions.c.waiting_since,
                sessions.c.last_turn_at,
                consultations.c.state,
                select(func.count()).where(backlog).scalar_subquery().label("unhandled"),
                select(func.min(messages.c.at)).where(backlog).scalar_subquery().label("oldest"),
            )
            .select_from(sessions)
            .outerjoin(consultations, consultations.c.id == sessions.c.consultation_id)
            .where(condition)
            .order_by(sessions.c.last_turn_at.desc())
            .limit(limit)
        )
        rows = self._database.rows(query)
        return [
            SessionStatus(
                session=row.id,
                state=self._database.open(Consultation, row.state) if row.state else Consultation(),
                since=datetime.fromtimestamp(row.waiting_since, UTC),
                last_turn_at=datetime.fromtimestamp(row.last_turn_at, UTC),
                unhandled=row.unhandled,
                oldest_unhandled=row.oldest and datetime.fromtimestamp(row.oldest, UTC),
            )
            for row in rows
        ]


def _owed_work(by: float) -> ColumnElement[bool]:
    """Each part has an index, so the many sessions that wait for people cost nothing."""
    unhandled = select(messages.c.session_id).where(UNHANDLED, messages.c.at < by)
    due = select(sessions.c.id).where(sessions.c.work_at < by).correlate(None)
    return sessions.c.id.in_(unhandled.union_all(due))
