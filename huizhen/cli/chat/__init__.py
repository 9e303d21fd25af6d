"""`huizhen chat`: a consultation in the terminal, through the public API."""

from pathlib import Path
from typing import Annotated

import typer


def chat(
    session: Annotated[str, typer.Option(help="Picks up where this session left off.")] = "chat",
    user: Annotated[str, typer.Option(help="Whose session it is.")] = "local",
    attach: Annotated[
        list[Path] | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="A record, lab report or photo to send with the first message.",
        ),
    ] = None,
) -> None:
    """Have a consultation in the terminal. Starts Huizhen if it is not running."""
    from huizhen.cli.chat.conversation import Conversation
    from huizhen.cli.chat.launch import connected
    from huizhen.settings import load_settings

    settings = load_settings()
    with connected(settings, user, session) as client:
        Conversation(client, settings).run(attach or [])
