"""`huizhen token`: makes a bearer token or a sign-in link, and revokes them."""

import sys
from datetime import timedelta
from typing import Annotated, Literal

import typer

from huizhen.cli.listening import browser_url
from huizhen.errors import InputError


def token(
    revoked: Annotated[
        str | None, typer.Argument(metavar="[TOKEN]", help="With --revoke: a token or a link.")
    ] = None,
    user: Annotated[
        str | None, typer.Option(help="Whose it is. Sessions are private to a user.")
    ] = None,
    role: Literal["patient", "clinician", "operator"] = "patient",
    patient: Annotated[str | None, typer.Option(help="The holder's FHIR patient id.")] = None,
    days: Annotated[int, typer.Option(min=1, max=3650, help="How long a token lasts.")] = 30,
    link: Annotated[
        bool, typer.Option("--link", help="Print a one-time sign-in link instead.")
    ] = False,
    revoke: Annotated[
        bool,
        typer.Option("--revoke", help="Revoke TOKEN, or all of --user's tokens and sign-ins."),
    ] = False,
) -> None:
    """Print a bearer token or a sign-in link, or revoke them."""
    from huizhen.access import LOCAL_USER, OIDC_PREFIX, USER_CHARACTERS, Caller, issue, sign_in_link
    from huizhen.settings import load_settings
    from huizhen.store.database import open_database
    from huizhen.store.sessions import CLINICIAN_PREFIX

    if (user is not None and not (user.strip() and user.isprintable())) or len(
        user or ""
    ) > USER_CHARACTERS:
        raise InputError(f"--user takes a name of 1 to {USER_CHARACTERS} printable characters")
    if revoke:
        return _revoke(revoked, user)
    if revoked:
        raise InputError("TOKEN goes with --revoke. Name a user with --user")
    if not (user or (link and role == "patient")):
        raise InputError("say whose token it is, with --user")
    if user and user.startswith(OIDC_PREFIX):
        raise InputError(f"names that begin with {OIDC_PREFIX!r} sign in at the site's provider")
    if user and user.startswith(CLINICIAN_PREFIX):
        raise InputError(f"no name may begin with {CLINICIAN_PREFIX!r}: use --role clinician")
    settings, caller = load_settings(), Caller(sub=user or LOCAL_USER, role=role, patient=patient)
    secret = open_database(settings).keyring.token_secret
    if link:
        return print(sign_in_link(secret, caller, browser_url(settings)))
    return print(issue(secret, caller, timedelta(days=days)))


def _revoke(given: str | None, user: str | None) -> None:
    from huizhen.access import verify
    from huizhen.settings import load_settings
    from huizhen.store.database import installed, open_database
    from huizhen.store.revocations import Revocations

    if bool(given) == bool(user):
        raise InputError("--revoke takes either a token or --user")
    database = open_database(installed(load_settings()))
    if user:
        Revocations(database).revoke_user(user)
        print(f"Revoked every token, link and sign-in of {user}.", file=sys.stderr)
    elif given:
        _, is_link, secret = given.strip().rpartition("#link=")
        grant = verify(database.keyring.token_secret, secret, "link" if is_link else "token")
        Revocations(database).revoke(grant)
        print(f"Revoked it. It was {grant.user}'s.", file=sys.stderr)
