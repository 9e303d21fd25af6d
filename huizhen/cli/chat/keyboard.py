"""Reads what the patient types, or drags into the terminal."""

import re
import sys
from contextlib import suppress
from pathlib import Path

with suppress(ImportError):
    import readline  # importing it gives `input` line editing

PROMPT = "> "


def read_line() -> str:
    print()
    return input(PROMPT).encode(errors="replace").decode().strip()


def prompt_again() -> None:
    """After something was shown in the middle of a line, with what had been typed so far."""
    typed = readline.get_line_buffer() if "readline" in sys.modules else ""
    print(PROMPT, "" if typed.endswith("\n") else typed, sep="", end="", flush=True)


def typed_path(typed: str) -> Path:
    """A terminal quotes or escapes the name of a file that is dragged into it."""
    path = Path(re.sub(r"\\(\W)", r"\1", typed.strip().strip("'\"")))
    return path.expanduser() if path.parts[:1] == ("~",) else path


def names_a_file(line: str) -> bool:
    path = typed_path(line)
    with suppress(OSError):
        return path.is_absolute() and path.is_file()
    return False
