"""Sends one HTTP request. No error quotes an address or a reply: either can name a patient."""

import ssl
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

import httpx2
import orjson
from pydantic import BaseModel, ValidationError

from huizhen.errors import SetupError, TransientError
from huizhen.fhir import limits
from huizhen.fhir.limits import Budget
from huizhen.model.errors import retry_after_seconds
from huizhen.records.datatypes import Json
from huizhen.records.formats import is_resource

Model = TypeVar("Model", bound=BaseModel)

BUSY = (429, 503)
_TRANSIENT = (*BUSY, 408, 502, 504)


class ReplyError(SetupError):
    """Raised when the server answers a request, but not with what was asked for."""

    def __init__(self, problem: str, status: int | None = None) -> None:
        super().__init__(f"the FHIR server {problem}")
        self.status = status


@dataclass(frozen=True)
class Reply:
    url: httpx2.URL
    status: int
    headers: httpx2.Headers
    body: object
    """None unless it is JSON."""

    @property
    def retry_after(self) -> float:
        seconds = retry_after_seconds(self.headers.get("Retry-After", ""))
        return 1 if seconds is None else seconds

    def require_available(self) -> None:
        if self.status in _TRANSIENT:
            raise TransientError(f"the FHIR server is busy (HTTP {self.status}): try again later")

    def require_success(self) -> None:
        if not httpx2.codes.is_success(self.status):
            denied = "denied access" if self.status == 403 else "refused the request"
            raise ReplyError(f"{denied} (HTTP {self.status})", self.status)

    def resource(self, kind: str) -> Json:
        self.require_success()
        if not is_resource(self.body):
            raise ReplyError("sent a reply that is not FHIR JSON")
        if self.body["resourceType"] != kind:
            raise ReplyError(f"sent something other than the {kind} that was asked for")
        return self.body


def parse(model: type[Model], value: object) -> Model:
    try:
        return model.model_validate(value)
    except ValidationError:
        raise ReplyError("sent a damaged reply") from None


def origin(url: httpx2.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


class Transport:
    """A bare HTTP transport. A client would log each address, with the names searched for."""

    def __init__(self) -> None:
        self._transport = httpx2.HTTPTransport(trust_env=False)

    def close(self) -> None:
        self._transport.close()

    def exchange(
        self, budget: Budget, method: str, url: httpx2.URL, headers: Mapping[str, str], body: bytes
    ) -> Reply:
        budget.spend(0)
        timeout = httpx2.Timeout(budget.seconds_left(), connect=limits.CONNECT_SECONDS)
        request = httpx2.Request(
            method,
            url,
            headers={"Accept-Encoding": "gzip", "User-Agent": "huizhen", **headers},
            content=body,
            extensions={"timeout": timeout.as_dict()},
        )
        try:
            with closing(self._transport.handle_request(request)) as response:
                return Reply(url, response.status_code, response.headers, _read(response, budget))
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise _unreachable(url, error) from None
        except httpx2.TimeoutException:
            raise limits.out_of_time() from None
        except httpx2.RequestError:
            raise TransientError("the FHIR server's reply was cut off: try again") from None


def _read(response: httpx2.Response, budget: Budget) -> object:
    data = bytearray()
    for chunk in response.iter_bytes():
        budget.spend(len(chunk))
        data += chunk
    try:
        return orjson.loads(data.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError:
        return None


def _unreachable(url: httpx2.URL, error: BaseException) -> SetupError | TransientError:
    place = url.netloc.decode()
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return SetupError(f"the certificate of {place} is not trusted: {cause.verify_message}")
        cause = cause.__cause__ or cause.__context__
    return TransientError(f"cannot reach {place}: check HUIZHEN_FHIR_URL, and that the server runs")
