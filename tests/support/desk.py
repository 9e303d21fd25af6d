"""The real graph, store, activities and expert workflow, with no Temporal server.

The test decides when each expert finishes, and what time it is.
"""

import asyncio
import inspect
import json
import os
from contextlib import suppress
from copy import copy
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch
from uuid import uuid4

from sqlalchemy import event
from temporalio import workflow
from temporalio.exceptions import ActivityError, ApplicationError
from temporalio.testing import ActivityEnvironment

from activities.experts import ExpertActivities, ExpertModelActivities
from activities.lead import LeadActivities
from activities.resources import Resources
from activities.tools import ToolActivities
from huizhen.checks.screen import Verdicts
from huizhen.intake.alarms import screen_text
from huizhen.model.errors import ModelError
from huizhen.panel.work import Assignment, Progress, Work
from huizhen.settings import Settings, load_settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message, StaffAction, Tick
from huizhen.state.waiting import next_due
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store
from huizhen.temporal.history import Call, Launch, ModelAccess
from huizhen.turn.briefing import case_for
from huizhen.turn.calls import CallNeeded, RecordRequest
from huizhen.turn.preview import take
from huizhen.turn.services import new_id
from tests.support.dialogue import Dialogue, Events
from tests.support.judges import usual_verdicts
from workflows.consultation import make_call
from workflows.expert import ExpertWorkflow

_FOLDER = TemporaryDirectory()


@cache
def shared_store():
    """One for all desks, each of which is a user of its own. It need not outlast a power cut."""
    store = Store(Settings(data=Path(_FOLDER.name)))
    engine = store.database.engine
    event.listen(engine, "connect", lambda raw, _: raw.execute("PRAGMA synchronous = OFF"))
    engine.dispose()
    return store


def current_settings():
    """Loading them takes longer than a turn, so it is done once for each environment."""
    return _settings(tuple(item for item in os.environ.items() if item[0].startswith("HUIZHEN_")))


@cache
def _settings(_environment):
    return load_settings()


def under(clinic, policy):
    """The same content with other settings, which saves loading it again."""
    other = copy(clinic)
    other.policy = policy
    return other


