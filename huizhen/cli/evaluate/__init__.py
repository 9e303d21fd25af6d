"""`huizhen eval`: scores a model on vignettes."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from huizhen.temporal.loading import loading

commands = typer.Typer()


@commands.command("eval")
def evaluate(
    file: Annotated[
        Path | None,
        typer.Argument(help="JSON Lines of cases. Default: Huizhen's own, model-written."),
    ] = None,
    out: Annotated[
        Path, typer.Option(help="The folder for the scorecard and the progress.")
    ] = Path("huizhen-eval"),
    whole_vignette: Annotated[
        bool, typer.Option("--whole-vignette", help="Open with all of it, not one complaint.")
    ] = False,
    concurrency: Annotated[
        int | None,
        typer.Option(min=1, max=32, help="Consultations at once. Default: up to 4."),
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Run finished cases again.")] = False,
    language: Annotated[Literal["en", "zh"], typer.Option(help="Of the scorecard.")] = "en",
) -> None:
    """Score rules alone, one expert and the full panel on whole consultations."""
    from huizhen.evaluation.cases import SHIPPED, read_cases

    cases = read_cases(file or SHIPPED)
    with loading():
        from huizhen.cli.evaluate.command import Options, score

    score(cases, Options(file or SHIPPED, out, whole_vignette, concurrency, fresh, language))
