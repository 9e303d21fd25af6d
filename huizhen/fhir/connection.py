"""Makes authorised requests to the FHIR server, and never leaves its origin."""

from collections.abc import Mapping
from time import sleep

import httpx2

from huizhen.errors import SetupError
from huizhen.fhir import limits
from huizhen.fhir.auth import choose_auth
from huizhen.fhir.limits import Budget
from huizhen.fhir.transport import BUSY, Reply, ReplyError, Transport, origin
from huizhen.fhir.validation import serialize
from huizhen.records.datatypes import Json
from huizhen.settings import Settings

FHIR_JSON = "application/fhir+json"

_REDIRECTS = (301, 302, 303, 307, 308)
_REDIRECTS_OF_WRITES = (307, 308)


class Connection:
    """The address, sockets and credentials that all calls to the server share."""

    def __init__(self, settings: Settings) -> None:
        if not (url := settings.fhir_url):
            raise SetupError("no FHIR server is configured: set HUIZHEN_FHIR_URL")
        if url.username or url.password or url.query or url.fragment:
            raise SetupError("HUIZHEN_FHIR_URL: give the base address, with no password or query")
        self.base = httpx2.URL(f"{str(url).rstrip('/')}/")
        self.transport = Transport()
        self.auth = choose_auth(settings, self.base, self.transport)


class Call:
    """Makes the requests of one `FhirServer` call, within one budget. Threads may share it."""

    def __init__(self, connection: Connection) -> None:
        self.base = connection.base
        self._transport, self._auth = connection.transport, connection.auth
        self._budget = Budget()

    def get(self, address: str) -> Reply:
        return self._follow("GET", self.locate(address, self.base), {}, b"")

    def read(self, kind: str, id: str) -> Json:
        resource = self.get(f"{kind}/{id}").resource(kind)
        if resource.get("id") != id:
            raise ReplyError(f"sent another {kind} than the one that was asked for")
        return resource

    def write(self, method: str, address: str, resource: Json, headers: Mapping[str, str]) -> Reply:
        headers = {"Content-Type": FHIR_JSON, "Prefer": "return=representation", **headers}
        return self._follow(method, self.locate(address, self.base), headers, serialize(resource))

    def locate(self, address: str, start: httpx2.URL) -> httpx2.URL:
        try:
            url = start.join(address)
            is_own = origin(url) == origin(self.base)
        except (httpx2.InvalidURL, ValueError):
            raise ReplyError("pointed to an invalid address") from None
        if not is_own:
            raise ReplyError(
                "pointed to another host, port or scheme, where Huizhen does not follow"
            )
        return url

    def local(self, reference: str) -> str:
        """`Patient/1` for any version of it on this server. Another server's keeps its host."""
        return reference.removeprefix(str(self.base)).partition("/_history/")[0]

    def _follow(
        self, method: str, url: httpx2.URL, headers: Mapping[str, str], body: bytes
    ) -> Reply:
        redirects = _REDIRECTS if method == "GET" else _REDIRECTS_OF_WRITES
        for _ in range(limits.MAX_REDIRECTS + 1):
            reply = self._with_retries(method, url, headers, body)
            if reply.status not in redirects or "Location" not in reply.headers:
                return reply
            url = self.locate(reply.headers["Location"], url)
        raise ReplyError(f"redirected more than {limits.MAX_REDIRECTS} times")

    def _with_retries(
        self, method: str, url: httpx2.URL, headers: Mapping[str, str], body: bytes
    ) -> Reply:
        # A gateway may answer 503 to a POST that the server behind it has stored.
        repeatable = (429,) if method == "POST" else BUSY
        reply = self._authorised(method, url, headers, body)
        for _ in range(limits.BUSY_RETRIES):
            if reply.status not in repeatable:
                break
            if reply.retry_after > min(limits.BUSY_SECONDS, self._budget.seconds_left()):
                break
            sleep(reply.retry_after)
            reply = self._authorised(method, url, headers, body)
        reply.require_available()
        return reply

    def _authorised(
        self, method: str, url: httpx2.URL, headers: Mapping[str, str], body: bytes
    ) -> Reply:
        def send(token: str | None) -> Reply:
            bearer = {"Authorization": f"Bearer {token}"} if token else {}
            all_headers = {"Accept": FHIR_JSON, **bearer, **headers}
            return self._transport.exchange(self._budget, method, url, all_headers, body)

        token = self._auth.token(self._budget)
        reply = send(token)
        if reply.status == 401 and (fresh := self._auth.token(self._budget, token)) != token:
            reply = send(fresh)
        if reply.status == 401:
            raise SetupError(f"the FHIR server did not let Huizhen in: {self._auth.advice}")
        return reply
