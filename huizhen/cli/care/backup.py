"""`huizhen backup` and `huizhen restore`, for the embedded set-up."""

from pathlib import Path
from typing import Annotated

import typer


def backup(file: Annotated[Path, typer.Argument(help="The zip file to write.")]) -> None:
    """Copy the databases, the key and the settings to one file. Huizhen may be running."""
    from huizhen.settings import load_settings
    from huizhen.store.backup import back_up

    back_up(load_settings(), file)
    print(f"Backed up to {file}. It holds the key, so whoever has it can read everything.")


def restore(
    file: Annotated[Path, typer.Argument(help="Made by `huizhen backup`.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Move aside the data that is there.")
    ] = False,
) -> None:
    """Fill the data folder from a backup. Huizhen must be stopped."""
    from huizhen.settings import load_settings
    from huizhen.store.backup import restore

    settings = load_settings()
    if aside := restore(settings, file, replace=replace):
        print(f"The data that was there is now in {aside}.")
    print(f"Restored to {settings.data}. `huizhen serve` goes on from there.")
