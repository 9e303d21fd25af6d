"""Refuses an oversized body as it arrives, before it can fill memory."""

from starlette import status
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from huizhen.state.inbox import MESSAGE_CHARACTERS

MEGABYTE = 1024 * 1024
UPLOAD_BYTES = 50 * MEGABYTE
UPLOAD_TOO_LARGE = f"the file is too large: the limit is {UPLOAD_BYTES // MEGABYTE} MB"
BODY_TOO_LARGE = (
    f"the request is too long: a message holds {MESSAGE_CHARACTERS:,} characters at most"
)


class BodyLimit:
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
