"""For operators: what each consultation waits for. No route here shows patient content."""

import asyncio
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response, status
from pydantic import Field

from api.context import PRINTABLE, Gateway, TheGateway, TheOperator
from api.problems import Problem
from huizhen.access import Caller
from huizhen.language import Language
from huizhen.operations.console import Console
from huizhen.operations.diagnosis import Diagnosis
from huizhen.operations.views import Explanation, Overview
from huizhen.schema import Frozen
from huizhen.state.inbox import Repair
from huizhen.store.ledger import ModelUse
from huizhen.store.waits import NoSuchSessionError

router = APIRouter(
    prefix="/operator",
    tags=["operators"],
    responses={404: {"model": Problem}, 503: {"model": Problem}},
)
ONE = "/consultations/{session}"
QUEUED: dict[int | str, dict[str, Any]] = {
    202: {"model": Explanation, "description": "It is stored, and waits for a worker."}
}


class Retry(Frozen):
    expert: str | None = Field(None, max_length=128, description="Null: all that need it.")


class Skip(Frozen):
    expert: str = Field(max_length=128)


class ModelHealth(ModelUse):
    configured: bool
    name: str | None
    worker_up: bool


async def the_console(request: Request, gateway: TheGateway) -> Console:
    state = request.app.state
    if not hasattr(state, "console"):
        parts = (gateway.settings, gateway.store, gateway.clinic)
        state.console = await asyncio.to_thread(Console, *parts)
    console: Console = state.console
    return console


TheConsole = Annotated[Console, Depends(the_console)]


class Repairer(NamedTuple):
    """An operator's way to every repair, by HTTP or on the command line."""

    operator: Caller
    gateway: Gateway
    console: Console

    async def repair(self, diagnosis: Diagnosis, repair: Repair, expert: str | None) -> bool:
        """Logged first, so that none is made unlogged. False if it waits for a worker."""
        operator, gateway, console = self
        await gateway.audit(operator, repair, diagnosis.standing.session)
        return await console.repair(diagnosis, repair, expert, operator.user, gateway.act)


class _Target:
    """The consultation that the path names, and the operator who asks about it."""

    def __init__(
        self,
        operator: TheOperator,
        session: Annotated[
            str,
            Path(max_length=128, pattern=PRINTABLE, description="A workflow or consultation id."),
        ],
        gateway: TheGateway,
        console: TheConsole,
        response: Response,
        language: Language = "en",
    ) -> None:
        self._repairer = Repairer(operator, gateway, console)
        self._id, self._language = session, language
        self._console, self._response = console, response

    async def explain(self) -> Explanation:
        return await self._console.explain(await self._session(), self._language)

    async def repair(self, repair: Repair, expert: str | None = None) -> Explanation:
        console, session = self._console, await self._session()
        if not await self._repairer.repair(await console.diagnose(session), repair, expert):
            self._response.status_code = status.HTTP_202_ACCEPTED
        return await console.explain(session, self._language)

    async def _session(self) -> str:
        try:
            return await self._console.session_of(self._id)
        except NoSuchSessionError as error:
            raise HTTPException(status.HTTP_404_NOT_FOUND, str(error)) from error


TheTarget = Annotated[_Target, Depends()]


@router.get("/consultations")
async def list_consultations(
    _: TheOperator,
    console: TheConsole,
    stuck: bool = False,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    language: Language = "en",
) -> list[Overview]:
    """Each session's current consultation: the stuck ones first, and then the latest."""
    return await console.overviews(language, only_stuck=stuck, limit=limit)


@router.get(ONE)
async def explain(target: TheTarget) -> Explanation:
    """Why it waits, with its experts, their timeline and the routing decisions."""
    return await target.explain()


@router.post(f"{ONE}/retry", responses=QUEUED)
async def retry(target: TheTarget, body: Retry | None = None) -> Explanation:
    """Starts again what is stuck, and runs again the experts that fell back after a fault."""
    return await target.repair("retry", body.expert if body else None)


@router.post(f"{ONE}/skip", responses=QUEUED)
async def skip(target: TheTarget, body: Skip) -> Explanation:
    """Goes on without one expert, and says so in the report. Never a safety expert."""
    return await target.repair("skip", body.expert)


@router.post(f"{ONE}/cancel", responses=QUEUED)
async def cancel(target: TheTarget) -> Explanation:
    """Sets it aside. The patient is told, with the urgency so far."""
    return await target.repair("cancel")


@router.get("/model")
async def model_health(_: TheOperator, gateway: TheGateway) -> ModelHealth:
    """How the model's calls went in the last hour."""
    settings, store = gateway.settings, gateway.store
    return ModelHealth(
        **dict(await asyncio.to_thread(store.ledger.last_hour)),
        configured=bool(settings.model_url or settings.model),
        name=settings.model,
        worker_up=await asyncio.to_thread(store.installation.has_worker),
    )
