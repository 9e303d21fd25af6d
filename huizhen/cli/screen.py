"""`huizhen screen`: rates first messages, with no Temporal and no model."""

from pathlib import Path
from typing import Annotated

import typer

from huizhen.errors import InputError
from huizhen.temporal.loading import loading


def screen(
    file: Annotated[Path, typer.Argument(help="JSON Lines of {id, text}.")],
) -> None:
    """Rate first messages with no model, and print JSON Lines."""
    from huizhen.clinic import Clinic
    from huizhen.documents.lines import read_json_lines
    from huizhen.intake.screening import Row, screen_row
    from huizhen.settings import load_settings

    rows = list(read_json_lines(file, Row))
    if not rows:
        raise InputError(f"{file} holds no messages")

    with loading():
        clinic = Clinic.load(load_settings())
    for row in rows:
        typer.echo(screen_row(clinic, row).model_dump_json().encode())
