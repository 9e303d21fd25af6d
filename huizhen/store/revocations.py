"""Records which tokens, links and cookies are revoked, though their signatures still hold."""

import time
from collections.abc import Collection

from sqlalchemy import Column, Float, String, Table, delete, select

from huizhen.access import Grant
from huizhen.store.database import Repository
from huizhen.store.tables import metadata

revoked_grants = Table(
    "revoked_grants",
    metadata,
    Column("id", String, primary_key=True),
    Column("expires", Float, nullable=False, index=True),
)

revoked_users = Table(
    "revoked_users",
    metadata,
    Column("name", String, primary_key=True),
    Column("at", Float, nullable=False),
)


class Revocations(Repository):
    def revoke(self, grant: Grant) -> bool:
        """True for the first caller alone, which is how a link works once."""
        row = self._database.insert(revoked_grants).values(id=grant.id, expires=grant.expires)
        with self._database.write() as connection:
            connection.execute(delete(revoked_grants).where(revoked_grants.c.expires < time.time()))
            added = connection.scalar(row.on_conflict_do_nothing().returning(revoked_grants.c.id))
        return added is not None

    def revoke_user(self, user: str) -> None:
        """All that the user has been given until now."""
        now = {"at": time.time()}
        row = self._database.insert(revoked_users).values(name=user, **now)
        self._database.execute(row.on_conflict_do_update(index_elements=["name"], set_=now))

    def among(self, grants: Collection[Grant]) -> set[Grant]:
        """Those that have been revoked."""
        ids = {id_ for grant in grants for id_ in (grant.id, grant.parent) if id_}
        by_id = select(revoked_grants.c.id).where(revoked_grants.c.id.in_(ids))
        by_user = select(revoked_users).where(revoked_users.c.name.in_({g.user for g in grants}))
        with self._database.read() as connection:
            revoked = set(connection.scalars(by_id))
            since = {row.name: row.at for row in connection.execute(by_user)}
        return {
            grant
            for grant in grants
            if revoked & {grant.id, grant.parent} or grant.issued <= since.get(grant.user, 0)
        }
