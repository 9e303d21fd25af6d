"""Runs the chat's loop: it reads a line, sends it, and shows events until the turn is done."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import get_args

from rich.live import Live

from huizhen.cli.chat.client import Choice, Event, SessionClient
from huizhen.cli.chat.terminal import Display, names_a_file, prompt_again, read_line, typed_path
from huizhen.content.loader import Content
from huizhen.errors import HuizhenError, InputError
from huizhen.language import Language
from huizhen.settings import Settings
from huizhen.text.folding import normalize
from huizhen.wording import Voice, load_wording

FORMATS = {".md": "markdown", ".html": "html", ".json": "fhir", ".ics": "ics"}


class Conversation:
    def __init__(self, client: SessionClient, settings: Settings) -> None:
        self._client = client
        self._settings = settings
        self._wording = load_wording(Content(settings.content))
        self._display = Display()
        self._state = client.state()
        self._seen = 0
        self._question: Event | None = None
        self._offers: Event | None = None
        self._attachments: list[str] = []
        self._screen_lock = threading.Lock()

    def run(self, files: list[Path]) -> None:
        self._greet()
        self._resume()
        for file in files:
            self._attach(file)
        threading.Thread(target=self._listen, daemon=True).start()
        with suppress(EOFError, KeyboardInterrupt):
            while (line := read_line()) not in ("/quit", "/exit"):
                with self._screen_lock:
                    try:
                        self._handle_line(line)
                    except InputError as error:
                        self._display.note(str(error), "yellow")
        self._screen_lock.acquire(timeout=1)
        self._say("chat.goodbye")

    def _listen(self) -> None:
        """Shows what comes unasked: a signed report, a clinician's question, a reminder."""
        with suppress(HuizhenError):
            for event in self._client.events(self._seen):
                with self._screen_lock:
                    if event.number > self._seen:
                        self._show_unprompted(event)

    def _show_unprompted(self, event: Event) -> None:
        self._track(event)
        self._display.erase_line()
        self._show(event)
        if event.event in ("question", "options", "report"):
            self._offer_choices()
        prompt_again()

    @property
    def _choices(self) -> list[Choice]:
        return [c for event in (self._question, self._offers) if event for c in event.options]

    def _handle_line(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        number = normalize(line)
        if command == "/attach" and rest:
            self._attach(typed_path(rest))
        elif names_a_file(line):
            self._attach(typed_path(line))
        elif command == "/report":
            self._display.report(self._client.report())
        elif command == "/save":
            self._save(typed_path(rest))
        elif command.startswith("/"):
            self._say("chat.help")
        elif number.isdecimal() and 1 <= int(number[:9]) <= len(self._choices):
            choice = self._choices[int(number) - 1]
            self._display.note(f"  → {choice.label}")
            self._send(option=choice.id)
        elif line or self._attachments:
            self._send(text=line)

    def _attach(self, file: Path) -> None:
        self._attachments.append(self._client.upload(file))
        self._say("chat.attached", name=file.name)

    def _save(self, file: Path) -> None:
        if file.suffix not in FORMATS:
            raise InputError(f"give a file name that ends in one of {', '.join(FORMATS)}")
        content = self._client.report(FORMATS[file.suffix])
        try:
            with file.open("xb") as saved:
                saved.write(content.encode())
        except OSError as error:
            raise InputError(f"cannot write {file}: {error.strerror}") from error
        self._say("chat.saved", name=file)

    def _send(self, text: str = "", option: str | None = None) -> None:
        self._display.new_turn()
        sent = self._client.send(text, option, self._attachments, self._display.warn)
        self._attachments = []
        self._await({sent})

    def _resume(self) -> None:
        """Shows the last reply again, and waits for any that is still to come."""
        state = self._state
        if not state.last_event:
            return
        self._say("chat.resumed")
        latest: list[Event] = []
        owed = set(state.control.owed)
        for event in self._client.events(0):
            self._track(event)
            if event.event in ("question", "report", "review", "answer", "warning"):
                latest = [e for e in latest if e.turn == event.turn] + [event]
            owed -= {event.turn} if event.event == "done" else set()
            if event.number >= state.last_event:
                break
        if owed:
            self._await(owed)
            return
        if self._question and state.control.resume_node and self._question not in latest:
            latest.append(self._question)
        for event in latest:
            self._show(event)
        self._offer_choices()

    def _await(self, owed: set[str]) -> None:
        display = self._display
        with Live(console=display.console, transient=True, refresh_per_second=12) as live:
            live.update(display.progress())
            for event in self._client.events(self._seen):
                self._track(event)
                self._show(event)
                live.update(display.progress())
                owed -= {event.turn} if event.event == "done" else set()
                if not owed:
                    break
            live.update("")
        display.flush_progress()
        self._offer_choices()

    def _offer_choices(self) -> None:
        self._state = self._client.state()
        if self._state.control.resume_node is None:
            self._question = None
        self._display.choices(self._choices)
        if self._question and self._question.kind == "number":
            self._say("chat.number")

    def _track(self, event: Event) -> None:
        self._seen = event.number
        if event.event == "question":
            self._question = event
            if self._offers and self._offers.turn != event.turn:
                self._offers = None
        elif event.event == "options":
            self._offers = event

    def _show(self, event: Event) -> None:
        self._display.show(event)
        if event.event == "report":
            self._display.report(self._client.report())

    def _greet(self) -> None:
        self._display.note("Huizhen 会诊", "bold")
        url = self._settings.model_url
        self._say("chat.welcome")
        self._say("chat.help")
        if url:
            self._say("chat.model", model=self._settings.model, host=url.host)
        else:
            self._say("chat.no_model")

    def _say(self, key: str, **fields: object) -> None:
        """In both languages, until the patient has used one."""
        used = self._state.patient.language
        for language in [used] if used else get_args(Language):
            self._display.note(Voice(self._wording, language)(key, **fields))
