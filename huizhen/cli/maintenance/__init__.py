"""Commands that maintain an installation: `doctor`, `backup`, `restore` and `key`."""

from pathlib import Path
from typing import Annotated

import typer

from huizhen.cli.maintenance.key import key

commands = typer.Typer()
commands.add_typer(key, name="key")


@commands.command()
def doctor() -> None:
    """Check every part of this set-up. Exits 1 if any fails."""
    from huizhen.cli.maintenance.checks import run_checks

    failures = 0
    for part, verdict, text in run_checks():
        failures += verdict == "FAIL"
        print(f"{verdict:<5} {part:<9} {' '.join(text.split())}", flush=True)
    print(f"\n{failures} to mend." if failures else "\nNothing failed.")
    raise typer.Exit(1 if failures else 0)


@commands.command()
def backup(file: Annotated[Path, typer.Argument(help="The zip file to write.")]) -> None:
    """Copy the databases, the key and the settings to one file. Huizhen may be running."""
    from huizhen.settings import load_settings
    from huizhen.store.backup import back_up

    back_up(load_settings(), file)
    print(f"Backed up to {file}. It holds the key, so whoever has it can read everything.")


@commands.command()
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
