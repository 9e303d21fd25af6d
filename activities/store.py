"""Activities that read and write the store, and one that collects what an earlier run left."""

import asyncio

from temporalio import activity
from temporalio.client import WorkflowExecutionStatus
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory
from temporalio.service import RPCError, RPCStatusCode

from activities.resources import Resources
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.events import Outcome
from huizhen.state.inbox import ExpertResult, Knock, Sent
from huizhen.store.sessions import Run


class Loaded(Frozen):
    state: Consultation | None
    backlog: list[Knock]
    turns_per_run: int


class Saved(Frozen):
    stands: bool
    """False if the store holds another run's version of the turn, or none after an erasure."""
    searchable: bool
    """Temporal knows the search attributes. Setting an unknown one would stall the workflow."""


class StoreActivities:
    def __init__(self, resources: Resources, searchable: asyncio.Event) -> None:
        self._searchable = searchable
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
            backlog=self._store.sessions.backlog(session),
            state=self._store.consultations.load(session),
            turns_per_run=self._resources.settings.turns_per_run,
        )

    @activity.defn
    def next_entry(self, session: str, entry_id: str) -> Sent | None:
        return self._store.sessions.next_up_to(session, entry_id)

    @activity.defn
    def restore(self, session: str, consultation_id: str) -> Consultation:
        state = self._store.consultations.load(session, consultation_id)
        if state is None:
            raise LookupError("the consultation is not in the store")
        return state

    @activity.defn
    def save(self, session: str, outcome: Outcome) -> Saved:
        if outcome.failure:
            activity.logger.warning("A turn was rolled back at %s", outcome.failure)
        say = self._resources.clinic.voice(outcome.state.patient.language)
        run = activity.info().workflow_run_id or ""
        stands = self._store.consultations.save(session, outcome, say, run)
        return Saved(stands=stands, searchable=self._searchable.is_set())

    @activity.defn
    async def adopt_expert(self, launch: str) -> ExpertResult:
        """Fails while the expert runs, so that Temporal does the waiting and no slot is held."""
        expert = activity.client().get_workflow_handle(launch, result_type=ExpertResult)
        try:
            status = (await expert.describe()).status
        except RPCError as error:
            if error.status != RPCStatusCode.NOT_FOUND:
                raise
            status = None
        if status == WorkflowExecutionStatus.RUNNING:
            benign = ApplicationErrorCategory.BENIGN
            raise ApplicationError("not yet", type="StillAtWork", category=benign)
        if status != WorkflowExecutionStatus.COMPLETED:
            return ExpertResult(launch=launch, failed=True)
        result: ExpertResult = await expert.result()
        return result
