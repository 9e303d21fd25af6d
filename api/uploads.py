"""The route that takes an uploaded file."""

import asyncio

from fastapi import APIRouter, HTTPException, Request, status
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from api.context import TheCaller, TheGateway
from api.middleware import UPLOAD_BYTES, UPLOAD_TOO_LARGE
from api.problems import Problem
from huizhen.documents.limits import MEGABYTE
from huizhen.errors import InputError
from huizhen.schema import Frozen
from huizhen.store.sessions import owner_of

NAME_CHARACTERS = 200
WRAPPING_BYTES = 4096
_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}},
}

router = APIRouter(tags=["uploads"])


class Uploaded(Frozen):
    id: str


class _InMemoryParser(MultiPartParser):
    """A form parser that never spools a file to disk, where it would lie unencrypted."""

    spool_max_size = UPLOAD_BYTES + MEGABYTE


@router.post(
    "/uploads",
    responses={code: {"model": Problem} for code in (413, 429)},
    openapi_extra={"requestBody": {"content": {"multipart/form-data": {"schema": _FORM}}}},
)
async def upload(request: Request, caller: TheCaller, gateway: TheGateway) -> Uploaded:
    """Stores a file of up to 50 MB. Send its id in a message's `attachments`."""
    declared = int(request.headers.get("content-length", 0))
    if declared <= UPLOAD_BYTES:
        gateway.allowances.uploads.check(caller.user, max(declared - WRAPPING_BYTES, 0))
    # Parsed here, and not as a parameter, so that the token is checked before the body is read.
    try:
        form = await _InMemoryParser(request.headers, request.stream(), max_files=1).parse()
    except (MultiPartException, KeyError, ValueError) as error:
        raise InputError("send one file, as the multipart field `file`") from error
    try:
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise InputError("the multipart field `file` is missing")
        data = await file.read()
    finally:
        await form.close()
    if len(data) > UPLOAD_BYTES:
        raise HTTPException(status.HTTP_413_CONTENT_TOO_LARGE, UPLOAD_TOO_LARGE)
    if not data:
        raise InputError("the file is empty")
    gateway.allowances.uploads.spend(caller.user, len(data))
    name = (file.filename or "file")[-NAME_CHARACTERS:]
    stored = await asyncio.to_thread(gateway.store.uploads.add, owner_of(caller), name, data)
    return Uploaded(id=stored)
