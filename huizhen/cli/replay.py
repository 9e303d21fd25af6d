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
        everything = all_open or not targets
        async for name, result, detail in replay_all(load_settings(), targets or [], everything):
            label = "MISMATCH" if result == "mismatch" else result
            print(f"{label:<10}{name}" + f": {detail}" * bool(detail))
            total, mismatches = total + 1, mismatches + (result == "mismatch")
        print(f"{total} replayed, {mismatches} mismatched")
        return mismatches

    if asyncio.run(report()):
        raise typer.Exit(1)
