"""Activities that read and write the store."""

from temporalio import activity

from activities.resources import Resources
from huizhen.consultation.run import Outcome
from huizhen.consultation.state import Consultation
from huizhen.schema import Frozen
from huizhen.store.sessions import Run


class Loaded(Frozen):
    state: Consultation | None
    turns_per_run: int


class StoreActivities:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._store = resources.store

    @activity.defn
    def note_run(self, session: str) -> None:
        info = activity.info()
        self._store.sessions.note_run(
            session, Run(info.workflow_id or "", info.workflow_run_id or "")
        )

    @activity.defn
    def load(self, session: str) -> Loaded:
        self.note_run(session)
        return Loaded(
            state=self._store.consultations.load(session),
            turns_per_run=self._resources.settings.turns_per_run,
        )

    @activity.defn
    def awaits_handling(self, session: str, message_id: str) -> bool:
        return self._store.sessions.awaits_handling(session, message_id)

    @activity.defn
    def restore(self, session: str, consultation_id: str) -> Consultation:
        state = self._store.consultations.load(session, consultation_id)
        if state is None:
            raise LookupError("the consultation is not in the store")
        return state

    @activity.defn
    def save(self, session: str, outcome: Outcome) -> None:
        if outcome.failure:
            activity.logger.warning("A turn was rolled back at %s", outcome.failure)
        say = self._resources.clinic.voice(outcome.state.patient.language)
        self._store.consultations.save(session, outcome, say)
