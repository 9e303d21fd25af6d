"""The chat's terminal: what the patient types or drags in, and what they are shown."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from rich.console import Console, Group
from rich.control import Control
from rich.markdown import Markdown
from rich.panel import Panel
from rich.segment import ControlType
from rich.spinner import Spinner
from rich.text import Text

from huizhen.cli.chat.client import Choice, Event

with suppress(ImportError):
    import readline  # importing it gives `input` line editing

PROMPT = "> "
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MARKS = {"pending": "·", "paused": "?", "completed": "✓", "succeeded": "✓", "failed": "✗"}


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


def _safe_text(words: str, style: str = "") -> Text:
    return Text(_CONTROL_CHARACTERS.sub("", words), style)


class Display:
    def __init__(self) -> None:
        self.console = Console(highlight=False)
        self._work: dict[str, Event] = {}
        self._streamed = ""
        self._warned = ""

    def note(self, words: str, style: str = "dim") -> None:
        self.console.print(_safe_text(words, style))

    def erase_line(self) -> None:
        self.console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))

    def warn(self, words: str) -> None:
        """The same warning comes in the HTTP reply and as an event."""
        if words != self._warned:
            self._warned = words
            self.console.print(Panel(_safe_text(words, "bold"), border_style="red"))

    def report(self, markdown: str) -> None:
        self.console.print(Markdown(_CONTROL_CHARACTERS.sub("", markdown), hyperlinks=False))

    def choices(self, choices: list[Choice]) -> None:
        for number, choice in enumerate(choices, 1):
            self.console.print(Text(f"{number:>4}  ", "cyan") + _safe_text(choice.label))

    def show(self, event: Event) -> None:
        match event.event:
            case "expert" | "tool":
                self._work[event.id] = event
            case "text":
                self._streamed += event.text
            case "warning":
                self.warn(event.text)
            case "step":
                self.note(event.text)
            case "error":
                self.note(event.text, "yellow")
            case "answer":
                self._streamed = ""
                self.note(event.text, "")
            case "question":
                self.flush_progress()
                self.console.print()
                self.note(" · ".join([*event.asked_by, f"[{event.person or '?'}]"]))
                self.note(event.text, "bold")
            case "report":
                self.flush_progress()
            case "review":
                self.flush_progress()
                self.console.print(Panel(_safe_text(event.text), border_style="cyan"))
                self.note(event.notice, "bold")

    def progress(self) -> Group:
        """What is under way, for a live region."""
        return Group(
            *self._lines(), _safe_text(self._streamed) if self._streamed else Spinner("dots")
        )

    def flush_progress(self) -> None:
        """Moves the experts' progress from the live region into the transcript."""
        for line in self._lines():
            self.console.print(line)
        self._work.clear()

    def new_turn(self) -> None:
        self._warned = self._streamed = ""

    def _lines(self) -> list[Text]:
        def mark(event: Event) -> str:
            return f"{_MARKS.get(event.status, '…')} {event.name}"

        lines = []
        for expert in (event for event in self._work.values() if event.event == "expert"):
            tools = [mark(event) for event in self._work.values() if event.expert == expert.id]
            lines.append(_safe_text(f"  {mark(expert)}  ") + _safe_text("  ".join(tools), "dim"))
        return lines
