"""The real graph, store, activities and expert workflow, with no Temporal server.

The test decides when each expert finishes, and what time it is.
"""

import asyncio
import inspect
import json
import os
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from uuid import uuid4

from sqlalchemy import event
from temporalio import workflow
from temporalio.exceptions import ActivityError, ApplicationError
from temporalio.testing import ActivityEnvironment

from activities.experts import ExpertActivities
from activities.model import ModelActivities
from activities.resources import Resources
from activities.tools import ToolActivities
from huizhen.panel.work import Assignment, Progress, Work
from huizhen.settings import Settings, load_settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message, StaffAction, Tick
from huizhen.state.waiting import next_due
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store
from huizhen.temporal.history import Launch
from huizhen.turn.briefing import case_for
from huizhen.turn.run import run_turn
from huizhen.turn.services import CallNeeded, Services
from tests.support.dialogue import Dialogue, Events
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
    def __init__(self, clinic, model=None):
        """`model` gives an expert's reply, from its id and the parts of its prompt."""
        super().__init__()
        self.model = model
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

    def send(self, text="", **fields):
        fields = {"id": self.next_id(), "after_turn": self.current.control.turn, **fields}
        self.handle(Message(at=self.now, text=text, **fields))
        return fields["id"]

    def upload(self, data, name="record.json"):
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        return self.store.uploads.add(self.name.owner, name, data)

    def wait(self, id_):
        while id_ in self.current.control.owed:
            self.handle(self.result_of(self.current.running[0]))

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
        model = _Scripted(self.model, expert.id) if self.model else None
        settings = current_settings()
        resources = Resources(settings, self.store, self.clinic, model, clock=lambda: self.now)
        groups = [kind(resources) for kind in (ExpertActivities, ModelActivities, ToolActivities)]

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
            asyncio.run(ExpertWorkflow().run(Launch(session=self.session, launch=expert.launch)))
        return self.store.drafts.get(self.session, expert.launch, Progress).result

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
        outcome, say = self._outcome(entry), self.clinic.voice
        assert self.store.consultations.save(self.session, outcome, say("en"))
        self.current = self.store.consultations.load(self.session)
        self.failures += [outcome.failure] if outcome.failure else []
        for state in [*outcome.set_aside, self.current]:
            self.archive.pop(state.id, None)
            self.archive[state.id] = state
        context = {"say": say(self.current.patient.language)}
        self.events += [json.loads(e.model_dump_json(context=context)) for e in outcome.events]

    def _outcome(self, entry):
        """Only the experts have a model, so the one call that a turn can need is for a record."""
        settings, turn = current_settings(), self.current.control.turn + 1
        services = Services(
            self.clinic, settings, self.store, self.session, turn, self.now, False, replies={}
        )
        try:
            return run_turn(self.current, entry, services)
        except CallNeeded as needed:
            wanted = needed.request
            if not self.store.uploads.files(self.session, [wanted.upload]):
                chart = json.dumps(self.charts[wanted.patient_id]).encode()
                self.store.uploads.add_to(self.session, wanted.upload, wanted.name, chart)
            return run_turn(self.current, entry, replace(services, replies={needed.key: ""}))


class _Scripted:
    """Stands where the model's client does."""

    def __init__(self, script, expert):
        self._script, self._expert = script, expert

    async def complete(self, prompt, shape, **_):
        return shape.model_validate(self._script(self._expert, prompt.parts))


def _failed(name):
    ids = {"scheduled_event_id": 0, "started_event_id": 0, "identity": "", "activity_id": ""}
    return ActivityError("it failed", activity_type=name, retry_state=None, **ids)
