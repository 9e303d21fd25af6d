"""Bearer tokens: who is calling, and in what role."""

from datetime import UTC, datetime, timedelta
from typing import Literal

import jwt
from pydantic import Field, ValidationError

from huizhen.errors import InputError
from huizhen.schema import Frozen

Role = Literal["patient", "clinician", "operator"]
ALGORITHM = "HS256"
USER_CHARACTERS = 200


class Caller(Frozen):
    user: str = Field(alias="sub", min_length=1)
    role: Role
    patient: str | None = None
    """The FHIR patient whom the token's holder is."""


def issue(secret: bytes, caller: Caller, lifetime: timedelta) -> str:
    claims = caller.model_dump(by_alias=True, exclude_none=True)
    return jwt.encode({**claims, "exp": datetime.now(UTC) + lifetime}, secret, ALGORITHM)


def verify(secret: bytes, token: str) -> Caller:
    try:
        claims = jwt.decode(token, secret, [ALGORITHM], options={"require": ["exp"]})
        return Caller.model_validate(claims)
    except jwt.ExpiredSignatureError as error:
        raise InputError("the token has expired") from error
    except (jwt.InvalidTokenError, ValidationError) as error:
        raise InputError("the token is not valid") from error
