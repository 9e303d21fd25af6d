"""Follows sessions' events in the store. One query serves every open stream."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

from huizhen.access import Grant
from huizhen.errors import TransientError
from huizhen.store.events import Head, StoredEvent
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store

POLL_SECONDS = 0.015
RECHECK_SECONDS = 1


class _Credential(NamedTuple):
    grant: Grant
    signed_with: bytes


class Feed:
    """Polls the store for new events, and passes them to the open streams."""

    def __init__(self, store: Store) -> None:
        self._events = store.events
        self._revocations = store.revocations
        self._keyring = store.keyring
        self._credentials: Counter[_Credential] = Counter()
        self._expired: set[_Credential] = set()
        self._followers: Counter[SessionName] = Counter()
        self._heads: dict[SessionName, Head] = {}
        self._moved = asyncio.Event()
        self._poller: asyncio.Task[None] | None = None
        self._closed = False

    async def follow(
        self, name: SessionName, after: int, grant: Grant
    ) -> AsyncIterator[StoredEvent]:
        """Ends when the session is erased, the grant lapses, or the gateway stops."""
        credential = _Credential(grant, self._keyring.token_secret)
        head = await self._head(name)
        if head is None or after > head.last_event:
            # The number belongs to an erased session that had this name.
            after = 0
        self._followers[name] += 1
        self._credentials[credential] += 1
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            while not self._closed and credential not in self._expired:
                moved, session = self._moved, head and head.session
                if (polled := self._heads.get(name)) and polled.session == session:
                    head = max(polled, head or polled)
                elif polled or head:
                    # The poll disagrees, but it may be older than this stream.
                    head = await self._head(name)
                    if session and (head is None or head.session != session):
                        return
                events = []
                if head and head.last_event > after:
                    events = await asyncio.to_thread(self._events.after, head.session, after)
                if not events:
                    await moved.wait()
                for event in events:
                    after = event.number
                    yield event
        finally:
            self._followers -= Counter([name])
            self._credentials -= Counter([credential])

    def close(self) -> None:
        self._closed = True
        self._moved.set()

    async def _head(self, name: SessionName) -> Head | None:
        return (await asyncio.to_thread(self._events.heads, [name])).get(name)

    async def _poll(self) -> None:
        recheck_at = time.monotonic() + RECHECK_SECONDS
        while self._followers and not self._closed:
            with suppress(TransientError):
                heads = await asyncio.to_thread(self._events.heads, list(self._followers))
                if heads != self._heads:
                    self._heads = heads
                    self._wake()
                if time.monotonic() > recheck_at:
                    recheck_at = time.monotonic() + RECHECK_SECONDS
                    await self._recheck(list(self._credentials))
            await asyncio.sleep(POLL_SECONDS)
        self._heads = {}

    async def _recheck(self, credentials: list[_Credential]) -> None:
        revoked = await asyncio.to_thread(
            self._revocations.among, [one.grant for one in credentials]
        )
        now, secret = time.time(), self._keyring.token_secret
        self._expired = {
            one
            for one in credentials
            if one.grant in revoked or one.grant.expires < now or one.signed_with != secret
        }
        if self._expired:
            self._wake()

    def _wake(self) -> None:
        moved, self._moved = self._moved, asyncio.Event()
        moved.set()
