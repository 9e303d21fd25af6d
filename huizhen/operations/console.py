"""An operator's questions and repairs, for the API and the command line alike.

The answers come from the store, so they come with Temporal and every worker down.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from temporalio.client import Client
from temporalio.service import RPCError

from huizhen.clinic import Clinic
from huizhen.errors import SetupError, TransientError
from huizhen.language import Language
from huizhen.operations.diagnosis import Diagnosis, ServiceStatus, sight
from huizhen.operations.repairs import plan
from huizhen.operations.views import Explanation, Overview, Panel
from huizhen.settings import Settings
from huizhen.state.inbox import Repair, StaffAction
from huizhen.store.store import Store
from huizhen.store.waits import SessionStatus, Waits
from huizhen.temporal.client import connect
from huizhen.temporal.embedded import ui_address

SECONDS_FOR_TEMPORAL = 3
AT_ONCE = 16
UNREACHABLE = (RPCError, SetupError, TimeoutError)

Act = Callable[[str, StaffAction], Awaitable[None]]


class Console:
    """An operator's view of the consultations, and their way to repair one."""

    def __init__(self, settings: Settings, store: Store, clinic: Clinic) -> None:
        self._settings = settings
        self._store = store
        self._clinic = clinic
        self._waits = Waits(store.database)
        self._client: Client | None = None
        self._slots = asyncio.Semaphore(AT_ONCE)
        self.ui = ui_address(settings)

    async def overviews(
        self, language: Language, *, only_stuck: bool, limit: int
    ) -> list[Overview]:
        """The stuck ones first, longest first. Then the others, latest first."""
        scene = await self._scene()
        standings = await asyncio.to_thread(self._waits.owed_work, scene.now.timestamp())
        if not only_stuck:
            standings += await asyncio.to_thread(self._waits.latest, limit)
        say = self._clinic.voice(language)
        found = [one.overview(say) for one in await self._diagnose_all(standings, scene)]
        stuck = sorted((one for one in found if one.stuck), key=lambda one: one.since)
        others = [] if only_stuck else [one for one in found if not one.stuck]
        return [*stuck, *others][:limit]

    async def session_of(self, id_: str) -> str:
        return (await asyncio.to_thread(self._waits.find, id_)).session

    async def diagnose(self, id_: str) -> Diagnosis:
        standing = await asyncio.to_thread(self._waits.find, id_)
        return await self._diagnose(standing, await self._scene())

    async def explain(self, id_: str, language: Language) -> Explanation:
        diagnosis = await self.diagnose(id_)
        standing, panel = diagnosis.standing, diagnosis.panel
        began = min((given.at for given in standing.state.patient.inputs), default=standing.since)
        progress = await asyncio.to_thread(self._store.events.progress, standing.session, began)
        return Explanation(
            **dict(diagnosis.overview(self._clinic.voice(language))),
            experts=list(panel.views.values()),
            timeline=panel.timeline(progress, language),
            decisions=panel.decisions(),
        )

    async def in_need(self, within: timedelta) -> list[Diagnosis]:
        """All that are stuck, and those in which an expert has lately fallen back."""
        scene = await self._scene()
        owed = await asyncio.to_thread(self._waits.owed_work, scene.now.timestamp())
        degraded = await asyncio.to_thread(self._waits.degraded, (scene.now - within).timestamp())
        wanted = {standing.session for standing in degraded}
        found = await self._diagnose_all([*owed, *degraded], scene)
        return [one for one in found if one.stuck or one.standing.session in wanted]

    async def repair(
        self, diagnosis: Diagnosis, repair: Repair, expert: str | None, by: str, act: Act
    ) -> bool:
        """True once it is done. False if it is stored, and waits for a worker to take it."""
        action, session = plan(diagnosis, repair, expert, by), diagnosis.standing.session
        async with self._slots:
            # A run whose tasks fail would never read its inbox. The next one starts from the store.
            for workflow_id in diagnosis.failing:
                await self._terminate(workflow_id)
            try:
                await act(session, action)
            except TransientError:
                stored = self._store.sessions.awaits_handling
                if not await asyncio.to_thread(stored, session, action.id):
                    raise
                return False
        return True

    async def _terminate(self, workflow_id: str) -> None:
        with suppress(*UNREACHABLE):
            async with asyncio.timeout(SECONDS_FOR_TEMPORAL):
                handle = (await self._connected()).get_workflow_handle(workflow_id)
                await handle.terminate(reason="Its tasks kept failing, and an operator repaired it")

    async def _diagnose_all(
        self, standings: list[SessionStatus], scene: ServiceStatus
    ) -> list[Diagnosis]:
        each_once = {standing.session: standing for standing in standings}.values()
        return await asyncio.gather(*(self._diagnose(standing, scene) for standing in each_once))

    async def _diagnose(self, standing: SessionStatus, scene: ServiceStatus) -> Diagnosis:
        diagnosis = Diagnosis(standing, scene, Panel(self._clinic, standing.state))
        if not (scene.temporal_up and standing.work_since(scene.now)):
            return diagnosis
        ids = [standing.session, *(e.launch for e in standing.state.running if e.launch)]
        try:
            async with self._slots, asyncio.timeout(SECONDS_FOR_TEMPORAL):
                client = await self._connected()
                return replace(diagnosis, sightings={id_: await sight(client, id_) for id_ in ids})
        except UNREACHABLE:
            return replace(diagnosis, scene=replace(scene, temporal_up=False))

    async def _scene(self) -> ServiceStatus:
        namespace = quote(self._settings.temporal_namespace, safe="")
        return ServiceStatus(
            temporal_up=await self._temporal_up(),
            worker_up=await asyncio.to_thread(self._store.installation.has_worker),
            model_error=(await asyncio.to_thread(self._store.ledger.last_hour)).last_error,
            now=datetime.now(UTC),
            stuck_after=timedelta(seconds=self._settings.stuck_after),
            workflows_url=self.ui and f"{self.ui}/namespaces/{namespace}/workflows",
        )

    async def _temporal_up(self) -> bool:
        with suppress(*UNREACHABLE):
            async with asyncio.timeout(SECONDS_FOR_TEMPORAL):
                return await (await self._connected()).service_client.check_health()
        return False

    async def _connected(self) -> Client:
        self._client = self._client or await connect(self._settings, self._store.keyring)
        return self._client
