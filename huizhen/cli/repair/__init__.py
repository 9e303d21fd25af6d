"""Commands that explain and repair consultations. Each imports its work when it runs."""

from typing import Annotated, Literal

import typer

commands = typer.Typer()

SESSION = typer.Argument(help="A workflow id or a consultation id, as `huizhen list` shows them.")
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, as the API gives it.")]
InLanguage = Annotated[Literal["en", "zh"], typer.Option("--language", help="Of the explanations.")]


@commands.command("list")
def list_consultations(
    stuck: Annotated[bool, typer.Option("--stuck", help="Only those that are stuck.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=100_000, help="The most to show.")] = 100,
    as_json: AsJson = False,
    language: InLanguage = "en",
) -> None:
    """List consultations and what each waits for, the stuck ones first."""
    from huizhen.cli.repair import status

    status.list_consultations(language, only_stuck=stuck, limit=limit, as_json=as_json)


@commands.command()
def explain(
    session: Annotated[str, SESSION], as_json: AsJson = False, language: InLanguage = "en"
) -> None:
    """Say why a consultation waits, with its experts and routing decisions."""
    from huizhen.cli.repair import status

    status.explain(session, language, as_json=as_json)


@commands.command()
def retry(
    session: Annotated[str | None, SESSION] = None,
    expert: Annotated[str | None, typer.Argument(help="Only this expert.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="All that need it.")] = False,
    hours: Annotated[
        int, typer.Option(min=0, max=8760, help="With --all: how far back to redo fallbacks.")
    ] = 24,
) -> None:
    """Start again what is stuck, and rerun experts that fell back after a fault."""
    if everything == bool(session):
        raise typer.BadParameter("name one consultation, or give --all")
    from huizhen.cli.repair import actions

    if session:
        actions.repair_one(session, "retry", expert)
    else:
        actions.retry_all(hours)


@commands.command()
def skip(
    session: Annotated[str, SESSION],
    expert: Annotated[str, typer.Argument(help="As `huizhen explain` names it.")],
) -> None:
    """Go on without one expert. A safety expert is never skipped."""
    from huizhen.cli.repair import actions

    actions.repair_one(session, "skip", expert)


@commands.command()
def cancel(session: Annotated[str, SESSION]) -> None:
    """Set a consultation aside. The patient is told, with the urgency so far."""
    from huizhen.cli.repair import actions

    actions.repair_one(session, "cancel")
