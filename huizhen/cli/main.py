"""The entry point. Commands import what they need when they run, so `--help` is quick."""

import sys

import typer

from huizhen.cli import evaluate, maintenance, repair
from huizhen.cli.chat import chat
from huizhen.cli.kb import kb
from huizhen.cli.replay import replay
from huizhen.cli.screen import screen
from huizhen.cli.serve import api, serve, worker
from huizhen.cli.setup import setup
from huizhen.cli.token import token
from huizhen.cli.tool import tool
from huizhen.cli.train import train
from huizhen.errors import HuizhenError

app = typer.Typer(
    help="Huizhen (会诊): medical consultations in Chinese and English.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (serve, chat, setup, token, worker, api, screen, train, tool, replay):
    app.command()(command)
app.add_typer(kb, name="kb")
for group in (repair, maintenance, evaluate):
    app.add_typer(group.commands)


def main() -> None:
    try:
        sys.exit(app(prog_name="huizhen", standalone_mode=False))
    except typer.Abort:
        sys.exit(130)
    except HuizhenError as error:
        problem = str(error)
    except typer.TyperException as error:
        problem = error.format_message()
    if problem:
        print(f"huizhen: {' '.join(problem.split())}", file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    main()
