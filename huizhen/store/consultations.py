"""Each consultation's state, as its last turn left it."""

import time
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, select, update

from huizhen.state.consultation import Consultation, profile
from huizhen.state.events import Outcome
from huizhen.state.patient import Person
from huizhen.state.waiting import next_due, wait_of
from huizhen.store.database import Database
from huizhen.store.drafts import keep_drafts_of
from huizhen.store.events import Events
from huizhen.store.sessions import SessionName
from huizhen.store.tables import consultations, messages, sessions
from huizhen.wording import Voice


class StoredConsultation(NamedTuple):
    session: str
    name: SessionName
    state: Consultation


class Consultations:
    def __init__(self, database: Database, events: Events) -> None:
        self._database = database
        self._events = events

    def save(self, session: str, outcome: Outcome, say: Voice) -> bool:
        """Writes a turn whole or not at all. False if it was written already, or erased."""
        turn = outcome.state.control.turn
        with self._database.write() as connection:
            advanced = connection.execute(
                update(sessions)
                .where(sessions.c.id == session, sessions.c.turn < turn)
                .values(turn=turn, **_session_columns(outcome.state))
            )
            if not advanced.rowcount:
                return False
            for state in [*outcome.set_aside, outcome.state]:
                self._write(connection, session, state)
            if outcome.message_id:
                connection.execute(
                    update(messages)
                    .where(messages.c.session_id == session, messages.c.id == outcome.message_id)
                    .values(handled_in_turn=turn)
                )
            running = [expert.launch for expert in outcome.state.running if expert.launch]
            keep_drafts_of(connection, session, running)
            self._events.append(connection, session, outcome.events, say)
        return True

    def load(self, session: str, consultation_id: str | None = None) -> Consultation | None:
        """The session's current consultation, unless another is named."""
        current = select(sessions.c.consultation_id).where(sessions.c.id == session)
        query = select(consultations.c.state).where(
            consultations.c.session_id == session,
            consultations.c.id == (consultation_id or current.scalar_subquery()),
        )
        sealed = self._database.value(query)
        return self._database.open(Consultation, sealed) if sealed else None

    def find(self, consultation_id: str) -> StoredConsultation | None:
        return next(iter(self._where(consultations.c.id == consultation_id)), None)

    def flagged(self) -> list[StoredConsultation]:
        return self._where(sessions.c.flagged & (consultations.c.id == sessions.c.consultation_id))

    def under_review(self) -> list[StoredConsultation]:
        return self._where(consultations.c.review_due.is_not(None))

    def _where(self, condition: ColumnElement[bool]) -> list[StoredConsultation]:
        query = (
            select(sessions.c.id, sessions.c.owner, sessions.c.name, consultations.c.state)
            .join(consultations, consultations.c.session_id == sessions.c.id)
            .where(condition)
        )
        rows = self._database.rows(query)
        return [
            StoredConsultation(
                id_, SessionName(owner, name), self._database.open(Consultation, sealed)
            )
            for id_, owner, name, sealed in rows
        ]

    def profiles(self, session: str, except_for: str) -> list[Person]:
        """The people in all the other consultations of this session's owner, newest first."""
        owner = select(sessions.c.owner).where(sessions.c.id == session).scalar_subquery()
        query = (
            select(consultations.c.profile)
            .join(sessions, sessions.c.id == consultations.c.session_id)
            .where(sessions.c.owner == owner.correlate(None))
            .where(consultations.c.id != except_for, consultations.c.profile.is_not(None))
            .order_by(consultations.c.updated_at.desc())
        )
        return [self._database.open(Person, sealed) for sealed in self._database.values(query)]

    def _write(self, connection: Connection, session: str, state: Consultation) -> None:
        person, review = profile(state), state.review
        values = {
            "state": self._database.seal(state),
            "profile": self._database.seal(person) if person else None,
            "review_due": review.due_at if review and review.is_open else None,
            "updated_at": datetime.now(UTC),
        }
        connection.execute(
            self._database.insert(consultations)
            .values(id=state.id, session_id=session, **values)
            .on_conflict_do_update(index_elements=["id"], set_=values)
        )


def _session_columns(state: Consultation) -> dict[str, object]:
    """What sweeps and listings must find without decrypting every state."""
    now, wait, due = time.time(), wait_of(state), next_due(state)
    return {
        "consultation_id": state.id,
        "flagged": state.flagged,
        "last_turn_at": now,
        "wait": wait.key,
        "waiting_since": case((sessions.c.wait == wait.key, sessions.c.waiting_since), else_=now),
        "work_at": now if state.running else due and due.timestamp(),
        "degraded": wait.degraded,
    }
