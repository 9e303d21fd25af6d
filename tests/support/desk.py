"""The real graph and rules with no Temporal: the test decides when each expert finishes."""

import asyncio
import itertools
import json
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from huizhen.clinical.findings import Findings
from huizhen.documents.files import File
from huizhen.errors import HuizhenError
from huizhen.intake import changes, corrections, people, status
from huizhen.intake.reception import receive
from huizhen.intake.results import ModelAccess
from huizhen.panel import moves
from huizhen.panel.forms import FORMS
from huizhen.panel.model_move import judge, prompt_for
from huizhen.panel.work import Assignment, Work
from huizhen.report.drafting import draft_report
from huizhen.settings import load_settings
from huizhen.state.consultation import Consultation, profile
from huizhen.state.experts import Step, ToolCall
from huizhen.state.inbox import ExpertResult, Message, StaffAction, Tick
from huizhen.state.reports import Usage
from huizhen.state.timers import next_due
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS
from huizhen.turn import assessment
from huizhen.turn.run import run_turn
from tests.support.dialogue import Dialogue, Events

ACCESS = ModelAccess(task_queue="", timeout=1)


def under(clinic, policy):
    """The same content with other settings, which saves loading it again."""
    other = copy(clinic)
    other.policy = policy
    return other


class Desk(Dialogue):
    """Is its own `Services`."""

    def __init__(self, clinic, model=None):
        """`model` gives an expert's reply, from its id and the parts of its prompt."""
        super().__init__()
        self.model = model
        self.experience = []
        self.clinic = clinic
        self.now = datetime(2027, 1, 4, 9, tzinfo=UTC)
        self._ids = itertools.count(1)
        self.current = Consultation(id=self.new_id())
        self.archive = {}
        self.failures = []
        self.files = {}

    def send(self, text="", **fields):
        fields = {"id": self.next_id(), "after_turn": self.current.control.turn, **fields}
        self.handle(Message(at=self.now, text=text, **fields))
        return fields["id"]

    def upload(self, data, name="record.json"):
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        file = File(uuid4().hex, name, lambda: data)
        self.files[file.id] = file
        return file.id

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

    def work_of(self, expert):
        assignment = Assignment(
            session="",
            consultation=self.current.id,
            launch=expert.launch,
            expert=expert.id,
            cause=None,
            case=expert.input,
            steps=expert.steps,
        )
        return Work(self.clinic, assignment)

    def result_of(self, expert):
        """Runs an expert as its workflow does."""
        work = self.work_of(expert)
        while True:
            move = moves.next_move(work, ACCESS if self.model else None)
            if move.model:
                shape = FORMS[work.definition.form].reply
                reply = shape.model_validate(self.model(expert.id, prompt_for(work).parts))
                move = judge(work, reply, lambda *_: self.experience)
            step = move.step
            if move.tools:
                calls = [self._call(work, request) for request in move.tools]
                step = Step(calls=calls, concern=step and step.concern)
            if step:
                work = Work(self.clinic, work.assignment.after(step))
            if step is None or step.question or step.referral:
                steps = work.assignment.steps
                return ExpertResult(launch=expert.launch, steps=steps, opinion=move.opinion)

    def _call(self, work, request):
        content, language = self.clinic.content, work.case.language
        patient = Findings(work.case.facts, self.clinic.vocabulary)
        files = [
            replace(self.files[one.id], name=one.name, kind=one.kind, patient=one.patient)
            for one in work.case.files
        ]
        context = ToolContext(files, content, patient, request.answers, today=self.now.date())
        call = {**dict(request), "id": uuid4().hex, "expert": work.assignment.expert}
        try:
            result = TOOLS[request.tool].call(context, request.arguments)
        except HuizhenError as error:
            return ToolCall(**call, status="failed", error=str(error))
        said, doubts = result.describe(language, content), result.doubts(language, content)
        return ToolCall(**call, status="succeeded", result=said, doubts=doubts)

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
        outcome = asyncio.run(run_turn(self.current, entry, self))
        # Through JSON, as the store and Temporal take it.
        self.current = Consultation.model_validate_json(outcome.state.model_dump_json())
        self.failures += [outcome.failure] if outcome.failure else []
        for state in [*outcome.set_aside, self.current]:
            self.archive.pop(state.id, None)
            self.archive[state.id] = state
        context = {"say": self.clinic.voice(self.current.patient.language)}
        self.events += [json.loads(e.model_dump_json(context=context)) for e in outcome.events]

    def new_id(self):
        return f"c{next(self._ids)}"

    async def read(self, state, message):
        files = [self.files[id_] for id_ in message.attachments]
        self.files[message.id] = File(uuid4().hex, "", message.text.encode)
        return receive(
            self.clinic, load_settings(), self.files[message.id].id, state, message, files
        )

    async def identify(self, state):
        others = [old for old in reversed(self.archive.values()) if old.id != state.id]
        profiles = list(filter(None, map(profile, others)))
        return people.identify(self.clinic, state, profiles, self.now)

    async def assess(self, state):
        return assessment.assess(self.clinic, state, self.now)

    async def doubt(self, state):
        return corrections.doubt_emergency(self.clinic, state, state.patient.language)

    async def check_in(self, state):
        return changes.what_changed(self.clinic, state, "check_in", self.now)

    async def describe(self, state, topic):
        return status.describe(self.clinic, state, topic)

    async def write_report(self, state):
        return draft_report(self.clinic, state, self.now, Usage(), None)

    async def summarise(self, state, draft):
        return None

    async def restore(self, consultation_id):
        return self.archive[consultation_id]
