"""Bearer tokens, sign-in links and cookies: who is calling, and in what role."""

import secrets
import time
from datetime import timedelta
from typing import Literal

import jwt
from pydantic import Field, ValidationError

from huizhen.errors import InputError
from huizhen.schema import Frozen

Role = Literal["patient", "clinician", "operator"]
Kind = Literal["token", "link", "cookie"]
ALGORITHM = "HS256"
USER_CHARACTERS = 200
LOCAL_USER = "local"
"""Whom `huizhen chat` and the link from `huizhen serve` sign in."""
OIDC_PREFIX = "oidc:"
"""Begins the name of everyone who signs in at the site's provider, and of nobody else."""
LINK_LIFETIME = timedelta(hours=24)
SIGN_IN_LIFETIME = timedelta(days=30)


class Caller(Frozen):
    user: str = Field(alias="sub", min_length=1)
    role: Role
    patient: str | None = None
    """The FHIR patient whom the token's holder is."""
    name: str | None = None
    """What the site's provider calls them. They may be free to change it."""

    @property
    def is_owner(self) -> bool:
        """May choose the model. Only someone who can read the key file can sign in as `local`."""
        return self.role == "operator" or (self.role, self.user) == ("patient", LOCAL_USER)

    @property
    def signature(self) -> str:
        return f"{self.name} ({self.user})" if self.name else self.user


class Grant(Caller):
    """All that a token, a link or a cookie says."""

    id: str = Field(alias="jti")
    issued: float
    """Not `iat`, which a gateway whose clock is a moment behind would refuse."""
    expires: float = Field(alias="exp")
    parent: str | None = None
    """The token that a cookie was traded for. Revoking that revokes this."""


def issue(
    secret: bytes,
    caller: Caller,
    lifetime: timedelta,
    kind: Kind = "token",
    parent: str | None = None,
) -> str:
    now = time.time()
    grant = Grant(
        sub=caller.user,
        role=caller.role,
        patient=caller.patient,
        name=caller.name,
        jti=secrets.token_urlsafe(12),
        issued=now,
        exp=now + lifetime.total_seconds(),
        parent=parent,
    )
    claims = grant.model_dump(by_alias=True, exclude_none=True)
    return jwt.encode({**claims, "aud": kind}, secret, ALGORITHM)


def verify(secret: bytes, token: str, kind: Kind = "token") -> Grant:
    """Needs no database, so it does not know what has been revoked."""
    try:
        claims = jwt.decode(token.encode(errors="replace"), secret, [ALGORITHM], audience=kind)
        return Grant.model_validate(claims)
    except jwt.ExpiredSignatureError as error:
        raise InputError(f"the {kind} has expired") from error
    except (jwt.InvalidTokenError, ValidationError) as error:
        raise InputError(f"the {kind} is not valid") from error


def sign_in_link(secret: bytes, caller: Caller, base_url: str) -> str:
    """The secret is in the fragment, which no server, proxy or link preview is sent."""
    return f"{base_url.rstrip('/')}/#link={issue(secret, caller, LINK_LIFETIME, 'link')}"
