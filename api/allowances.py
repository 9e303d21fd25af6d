"""Rate limits for each user of one gateway. They are counted in memory, so a refusal is quick."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from huizhen.documents.limits import MEGABYTE
from huizhen.errors import HuizhenError
from huizhen.settings import Settings

STREAM_RETRY_SECONDS = 5


class OverLimitError(HuizhenError):
    def __init__(self, cause: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"{cause}. Try again in {self.seconds} s")


class RateLimit:
    """A limit on each user's total in one period, which begins with their first use."""

    def __init__(self, limit: RateLimitItem, refusal: str) -> None:
        self._limit, self._refusal = limit, refusal
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, user: str, amount: int) -> None:
        if not self._limiter.test(self._limit, user, cost=amount):
            wait = self._limiter.get_window_stats(self._limit, user).reset_time - time.time()
            raise OverLimitError(self._refusal, wait if wait > 0 else self._limit.get_expiry())

    def spend(self, user: str, amount: int = 1) -> None:
        self.check(user, amount)  # `hit` alone would count what it refuses
        self._limiter.hit(self._limit, user, cost=amount)


class Allowances:
    """The limits on each user's messages, uploads and open streams."""

    def __init__(self, settings: Settings) -> None:
        messages, megabytes = settings.messages_a_minute, settings.upload_megabytes_a_day
        self.messages = RateLimit(
            RateLimitItemPerMinute(messages), f"too many messages: the limit is {messages} a minute"
        )
        self.uploads = RateLimit(
            RateLimitItemPerDay(megabytes * MEGABYTE),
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
