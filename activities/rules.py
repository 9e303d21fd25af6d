"""Activities that apply the content. Results are recorded, so content never decides replay."""

from datetime import UTC, datetime

from temporalio import activity

from activities.resources import Resources
from huizhen.intake import changes, corrections, people, status
from huizhen.intake.reception import receive
from huizhen.intake.results import Description, Identity, Topic, Understanding
from huizhen.panel import moves
from huizhen.panel.work import Assignment, Move, Work
from huizhen.report.drafting import Draft, draft_report
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.state.requests import Ask
from huizhen.turn import assessment
from huizhen.turn.assessment import Assessment


class RuleActivities:
    """Those that touch the store run in a thread. The rest are quicker than the hop to one."""

    def __init__(self, resources: Resources) -> None:
        self._clinic = resources.clinic
        self._settings = resources.settings
        self._store = resources.store
        self._model = resources.model_access

    @activity.defn
    def read(self, session: str, state: Consultation, message: Message) -> Understanding:
        files = self._store.uploads.files(session, message.attachments)
        read = receive(self._clinic, self._settings, session, state, message, files)
        return read.model_copy(update={"model": self._model})

    @activity.defn
    def identify(self, session: str, state: Consultation) -> Identity:
        profiles = self._store.consultations.profiles(session, except_for=state.id)
        return people.identify(self._clinic, state, profiles, datetime.now(UTC))

    @activity.defn
    async def assess(self, state: Consultation) -> Assessment:
        return assessment.assess(self._clinic, state, datetime.now(UTC))

    @activity.defn
    async def doubt(self, state: Consultation) -> Ask:
        return corrections.doubt_emergency(self._clinic, state, state.patient.language)

    @activity.defn
    async def check_in(self, state: Consultation) -> Ask:
        return changes.what_changed(self._clinic, state, "check_in", datetime.now(UTC))

    @activity.defn
    async def describe(self, state: Consultation, topic: Topic) -> Description:
        return status.describe(self._clinic, state, topic)

    @activity.defn
    def write_report(self, session: str, state: Consultation) -> Draft:
        usage = self._store.ledger.total(session, state)
        model = None if self._budget_spent(session, state.id) else self._model
        return draft_report(self._clinic, state, datetime.now(UTC), usage, model)

    @activity.defn
    def next_move(self, assignment: Assignment) -> Move:
        spent = self._budget_spent(assignment.session, assignment.consultation)
        return moves.next_move(Work(self._clinic, assignment), self._model, budget_spent=spent)

    def _budget_spent(self, session: str, consultation: str) -> bool:
        if self._model is None:
            return False
        used, policy = self._store.ledger.usage(session, [consultation]), self._clinic.policy
        tokens = used.prompt_tokens + used.output_tokens
        return used.model_calls >= policy.step_budget or tokens >= policy.token_budget
