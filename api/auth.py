"""Routes that sign a browser in and out."""

import asyncio
import time
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response, status

from api.context import Gateway, TheGateway, unauthorized
from api.problems import Problem
from huizhen.access import SIGN_IN_LIFETIME, Caller, issue, verify
from huizhen.errors import InputError
from huizhen.schema import Frozen


async def _from_our_page(
    sec_fetch_site: Annotated[str, Header(include_in_schema=False)] = "same-origin",
) -> None:
    """Or another site could sign its visitor in as someone else, and read what they then write."""
    if sec_fetch_site != "same-origin":
        raise HTTPException(status.HTTP_403_FORBIDDEN, "sign in and out on Huizhen's own page")


router = APIRouter(
    prefix="/auth",
    tags=["signing in"],
    dependencies=[Depends(_from_our_page)],
    responses={code: {"model": Problem} for code in (401, 403, 422, 503)},
)


class Link(Frozen):
    secret: str


class Token(Frozen):
    token: str


class Options(Frozen):
    oidc: bool


@router.get("/options")
async def read_options(gateway: TheGateway) -> Options:
    return Options(oidc=gateway.settings.oidc_issuer is not None)


@router.post("/link", status_code=status.HTTP_204_NO_CONTENT)
async def sign_in_by_link(link: Link, response: Response, gateway: TheGateway) -> None:
    """Trades what follows `#link=` for the cookie, once."""
    grant = gateway.read_grant(link.secret, "link")
    await gateway.confirm(grant, "the link has been used or revoked")
    if not await asyncio.to_thread(gateway.store.revocations.revoke, grant):
        raise unauthorized("the link has been used or revoked")
    sign_in(gateway, response, grant)


@router.post("/token", status_code=status.HTTP_204_NO_CONTENT)
async def sign_in_by_token(pasted: Token, response: Response, gateway: TheGateway) -> None:
    """Trades a bearer token for the cookie, which never outlasts it."""
    grant = gateway.read_grant(pasted.token.strip(), "token")
    await gateway.confirm(grant)
    left = timedelta(seconds=grant.expires - time.time())
    sign_in(gateway, response, grant, min(left, SIGN_IN_LIFETIME), grant.id)


@router.post("/logout", status_code=status.HTTP_204_NO_CONTENT)
async def sign_out(request: Request, response: Response, gateway: TheGateway) -> None:
    """A copy of the cookie stops working too."""
    response.delete_cookie(gateway.cookie)
    try:
        cookie = request.cookies.get(gateway.cookie, "")
        grant = verify(gateway.store.keyring.token_secret, cookie, "cookie")
    except InputError:
        return
    await asyncio.to_thread(gateway.store.revocations.revoke, grant)


def sign_in(
    gateway: Gateway,
    response: Response,
    caller: Caller,
    lifetime: timedelta = SIGN_IN_LIFETIME,
    parent: str | None = None,
) -> None:
    response.set_cookie(
        gateway.cookie,
        issue(gateway.store.keyring.token_secret, caller, lifetime, "cookie", parent),
        max_age=int(lifetime.total_seconds()),
        secure=gateway.is_https,
        httponly=True,
        samesite="strict",
    )
