"""Rate limits for each user of one gateway. They are counted in memory, so a refusal is quick."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from huizhen.documents.limits import MEGABYTE
from huizhen.errors import HuizhenError
from huizhen.settings import Settings

STREAM_RETRY_SECONDS = 5


class OverLimitError(HuizhenError):
    def __init__(self, cause: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"{cause}. Try again in {self.seconds} s")


class Rate:
    """A bucket for each user, which holds `most` and refills evenly over `period`."""

    def __init__(self, most: int, period: timedelta, refusal: str) -> None:
        self._most = most
        self._period = period.total_seconds()
        self._refusal = refusal
        self._spent: dict[str, tuple[float, float]] = {}
        """How much, and as of when. In order of last use, so the idle are at the front."""

    def check(self, user: str, amount: int) -> None:
        if (excess := self._owed(user) + amount - self._most) > 0:
            raise OverLimitError(self._refusal, min(excess / self._most, 1) * self._period)

    def spend(self, user: str, amount: int = 1) -> None:
        self.check(user, amount)
        owed = self._owed(user) + amount
        self._spent.pop(user, None)
        while self._spent and not self._owed(idlest := next(iter(self._spent))):
            del self._spent[idlest]
        self._spent[user] = owed, time.monotonic()

    def _owed(self, user: str) -> float:
        amount, since = self._spent.get(user, (0, 0))
        return max(amount - (time.monotonic() - since) * self._most / self._period, 0)


class Allowances:
    def __init__(self, settings: Settings) -> None:
        messages, megabytes = settings.messages_a_minute, settings.upload_megabytes_a_day
        self.messages = Rate(
            messages, timedelta(minutes=1), f"too many messages: the limit is {messages} a minute"
        )
        self.uploads = Rate(
            megabytes * MEGABYTE,
            timedelta(days=1),
            f"too much uploaded: the limit is {megabytes} MB a day",
        )
        self._most_streams = settings.streams_a_user
        self._streams: Counter[str] = Counter()

    @contextmanager
    def stream(self, user: str) -> Iterator[None]:
        if self._streams[user] >= self._most_streams:
            cause = f"too many open streams: the limit is {self._most_streams}, so close one"
            raise OverLimitError(cause, STREAM_RETRY_SECONDS)
        self._streams[user] += 1
        try:
            yield
        finally:
            self._streams -= Counter([user])
