"""`huizhen key`: changes the key that encrypts everything."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from huizhen.errors import SetupError

if TYPE_CHECKING:
    from huizhen.store.store import Store

key = typer.Typer(help="Change the key that encrypts everything.", no_args_is_help=True)

IN_FLIGHT = timedelta(minutes=1)
"""A run may start with a payload that was sealed just before, and is listed a little later."""


@key.command()
def rotate(
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="End every token too, as after a leak.")
    ] = False,
) -> None:
    """Make a new key, and encrypt the database with it. Huizhen may be running."""
    from huizhen.store import rotation

    database = _store().database
    rotation.rotate(database, keep_tokens=not sign_out)
    print(f"The key is now {database.keyring.current_id}. Back up the key file again.", flush=True)
    print(f"{rotation.reseal(database):,} stored values were encrypted with it.")
    if sign_out:
        print("Every token, link and sign-in has ended.")
    else:
        print("Tokens stay valid. If the key file has leaked, run this again with --sign-out.")
    print("The old key stays for Temporal's histories, until `huizhen key retire` drops it.")


@key.command()
def retire() -> None:
    """Drop the old keys, if no history in Temporal needs them."""
    import asyncio

    from huizhen.store import rotation

    store = _store()
    if not (old := sorted(store.keyring.ids - {store.keyring.current_id})):
        print("There is no old key.")
        return
    settled = rotation.last_rotated(store.database) + IN_FLIGHT
    if needing := asyncio.run(_histories_begun_before(store, settled)):
        raise SetupError(
            f"the old keys are kept, since Temporal holds {needing} histories that may need them. "
            "It deletes each some days after its run has closed: try again then"
        )
    if datetime.now(UTC) < settled + IN_FLIGHT:
        raise SetupError("the key has only just been rotated: try again in two minutes")
    rotation.retire(store.database)
    print(f"Dropped {', '.join(old)}. An older copy of the database still needs its own key file.")


def _store() -> "Store":
    from huizhen.settings import load_settings
    from huizhen.store.database import installed
    from huizhen.store.store import Store

    return Store(installed(load_settings()))


async def _histories_begun_before(store: "Store", moment: datetime) -> int:
    from temporalio.service import RPCError

    from huizhen.temporal.client import connect

    client = await connect(store.database.settings, store.keyring)
    query = f"TaskQueue = '{store.installation.task_queue}' AND StartTime < '{moment.isoformat()}'"
    try:
        return (await client.count_workflows(query)).count
    except RPCError as error:
        raise SetupError(f"Temporal cannot say which histories it holds: {error}") from error
