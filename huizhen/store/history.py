"""Reads back what a user has in the store."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select

from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.store.alerts import in_utc
from huizhen.store.database import Database
from huizhen.store.events import Events, StoredEvent
from huizhen.store.tables import attachments, consultations, messages, sessions, uploads


class OwnedSession(NamedTuple):
    session: str
    name: str
    current: str | None
    """The id of its current consultation."""


class SavedConsultation(NamedTuple):
    state: Consultation
    updated_at: datetime


class StoredMessage(NamedTuple):
    message: Message
    handled: bool


class History:
    def __init__(self, database: Database, events: Events) -> None:
        self._events = events
        self._database = database

    def sessions(self, owner: str) -> list[OwnedSession]:
        query = select(sessions.c.id, sessions.c.name, sessions.c.consultation_id)
        with self._database.read() as connection:
            rows = connection.execute(query.where(sessions.c.owner == owner))
            return [OwnedSession(*row) for row in rows]

    def consultations(self, session: str) -> list[SavedConsultation]:
        """The latest first."""
        query = (
            select(consultations.c.state, consultations.c.updated_at)
            .where(consultations.c.session_id == session)
            .order_by(consultations.c.updated_at.desc())
        )
        rows = self._database.rows(query)
        return [
            SavedConsultation(self._database.open(Consultation, sealed), in_utc(at))
            for sealed, at in rows
        ]

    def server_patients(self, owner: str, name: str | None = None) -> set[str | None]:
        """Whose records from the FHIR server are in the owner's sessions, or in the named one."""
        named = [one for one in self.sessions(owner) if name in (None, one.name)]
        return {
            saved.state.patient_on_server
            for one in named
            for saved in self.consultations(one.session)
        }

    def messages(self, session: str) -> list[StoredMessage]:
        """In the inbox's order, and without the staff's actions, whose ids begin with a tab."""
        query = select(messages.c.body, messages.c.handled_in_turn).where(
            messages.c.session_id == session, ~messages.c.id.startswith("\t")
        )
        rows = self._database.rows(query.order_by(messages.c.number))
        return [
            StoredMessage(self._database.open(Message, body), turn is not None)
            for body, turn in rows
        ]

    def has_message(self, session: str, message_id: str) -> bool:
        query = select(messages.c.id).filter_by(session_id=session, id=message_id)
        return self._database.value(query) is not None

    def events(self, session: str) -> Iterator[StoredEvent]:
        last = 0
        while page := self._events.after(session, last):
            yield from page
            last = page[-1].number

    def file_names(self, session: str) -> dict[str, str]:
        query = select(uploads.c.id, uploads.c.name).join(attachments)
        rows = self._database.rows(query.where(attachments.c.session_id == session))
        return {id_: self._database.keyring.open(name).decode() for id_, name in rows}
