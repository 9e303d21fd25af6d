"""`huizhen doctor`: what is wrong with this set-up, and how to mend it."""

import typer


def doctor() -> None:
    """Check every part of this set-up. Exits 1 if any fails."""
    from huizhen.cli.care.checkup import examine

    failures = 0
    for part, verdict, text in examine():
        failures += verdict == "FAIL"
        print(f"{verdict:<5} {part:<9} {' '.join(text.split())}", flush=True)
    print(f"\n{failures} to mend." if failures else "\nNothing failed.")
    raise typer.Exit(1 if failures else 0)
