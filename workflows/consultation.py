"""The consultation workflow: one inbox, one turn at a time, and experts in the background."""

from datetime import datetime, timedelta

from temporalio import workflow

from activities.store import StoreActivities
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Entry, ExpertResult, Knock, Message, StaffAction, Tick
from huizhen.state.timers import next_due
from huizhen.state.waiting import Wait, wait_of
from huizhen.temporal.attributes import Summary, changes
from huizhen.turn.run import run_turn
from workflows.children import Children
from workflows.policies import STORE_READ, STORE_WRITE
from workflows.services import ActivityServices

SHORTEST_TIMER = timedelta(milliseconds=1)


class Start(Frozen):
    """Empty, since a run takes all that it needs from the store. So any run can be replaced."""


@workflow.defn(name="Consultation")
class ConsultationWorkflow:
    """Hosts a session's current consultation. Its workflow id is the session's id in the store."""

    def __init__(self) -> None:
        self._session = workflow.info().workflow_id
        self._inbox: dict[str, Knock | ExpertResult] = {}
        self._backlog: set[str] = set()
        self._state: Consultation | None = None
        self._shown: Wait | None = None
        self._children = Children(self._session, self._deliver)
        self._services = ActivityServices(self._session, self._alarm_waiting)

    @workflow.signal
    def message(self, message: Message) -> None:
        self._knock(Knock.of(message))

    @workflow.signal
    def staff(self, action: StaffAction) -> None:
        self._knock(Knock.of(action))

    @workflow.query
    def state(self) -> Consultation | None:
        return self._state

    @workflow.run
    async def run(self, start: Start) -> None:
        loaded = await workflow.execute_local_activity_method(
            StoreActivities.load, self._session, **STORE_READ
        )
        state = self._state = loaded.state or Consultation(id=self._services.new_id())
        last_turn = state.control.turn + loaded.turns_per_run
        for knock in loaded.backlog:
            self._knock(knock)
            self._backlog.add(knock.id)
        self._children.match(state)

        # Nothing is awaited between these checks and the run's end, so no message slips between.
        while self._inbox or not self._children.settled or _stays_open(state):
            due = state.control.turn >= last_turn and not state.running
            if (due or workflow.info().is_continue_as_new_suggested()) and self._children.settled:
                workflow.continue_as_new(start)
            if entry := await self._next_entry(state):
                state = await self._handle(state, entry)

    async def _next_entry(self, state: Consultation) -> Entry | None:
        due = next_due(state)
        if not self._inbox:
            try:
                await workflow.wait_condition(
                    lambda: (
                        bool(self._inbox) or (self._children.settled and not _stays_open(state))
                    ),
                    timeout=_until(due),
                    timeout_summary=Summary.TIMER,
                )
            except TimeoutError:
                if due and not self._inbox:
                    return Tick(at=due)
        if not self._inbox:
            return None
        first = self._inbox.pop(next(iter(self._inbox)))
        return await self._fetch(first) if isinstance(first, Knock) else first

    async def _fetch(self, knock: Knock) -> Entry | None:
        """The store knows what has been handled, and its order holds even if a signal was lost."""
        entry = await workflow.execute_local_activity_method(
            StoreActivities.next_entry, args=[self._session, knock.id], **STORE_READ
        )
        if entry is None:
            if (
                knock.id in self._backlog
            ):  # a terminated run's last write came after this one's load
                workflow.continue_as_new(Start())
            return None
        self._backlog.discard(entry.id)
        if entry.id != knock.id:
            self._inbox.pop(entry.id, None)
            self._inbox = {knock.id: knock, **self._inbox}
        return entry

    async def _handle(self, state: Consultation, entry: Entry) -> Consultation:
        outcome = await run_turn(state, entry, self._services)
        # Set first, so that a client which has seen `done` never queries an older state.
        self._state = outcome.state
        saved = await workflow.execute_activity_method(
            StoreActivities.save, args=[self._session, outcome], **STORE_WRITE
        )
        if not saved.stands:
            workflow.continue_as_new(Start())
        self._children.match(outcome.state)
        if saved.searchable:
            self._show(wait_of(outcome.state))
        return outcome.state

    def _show(self, wait: Wait) -> None:
        if updates := changes(self._shown, wait, workflow.now()):
            workflow.upsert_search_attributes(updates)
        self._shown = wait

    def _knock(self, knock: Knock) -> None:
        if knock.alarm or knock.id not in self._inbox:
            self._inbox[knock.id] = knock

    def _deliver(self, result: ExpertResult) -> None:
        self._inbox[f"\n{result.launch}"] = result  # no message's id can hold a line break

    def _alarm_waiting(self) -> bool:
        return any(isinstance(one, Knock) and one.alarm for one in self._inbox.values())


def _stays_open(state: Consultation) -> bool:
    return bool(state.running or state.awaits_answer or next_due(state))


def _until(due: datetime | None) -> timedelta | None:
    return max(due - workflow.now(), SHORTEST_TIMER) if due else None
