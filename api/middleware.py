"""Middleware that checks the Host, adds security headers, and limits the size of a request."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette import status
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.context import Gateway
from api.problems import Problem
from huizhen.documents.limits import MEGABYTE
from huizhen.state.inbox import MESSAGE_CHARACTERS

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
HTTPS_ONLY = {"Strict-Transport-Security": "max-age=31536000"}
PUBLIC_PATHS = ("/healthz", "/openapi.json")
UPLOAD_BYTES = 50 * MEGABYTE
UPLOAD_TOO_LARGE = f"the file is too large: the limit is {UPLOAD_BYTES // MEGABYTE} MB"
BODY_TOO_LARGE = (
    f"the request is too long: a message holds {MESSAGE_CHARACTERS:,} characters at most"
)


class BrowserProtection:
    """Refuses unknown host names, and adds the security headers to every reply."""

    def __init__(self, app: ASGIApp, gateway: Gateway) -> None:
        settings = gateway.settings
        listed = [*settings.allowed_hosts.replace(",", " ").split(), str(settings.public_url or "")]
        self._app = app
        self._names = {"localhost", *filter(None, map(_host_name, listed))}
        self._headers = HEADERS | HTTPS_ONLY if gateway.is_https else HEADERS

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(message)

        headers = Headers(scope=scope)
        name = _host_name(headers.get("host", "localhost"))
        if self._is_ours(name) or _cannot_be_abused(scope["path"], headers):
            return await self._app(scope, receive, with_headers)
        problem = Problem(
            detail=f"Huizhen does not answer to the name {name!r}: "
            "set HUIZHEN_PUBLIC_URL, or add the name to HUIZHEN_ALLOWED_HOSTS"
        )
        refusal = JSONResponse(problem.model_dump(), status.HTTP_400_BAD_REQUEST)
        return await refusal(scope, receive, with_headers)

    def _is_ours(self, name: str) -> bool:
        """DNS rebinding needs a name that the attacker owns, so any address will do."""
        try:
            ip_address(name)
        except ValueError:
            return name in self._names or name.endswith(".localhost")
        return True


def _cannot_be_abused(path: str, headers: Headers) -> bool:
    """A page on a rebound name has no token, and these routes check the one that is sent."""
    has_token = headers.get("authorization", "").lower().startswith("bearer ")
    return path in PUBLIC_PATHS or (has_token and path.startswith(("/v1/", "/metrics")))


def _host_name(address: str) -> str:
    """From a URL, or a name with or without a port."""
    try:
        return (urlsplit(address if "//" in address else f"//{address}").hostname or "").rstrip(".")
    except ValueError:
        return ""


class BodyLimit:
    """Refuses an oversized body as it arrives, before it can fill memory."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A megabyte holds the longest message as JSON, or the wrapping around an upload.
        limit, cause = MEGABYTE, BODY_TOO_LARGE
        if scope["path"].endswith("/v1/uploads"):
            limit, cause = UPLOAD_BYTES + MEGABYTE, UPLOAD_TOO_LARGE
        declared, received = int(Headers(scope=scope).get("content-length", 0)), 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if max(declared, received) > limit:
                raise HTTPException(status.HTTP_413_CONTENT_TOO_LARGE, cause)
            return message

        return await self._app(scope, counted, send)
