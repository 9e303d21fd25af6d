"""`huizhen token`: makes a bearer token."""

from datetime import timedelta
from typing import Annotated, Literal

import typer

from huizhen.errors import InputError


def token(
    user: Annotated[str, typer.Option(help="Whose token it is. Sessions are private to a user.")],
    role: Literal["patient", "clinician", "operator"] = "patient",
    patient: Annotated[str | None, typer.Option(help="The holder's FHIR patient id.")] = None,
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long it lasts.")] = 30,
) -> None:
    """Print a bearer token."""
    from huizhen.settings import load_settings
    from huizhen.store.database import open_database
    from huizhen.tokens import USER_CHARACTERS, Caller, issue

    if not user.strip() or len(user) > USER_CHARACTERS:
        raise InputError(f"--user takes a name of 1 to {USER_CHARACTERS} characters")
    secret = open_database(load_settings()).keyring.token_secret
    print(issue(secret, Caller(sub=user, role=role, patient=patient), timedelta(days=days)))
