"""What has been kept for long enough, and what has been erased."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Index, and_, delete, exists, select

from huizhen.store.database import Database
from huizhen.store.tables import UNHANDLED, attachments, consultations, messages, sessions, uploads

UNATTACHED_FOR = timedelta(days=1)
AT_ONCE = 20

Index("attachments_by_upload", attachments.c.upload_id)


def idle(since: datetime) -> ColumnElement[bool]:
    """A session with no turn since then. One that still owes a reply or a review is not idle."""
    held = select(consultations.c.session_id).where(consultations.c.review_due.is_not(None))
    return and_(
        sessions.c.last_turn_at < since.timestamp(),
        sessions.c.id.not_in(held),
        sessions.c.id.not_in(select(messages.c.session_id).where(UNHANDLED)),
    )


def idle_sessions(database: Database, since: datetime) -> list[str]:
    return database.values(select(sessions.c.id).where(idle(since)).limit(AT_ONCE))


def drop_unattached_uploads(database: Database, now: datetime) -> None:
    expired = (
        uploads.c.created_at < now - UNATTACHED_FOR,
        ~exists().where(attachments.c.upload_id == uploads.c.id),
    )
    ids = database.values(select(uploads.c.id).where(*expired))
    for upload in ids:  # each may be large, and consultations wait while it is wiped
        database.execute(delete(uploads).where(uploads.c.id == upload, *expired))


def erased_files(database: Database, file_ids: Collection[str]) -> list[str]:
    """A file is an upload, or pasted text with the id `session/message`."""
    holders = {file: file.partition("/")[0] for file in file_ids}
    queries = [select(t.c.id).where(t.c.id.in_(holders.values())) for t in (uploads, sessions)]
    kept = {id_ for query in queries for id_ in database.values(query)}
    return [file for file, holder in holders.items() if holder not in kept]
