"""Work in progress: an expert's steps, a tool's result, a request to the model.

It is kept here and not in Temporal, so a history stays small and any run can be replaced. A draft
goes when the turn that takes it in is saved.
"""

from collections.abc import Collection, Mapping

from pydantic import BaseModel
from sqlalchemy import Connection, delete, select

from huizhen.store.database import Model, Repository
from huizhen.store.tables import drafts, sessions


class Drafts(Repository):
    """The drafts, each under a key in its session. An expert's keys begin with its launch."""

    def put(self, session: str, by_key: Mapping[str, BaseModel]) -> bool:
        """False if the session has been erased."""
        database = self._database
        rows = [
            {"session_id": session, "key": key, "body": database.seal(draft)}
            for key, draft in by_key.items()
        ]
        insert = database.insert(drafts)
        upsert = insert.on_conflict_do_update(
            index_elements=["session_id", "key"], set_={"body": insert.excluded.body}
        )
        kept = select(sessions.c.id).where(sessions.c.id == session)
        with database.write() as connection:
            if connection.scalar(kept.with_for_update(read=True, key_share=True)) is None:
                return False
            connection.execute(upsert, rows)
        return True

    def get(self, session: str, key: str, shape: type[Model]) -> Model | None:
        query = select(drafts.c.body).where(drafts.c.session_id == session, drafts.c.key == key)
        sealed = self._database.value(query)
        return self._database.open(shape, sealed) if sealed else None


def keep_drafts_of(connection: Connection, session: str, launches: Collection[str]) -> None:
    """Removes the session's other drafts."""
    calls = (~drafts.c.key.startswith(f"{launch}-") for launch in launches)
    others = drafts.c.key.not_in(launches), *calls
    connection.execute(delete(drafts).where(drafts.c.session_id == session, *others))