class Desk(Dialogue):
    def __init__(self, clinic, model=None, lead=None, judge=usual_verdicts):
        """`model` gives an expert's reply, from its id and the parts of its prompt.

        `lead` and `judge` give theirs from the parts alone. With no `lead`, rules take the turns.
        """
        super().__init__()
        self.model, self.lead, self.judge = model, lead, judge
        self.experience = []
        self.charts = {}
        """The records on the FHIR server, by patient."""
        self.clinic = clinic
        self.now = datetime(2027, 1, 4, 9, tzinfo=UTC)
        self.store = copy(shared_store())
        self.store.ledger = copy(self.store.ledger)
        self.store.ledger.retries = lambda *_: self.experience
        self.session = None
        self.name = SessionName(uuid4().hex, "desk")
        self.current = Consultation(id=uuid4().hex[:16])
        self.archive = {}
        self.failures = []
        self.confirms = True
        """Whether `say` agrees by itself to what the rules have understood."""
        self._stored = 0

    def say(self, text="", **fields):
        events = super().say(text, **fields)
        if not (self.confirms and any(e["kind"] == "understood" for e in events.of("question"))):
            return events
        before = Events(event for event in events if event["event"] not in ("question", "done"))
        repeated = {event["text"] for event in before.of("warning")}
        return Events([*before, *(e for e in self.answer() if e.get("text") not in repeated)])

    def send(self, text="", **fields):
        fields = {"id": self.next_id(), "after_turn": self.current.control.turn, **fields}
        aside = bool(fields.get("options")) or self.current.lead.has_read
        rated = self.lead and screen_text(self.clinic, text, model_reads=True, aside=aside).triage
        if rated and rated.warning:
            fields |= {"screened": rated, "alarm": True}
        self.handle(Message(at=self.now, text=text, **fields))
        return fields["id"]

    def upload(self, data, name="record.json"):
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        return self.store.uploads.add(self.name.owner, name, data)

    def wait(self, id_):
        while id_ in self.current.control.owed:
            due = self.current.lead.due_at
            self.handle(Tick(at=due) if due else self.result_of(self.current.running[0]))

    def let_pass(self, **length):
        """Moves the clock on, firing each timer at its time. Returns what they said."""
        start, end = len(self.events), self.now + timedelta(**length)
        while (due := next_due(self.current)) and due <= end:
            self.now = max(self.now, due)
            self.handle(Tick(at=due))
            assert next_due(self.current) != due, "a timer would fire for ever"
        self.now = end
        return Events(self.events[start:])

    def state(self):
        return self.current.model_dump(mode="json")

    def work_of(self, expert, **changes):
        """`changes` are made to its case."""
        assignment = Assignment(
            consultation=self.current.id,
            launch=expert.launch,
            expert=expert.id,
            cause=None,
            case=case_for(self.current, expert).changed(**changes),
            steps=expert.steps,
        )
        return Work(self.clinic, assignment)

    def result_of(self, expert):
        """Runs the expert's workflow, calling each activity where Temporal would schedule it."""
        model = _Scripted(self, expert.id) if self.model else None
        self._run(model, ExpertWorkflow().run, Launch(session=self.session, launch=expert.launch))
        return self.store.drafts.get(self.session, expert.launch, Progress).result

    def _resources(self, model):
        connection = SimpleNamespace(settings=current_settings(), client=model)
        return Resources(connection, self.store, self.clinic, clock=lambda: self.now)

    def _run(self, model, workflow_code, *arguments):
        kinds = (ExpertActivities, ExpertModelActivities, LeadActivities, ToolActivities)
        groups = [kind(self._resources(model)) for kind in kinds]

        async def execute(method, argument, **_):
            (bound,) = (getattr(g, method.__name__) for g in groups if hasattr(g, method.__name__))
            try:
                result = ActivityEnvironment().run(bound, argument)
                return await result if inspect.isawaitable(result) else result
            except ApplicationError as error:
                if isinstance(groups[0], type(bound.__self__)):
                    raise
                raise _failed(method.__name__) from error

        with patch.multiple(
            workflow, execute_activity_method=execute, execute_local_activity_method=execute
        ):
            return asyncio.run(workflow_code(*arguments))

    def act(self, action="approve", **fields):
        """As a clinician, on the current version unless another is named."""
        start = len(self.events)
        state = self.archive[fields.setdefault("consultation", self.current.id)]
        fields = {"by": "dr", "at": self.now, "version": state.review.version, **fields}
        self.handle(StaffAction(action=action, **fields))
        return Events(self.events[start:])

    def section(self, name):
        sections = [section for section in self.current.report.sections if section.id == name]
        return "\n".join(claim.text for section in sections for claim in section.claims)

    def handle(self, entry):
        if isinstance(entry, Message):
            self.session = self.store.sessions.accept(self.name, entry).session
            if self.lead and not self.current.control.turn:
                self.current = Consultation(id=new_id(self.session, 0))
        outcome, say = self._outcome(entry), self.clinic.voice
        self.events += self._previews()
        assert self.store.consultations.save(self.session, outcome, say("en"))
        self._stored += len(outcome.events)
        self.current = self.store.consultations.load(self.session)
        self.failures += [outcome.failure] if outcome.failure else []
        for state in [*outcome.set_aside, self.current]:
            self.archive.pop(state.id, None)
            self.archive[state.id] = state
        context = {"say": say(self.current.patient.language)}
        self.events += [json.loads(e.model_dump_json(context=context)) for e in outcome.events]

    def _previews(self):
        """What the lead's turn has shown before it is saved."""
        stored = self.store.events.after(self.session, self._stored) if self.lead else []
        self._stored += len(stored)
        return [{"event": one.kind, **json.loads(one.data)} for one in stored]

    def _outcome(self, entry):
        resources, replies = self._resources(self.lead and _Scripted(self, "lead")), {}
        while True:
            try:
                return take(
                    self.current,
                    entry,
                    resources.services(self.session, self.current, entry, replies),
                )
            except CallNeeded as needed:
                replies = {**replies, needed.key: self._make(resources.model, needed)}

    def _make(self, model, needed):
        wanted = needed.request
        if isinstance(wanted, RecordRequest):
            if not self.store.uploads.files(self.session, [wanted.upload]):
                chart = json.dumps(self.charts[wanted.patient_id]).encode()
                self.store.uploads.add_to(self.session, wanted.upload, wanted.name, chart)
            return ""
        tools = [call.id for call in wanted.calls] if isinstance(wanted, Progress) else []
        access = None if tools else ModelAccess(task_queue="desk", timeout=1)
        with suppress(ActivityError):
            call = Call(session=self.session, key=needed.key, model=access, tools=tools)
            return self._run(model, make_call, call)
        return None


class _Scripted:
    """Stands where the model's client does. A script that gives None is a model that fails."""

    def __init__(self, desk, expert):
        self._desk, self._expert = desk, expert

    async def complete(self, prompt, shape, **_):
        parts = _filled(prompt)
        reply = (
            self._desk.judge(parts)
            if shape is Verdicts
            else self._desk.model(self._expert, prompt.parts)
        )
        if reply is None:
            raise ModelError("failed", retryable=False)
        return shape.model_validate(reply)

    async def stream(self, prompt, on_text, meter, **_):
        text = self._desk.lead(_filled(prompt))
        if text is None:
            raise ModelError("failed", retryable=False)
        for end in range(0, len(text), 7):
            await on_text(text[:end])
            await asyncio.sleep(0)
        return text


def _filled(prompt):
    return {name: list(lines) for name, lines in prompt.parts.items() if lines}


def _failed(name):
    ids = {"scheduled_event_id": 0, "started_event_id": 0, "identity": "", "activity_id": ""}
    return ActivityError("it failed", activity_type=name, retry_state=None, **ids)
