"""What a turn's nodes can ask of the content, the store, the model and the FHIR server.

A turn never waits. When it needs a slow call it raises `CallNeeded`, the workflow makes the call,
and the turn is tried again from its start with the reply.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Literal

from huizhen.clinic import Clinic
from huizhen.intake import interpretation, people
from huizhen.intake.reception import receive
from huizhen.intake.results import Identity, Understanding, UploadDecision
from huizhen.intake.uploads import file_fetched
from huizhen.model.prompt import Prompt
from huizhen.panel import general_answer
from huizhen.report import summary
from huizhen.report.assembly import Draft, draft_report
from huizhen.schema import Frozen
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.state.patient import Attachment
from huizhen.state.reports import Report
from huizhen.store.store import Store
from huizhen.turn.assessment import Assessment, assess

Task = Literal["understand", "answer", "summary"]


class ModelRequest(Frozen):
    """A call to the model that a turn needs."""

    task: Task
    prompt: Prompt
    subject: str
    """The message or the consultation whose budget pays for it."""
    streams: bool = False
    """The patient may see the reply as it is written."""


class RecordRequest(Frozen):
    """A record that a turn needs from the FHIR server, and the upload that it is to become."""

    patient_id: str
    upload: str
    name: str


@dataclass
class CallNeeded(Exception):
    """The end of a try at a turn that needs a slow call. `key` names its reply in the next."""

    key: str
    request: ModelRequest | RecordRequest


def new_id(session: str, turn: int) -> str:
    """For a consultation that begins in this turn. Every try at the turn gets the same one."""
    return sha256(f"{session}/{turn}".encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Services:
    """The world as one try at one turn sees it."""

    clinic: Clinic
    settings: Settings
    store: Store
    session: str
    turn: int
    now: datetime
    has_model: bool
    replies: Mapping[str, str | None]
    readings: dict[str, Understanding] = field(default_factory=dict)
    """What this try has read, to be kept as drafts for the next: reading is a turn's slow part."""

    def read(self, state: Consultation, message: Message) -> Understanding:
        key = self._key(f"{message.id} as read in {state.id}")
        if self.replies and (kept := self.store.drafts.get(self.session, key, Understanding)):
            return kept
        files = self.store.uploads.files(self.session, message.attachments)
        read = receive(self.clinic, self.settings, self.session, state, message, files)
        self.readings[key] = read
        return read

    def identify(self, state: Consultation) -> Identity:
        profiles = self.store.consultations.profiles(self.session, except_for=state.id)
        return people.identify(self.clinic, state, profiles, self.now)

    def assess(self, state: Consultation) -> Assessment:
        return assess(self.clinic, state, self.now)

    def restore(self, consultation_id: str) -> Consultation:
        state = self.store.consultations.load(self.session, consultation_id)
        if state is None:
            raise LookupError("the consultation is not in the store")
        return state

    def write_report(self, state: Consultation) -> Draft:
        return draft_report(
            self.clinic, state, self.now, self.store.ledger.total(self.session, state)
        )

    def interpret(
        self, state: Consultation, message: Message, rules: Understanding
    ) -> Understanding | None:
        """None when the model gave nothing usable."""
        prompt = interpretation.prompt_for(self.clinic, state, message, rules)
        reply = self._ask(ModelRequest(task="understand", prompt=prompt, subject=message.id))
        if reply is None:
            return None
        read = interpretation.Interpretation.model_validate_json(reply)
        return interpretation.improve(self.clinic, state, message, rules, read)

    def answer(self, state: Consultation, message: Message, read: Understanding) -> str | None:
        """None when the model gave nothing usable."""
        prompt = general_answer.prompt_for(self.clinic, state, message, read)
        # Medical text reaches the patient only after its checks, and thinking may come untagged.
        streams = not (read.medical or self.settings.model_thinking)
        reply = self._ask(
            ModelRequest(task="answer", prompt=prompt, subject=message.id, streams=streams)
        )
        return reply and general_answer.checked(self.clinic, state, read, reply)

    def summarise(self, state: Consultation, report: Report) -> Report:
        """The report with the model's summary, if it wants one and the model gives one."""
        if not (self.has_model and summary.is_wanted(self.clinic, state)):
            return report
        asked = self._key("summary") in self.replies
        if not asked and self.store.ledger.is_spent(self.session, state.id, self.clinic.policy):
            return report
        prompt = summary.prompt_for(self.clinic, state, report)
        reply = self._ask(ModelRequest(task="summary", prompt=prompt, subject=state.id))
        if reply is None:
            return report
        written = summary.Summary.model_validate_json(reply)
        return summary.with_summary(self.clinic, state, report, written)

    def fetch_record(self, state: Consultation, patient_id: str) -> UploadDecision | None:
        """None when an emergency cut it short."""
        upload = state.server_record_id
        name = self.clinic.voice(state.patient.language)("file.from_server")
        request = RecordRequest(patient_id=patient_id, upload=upload, name=name)
        problem = self._reply_to("record", request)
        if problem is None:
            return None
        if problem:
            return UploadDecision(attachments=[Attachment(id=upload, name=name, problem=problem)])
        files = self.store.uploads.files(self.session, [upload])
        return file_fetched(self.clinic, state, files, patient_id, self.now)

    def _ask(self, request: ModelRequest) -> str | None:
        return self._reply_to(request.task, request)

    def _reply_to(self, name: str, request: ModelRequest | RecordRequest) -> str | None:
        if (key := self._key(name)) not in self.replies:
            raise CallNeeded(key, request)
        return self.replies[key]

    def _key(self, name: str) -> str:
        return f"turn {self.turn}: {name}"
