"""Lets a clinician read payloads in Temporal's UI or command line, by its remote codec protocol."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, HTTPException, Request, Response, status
from pydantic import Base64Bytes, Field
from temporalio.api.common.v1 import Payload

from api.context import TheGateway, unauthorized
from api.operator import TheConsole
from huizhen.access import Caller
from huizhen.errors import InputError, SetupError
from huizhen.schema import Frozen
from huizhen.temporal.client import EncryptingCodec

router = APIRouter(prefix="/codec", tags=["clinicians"])


class WirePayload(Frozen):
    metadata: dict[str, Base64Bytes] = {}
    data: Base64Bytes = b""


class Payloads(Frozen):
    payloads: list[WirePayload] = Field(max_length=1000)


async def _from_the_ui(request: Request, response: Response, console: TheConsole) -> bool:
    """Only a page of Temporal's UI may call this from a browser."""
    ui = urlsplit(console.ui or "")
    origin = request.headers.get("Origin")
    if not console.ui or origin != f"{ui.scheme}://{ui.netloc}":
        return False
    response.headers.update(
        {
            "Access-Control-Allow-Origin": origin,
            "Access-Control-Allow-Credentials": "true",
            "Access-Control-Allow-Headers": "Authorization, Authorization-Extras, Content-Type, "
            "X-Namespace",
        }
    )
    return True


FromTheUi = Annotated[bool, Depends(_from_the_ui)]


async def _clinician(request: Request, gateway: TheGateway, from_the_ui: FromTheUi) -> Caller:
    """The UI can send the cookie and cannot send a CSRF token, so its origin stands in for one."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        grant = gateway.read_grant(token, "token")
    elif from_the_ui and gateway.cookie in request.cookies:
        grant = gateway.read_grant(request.cookies[gateway.cookie], "cookie")
    else:
        raise unauthorized("send a clinician's bearer token, or sign in and use Temporal's UI")
    await gateway.confirm(grant)
    if grant.role != "clinician":
        raise HTTPException(status.HTTP_403_FORBIDDEN, "only a clinician may read payloads")
    return grant


@router.options("/decode", status_code=status.HTTP_204_NO_CONTENT, include_in_schema=False)
async def preflight(_: FromTheUi) -> None:
    """The browser's question is answered by the dependency's headers."""


@router.post("/decode")
async def decode(
    body: Payloads, clinician: Annotated[Caller, Depends(_clinician)], gateway: TheGateway
) -> Payloads:
    """Decrypts payloads, and notes it in the audit log. Nothing here encrypts."""
    sealed = [Payload(metadata=one.metadata, data=one.data) for one in body.payloads]
    try:
        opened = await EncryptingCodec(gateway.store.keyring).decode(sealed)
    except (SetupError, ValueError) as error:
        raise InputError("a payload is damaged, or belongs to another installation") from error
    await gateway.audit(clinician, "decode", "temporal")
    plain = [WirePayload.model_construct(metadata=dict(p.metadata), data=p.data) for p in opened]
    return Payloads(payloads=plain)
