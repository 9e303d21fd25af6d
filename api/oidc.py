"""Routes that sign a browser in at the site's OpenID Connect provider."""

import asyncio
import secrets

from fastapi import APIRouter, HTTPException, Request, status
from fastapi.responses import RedirectResponse

from api.auth import sign_in
from api.context import Gateway, TheGateway, unauthorized
from api.pages import PAGES
from api.problems import Problem
from api.provider import Attempt, Provider
from huizhen.errors import InputError

PATH = "/auth/oidc"
ATTEMPT_COOKIE = "huizhen-attempt"
ATTEMPT_SECONDS = 900

router = APIRouter(
    prefix=PATH,
    tags=["signing in"],
    responses={code: {"model": Problem} for code in (401, 404, 503)},
)


@router.get("", status_code=status.HTTP_307_TEMPORARY_REDIRECT, response_class=RedirectResponse)
async def begin(request: Request, gateway: TheGateway) -> RedirectResponse:
    """Sends the browser to the provider."""
    attempt = Attempt(*(secrets.token_urlsafe(32) for _ in Attempt._fields))
    provider, callback = _provider(gateway), _callback(request, gateway)
    response = RedirectResponse(await asyncio.to_thread(provider.sign_in_url, attempt, callback))
    # Lax, since the browser comes back from another site.
    response.set_cookie(
        ATTEMPT_COOKIE,
        ".".join(attempt),
        max_age=ATTEMPT_SECONDS,
        path=PATH,
        secure=gateway.is_https,
        httponly=True,
        samesite="lax",
    )
    return response


@router.get(
    "/callback", status_code=status.HTTP_307_TEMPORARY_REDIRECT, response_class=RedirectResponse
)
async def finish(
    request: Request, gateway: TheGateway, state: str = "", code: str = ""
) -> RedirectResponse:
    """Where the provider sends the browser back."""
    provider, callback = _provider(gateway), _callback(request, gateway)
    if not code:
        raise unauthorized("the provider did not sign you in")
    kept = request.cookies.get(ATTEMPT_COOKIE, "").split(".")
    # Authlib would take an empty nonce to mean that there is none to check.
    if len(kept) != len(Attempt._fields) or not all(kept) or Attempt(*kept).state != state:
        start = callback.removesuffix("/callback")
        raise unauthorized(f"this sign-in is too old, or began elsewhere: start again at {start}")
    try:
        caller = await asyncio.to_thread(provider.identify, Attempt(*kept), callback, code)
    except InputError as error:
        raise unauthorized(str(error)) from error
    response = RedirectResponse(PAGES[caller.role])
    response.delete_cookie(ATTEMPT_COOKIE, PATH)
    sign_in(gateway, response, caller)
    return response


def _provider(gateway: Gateway) -> Provider:
    if gateway.provider is None:
        problem = "no provider is set: see HUIZHEN_OIDC_ISSUER"
        raise HTTPException(status.HTTP_404_NOT_FOUND, problem)
    return gateway.provider


def _callback(request: Request, gateway: Gateway) -> str:
    return f"{str(gateway.settings.public_url or request.base_url).rstrip('/')}{PATH}/callback"
