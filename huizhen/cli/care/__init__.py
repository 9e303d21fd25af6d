"""Commands that look after an installation."""

import typer

from huizhen.cli.care.backup import backup, restore
from huizhen.cli.care.doctor import doctor
from huizhen.cli.care.key import key

commands = typer.Typer()
for command in (doctor, backup, restore):
    commands.command()(command)
commands.add_typer(key, name="key")
