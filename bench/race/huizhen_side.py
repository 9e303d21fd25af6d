"""Runs one consultation on Huizhen, over HTTP, and notes its course."""

import threading
import time
from dataclasses import dataclass, field, replace

from bench.race.cases import Case
from bench.race.clock import Exchange, Turn
from bench.race.patient import Answer, Patient
from bench.race.prose import realistic_reply
from bench.race.server import RaceServer, exchange
from bench.service import Listener
from huizhen.clinic import Clinic
from huizhen.state.consultation import Consultation
from huizhen.state.requests import Request
from huizhen.turn.briefing import upstream
from tests.support.dialogue import eventually
from tests.support.model_server import Call

REPLIES = ("question", "report", "answer", "warning")
REPORT_GRACE = 0.3
"""Seconds that a summary is held, to learn whether the report waits for it."""


@dataclass
class Message:
    id: str
    answer: Answer
    to: Request | None


@dataclass
class Course:
    """How a consultation went. The baseline is then taken through the same one."""

    case: Case
    messages: list[Message] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    state: Consultation = field(default_factory=Consultation)


class Visit:
    def __init__(self, clinic: Clinic, server: RaceServer, client: Listener, case: Case):
        self._clinic, self._server, self._client = clinic, server, client
        self._course = Course(case)
        self._answer = Answer(case.opening)
        self._replied = threading.Event()
        self._held = self._left_over = 0.0
        self._unfinished: list[Exchange] = []

    def run(self, *, typing: bool) -> Course:
        course, case = self._course, self._course.case
        patient = Patient(self._clinic, case.opening, case.history, typing=typing)
        self._server.author = self._write
        self._take_turn(None)
        while course.state.awaits_answer and course.turns[-1].ends_in != "warning":
            request = course.state.open_request
            self._answer = patient.answer(request)
            self._take_turn(request)
        return course

    def _take_turn(self, request: Request | None) -> None:
        client, course, answer = self._client, self._course, self._answer
        file, seen, self._held = course.case.file, len(client.events), 0.0
        self._replied.clear()

        def replies() -> list[dict]:
            return [event for event in client.events[seen:] if event["event"] in REPLIES]

        def ended() -> bool:
            kinds = client.events.kinds[seen:]
            return "done" in kinds or "report" in kinds or "question" in kinds

        start = time.perf_counter()
        files = [client.upload(file.read_bytes(), file.name)] if file and not request else []
        fields = {"option": answer.option} if answer.option else {"text": answer.words}
        id_ = client.send(**fields, attachments=files)
        client.read_until(ended)
        elapsed = time.perf_counter() - start - self._held
        self._replied.set()
        client.wait(id_)

        # The patient answers at once, so time that experts still need is the next turn's wait.
        elapsed, start = elapsed + self._left_over, time.perf_counter()
        eventually(lambda: not self._read_state().running)
        self._left_over = time.perf_counter() - start if self._server.takes_its_time else 0.0
        course.messages.append(Message(id_, answer, request))
        course.turns.append(self._turn(replies()[-1], elapsed))

    def _read_state(self) -> Consultation:
        state = self._client.state()
        self._course.state = Consultation(**{key: state[key] for key in Consultation.model_fields})
        return self._course.state

    def _turn(self, reply: dict, elapsed: float) -> Turn:
        """Experts that work on behind a colleague's question are charged to the next turn."""
        state, made = self._course.state, self._server.collect()
        waits = {expert.id: upstream(state, expert) for expert in state.experts}
        reading = [call for call in made if call.task == "understand"]
        calls = [*reading, *self._unfinished, *(call for call in made if call not in reading)]
        ends_in, self._unfinished = reply["event"], []
        if ends_in == "question" and (askers := state.open_request.requesters):
            ends_in = "expert's question"
            # One that has not started yet asks at once, without waiting for the others.
            started = [name for name in askers if state.expert(name).launch]
            needed = {None, *started, *(name for asker in started for name in waits[asker])}
            self._unfinished = [call for call in calls if call.expert not in needed]
            calls = [call for call in calls if call.expert in needed]
        return Turn(bool(self._answer.option), ends_in, elapsed, calls, waits)

    def _write(self, call: Call) -> Exchange:
        reply = realistic_reply(call, self._course.case.language, self._answer.means)
        made = exchange(call, call.task, None, reply)
        if call.task == "expert":
            experts = self._clinic.roster.experts.items()
            prompt = "\n".join(made.messages)
            (name,) = (name for name, expert in experts if expert.prompt.strip() in prompt)
            return replace(made, expert=name)
        if call.task == "summary":
            start = time.perf_counter()
            if self._replied.wait(REPORT_GRACE):
                return replace(made, awaited=False)
            self._held += time.perf_counter() - start
        return made
