"""Activities that apply the content. Results are recorded, so content never decides replay."""

from datetime import UTC, datetime

from temporalio import activity

from activities.resources import Resources
from huizhen.consultation.entries import Message
from huizhen.consultation.requests import Ask
from huizhen.consultation.services import Assessment, Description, Identity, Topic, Understanding
from huizhen.consultation.state import Consultation, Report
from huizhen.intake import (
    assessment,
    attachments,
    changes,
    corrections,
    people,
    status,
    understanding,
)
from huizhen.panel import moves, report
from huizhen.panel.moves import Assignment, Move


class RuleActivities:
    """Those that touch the store run in a thread. The rest are quicker than the hop to one."""

    def __init__(self, resources: Resources) -> None:
        self._clinic = resources.clinic
        self._store = resources.store
        self._model = resources.model_access

    @activity.defn
    def read(self, session: str, state: Consultation, message: Message) -> Understanding:
        files = self._store.uploads.files(session, message.attachments)
        attached = [attachments.inspect(self._clinic, file, message.at) for file in files]
        read = understanding.understand(self._clinic, state, message, attached)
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
    async def write_report(self, state: Consultation) -> Report:
        return report.write_report(self._clinic, state, datetime.now(UTC))

    @activity.defn
    async def next_move(self, assignment: Assignment) -> Move:
        return moves.next_move(self._clinic, assignment, self._model)
