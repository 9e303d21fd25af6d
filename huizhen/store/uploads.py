"""Uploaded files. They live in the database, so that every worker sees them."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from sqlalchemy import Insert, Select, delete, exists, select

from huizhen.documents.files import File
from huizhen.errors import InputError
from huizhen.state.inbox import Message
from huizhen.state.patient import Attachment
from huizhen.store.database import Repository
from huizhen.store.tables import attachments, messages, uploads


class Uploads(Repository):
    def add(self, owner: str, name: str, data: bytes) -> str:
        upload = secrets.token_hex(16)
        row = self._row(upload, name, data).values(owner=owner)
        self._database.execute(row)
        return upload

    def add_to(self, session: str, upload: str, name: str, data: bytes) -> None:
        """Stores what Huizhen fetched itself. It has no owner, so no message can attach it."""
        row = self._row(upload, name, data).values(owner="")
        link = self._database.insert(attachments).values(session_id=session, upload_id=upload)
        with self._database.write() as connection:
            connection.execute(row)
            connection.execute(link.on_conflict_do_nothing())

    def _row(self, upload: str, name: str, data: bytes) -> Insert:
        seal = self._database.keyring.seal
        row = self._database.insert(uploads).values(
            id=upload, name=seal(name.encode()), data=seal(data), created_at=datetime.now(UTC)
        )
        return row.on_conflict_do_nothing()

    def files(self, session: str, ids: list[str]) -> list[File]:
        """Only what was attached in this session, whatever ids are asked for."""
        query = select(uploads.c.id, uploads.c.name).join(attachments)
        query = query.where(attachments.c.session_id == session, uploads.c.id.in_(ids))
        names = {row.id: row.name for row in self._database.rows(query)}
        return [self._file(id_, names[id_]) for id_ in ids if id_ in names]

    def of(self, owner: str) -> list[File]:
        query = select(uploads.c.id, uploads.c.name).where(uploads.c.owner == owner)
        return [self._file(*row) for row in self._database.rows(query)]

    def erase_unattached(self, owner: str) -> None:
        attached = exists().where(attachments.c.upload_id == uploads.c.id)
        self._database.execute(delete(uploads).where(uploads.c.owner == owner, ~attached))

    def attached(self, session: str, known: list[Attachment]) -> list[File]:
        """The same, for files that have been looked at."""
        uploaded = [attachment.id for attachment in known if not attachment.pasted]
        files = {file.id: file for file in self.files(session, uploaded)} if uploaded else {}
        return [
            File(f"{session}/{one.id}", one.name, partial(self._text, session, one.id), one.kind)
            if one.pasted
            else replace(files[one.id], kind=one.kind, patient=one.patient)
            for one in known
            if one.pasted or one.id in files
        ]

    def _file(self, upload: str, sealed_name: bytes) -> File:
        name = self._database.keyring.open(sealed_name).decode()
        return File(upload, name, partial(self._data, upload))

    def _text(self, session: str, message_id: str) -> bytes:
        query = select(messages.c.body).where(
            messages.c.session_id == session, messages.c.id == message_id
        )
        return self._database.open(Message, self._sealed(query)).text.encode()

    def _data(self, upload: str) -> bytes:
        query = select(uploads.c.data).where(uploads.c.id == upload)
        return self._database.keyring.open(self._sealed(query))

    def _sealed(self, query: Select[bytes]) -> bytes:
        sealed: bytes | None = self._database.value(query)
        if sealed is None:
            raise InputError("the file has been erased")
        return sealed
