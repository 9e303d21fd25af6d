"""The error of a failed model call. It never quotes the server, which may quote the patient."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from huizhen.errors import HuizhenError

LONGEST_WAIT = 20
"""Seconds. When a server asks for more, the patient is better served by the rules."""

_EXPLANATIONS = {
    401: "refused the key: check HUIZHEN_MODEL_KEY",
    402: "says that the account has no balance",
    403: "refused the key: check HUIZHEN_MODEL_KEY",
    404: "knows no such model or address: check HUIZHEN_MODEL and HUIZHEN_MODEL_URL",
    429: "is limiting calls",
}


class ModelError(HuizhenError):
    def __init__(
        self,
        problem: str,
        *,
        retryable: bool,
        status: int | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(f"the model server {problem}")
        self.retryable = retryable
        self.status = status
        self.retry_after = retry_after

    @classmethod
    def from_status(cls, status: int, retry_after: str | None) -> "ModelError":
        usual = "failed" if status >= 500 else "refused the request: check HUIZHEN_MODEL"
        wait = retry_after_seconds(retry_after or "")
        transient = status in (408, 409, 429) or status >= 500
        return cls(
            f"{_EXPLANATIONS.get(status, usual)} (HTTP {status})",
            retryable=transient and (wait or 0) <= LONGEST_WAIT,
            status=status,
            retry_after=wait,
        )


class ModelUnreachableError(ModelError):
    def __init__(self) -> None:
        super().__init__("cannot be reached, or broke off: check HUIZHEN_MODEL_URL", retryable=True)


class ModelTimeoutError(ModelError):
    def __init__(self, seconds: float) -> None:
        # A second try would double a wait that is already as long as the site allows.
        problem = f"gave no reply within {seconds:g} s (HUIZHEN_MODEL_TIMEOUT)"
        super().__init__(problem, retryable=False)


def retry_after_seconds(header: str) -> float | None:
    """Retry-After is a count of seconds or a date (RFC 9110, 10.2.3)."""
    if header.replace(".", "", 1).isdecimal():
        return float(header)
    try:
        return max(0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None
