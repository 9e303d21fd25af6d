"""`huizhen replay`: checks that recorded histories still fit this code."""

from typing import Annotated

import typer


def replay(
    targets: Annotated[
        list[str] | None,
        typer.Argument(help="Workflow ids, or histories exported as JSON. None: all open ones."),
    ] = None,
    all_open: Annotated[bool, typer.Option("--all", help="All open workflows too.")] = False,
) -> None:
    """Replay workflow histories against this code. Exits 1 on a mismatch."""
    import asyncio

    from huizhen.operations.replay import replay_all
    from huizhen.settings import load_settings

    async def report() -> int:
        total = mismatches = 0
        async for name, mismatch in replay_all(
            load_settings(), targets or [], all_open or not targets
        ):
            print(f"MISMATCH  {name}: {mismatch}" if mismatch else f"ok        {name}")
            total, mismatches = total + 1, mismatches + bool(mismatch)
        print(f"{total} replayed, {mismatches} mismatched")
        return mismatches

    if asyncio.run(report()):
        raise typer.Exit(1)
