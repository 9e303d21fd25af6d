"""Carries out `huizhen retry`, `huizhen skip` and `huizhen cancel`."""

import asyncio
from datetime import timedelta

from api.context import Gateway
from api.operator import Repairer
from huizhen.access import Caller
from huizhen.clinic import Clinic
from huizhen.errors import InputError
from huizhen.operations.console import Console
from huizhen.operations.diagnosis import Diagnosis
from huizhen.settings import load_settings
from huizhen.state.inbox import Repair
from huizhen.store.database import installed
from huizhen.store.store import Store

OPERATOR = Caller(sub="command line", role="operator")


class _Repairs:
    def __init__(self) -> None:
        settings = installed(load_settings())
        store, clinic = Store(settings), Clinic.load(settings)
        self._console = Console(settings, store, clinic)
        self._repairer = Repairer(OPERATOR, Gateway(settings, store, clinic), self._console)

    async def one(self, session: str, repair: Repair, expert: str | None) -> None:
        await self._repair(await self._console.diagnose(session), repair, expert)

    async def all(self, within: timedelta) -> None:
        retried = await asyncio.gather(*map(self._try, await self._console.in_need(within)))
        print(f"{sum(retried)} retried, {len(retried) - sum(retried)} left alone")

    async def _try(self, diagnosis: Diagnosis) -> bool:
        try:
            await self._repair(diagnosis, "retry", None)
        except InputError as error:
            print(f"{diagnosis.standing.session}  {error}")
            return False
        return True

    async def _repair(self, diagnosis: Diagnosis, repair: Repair, expert: str | None) -> None:
        session = diagnosis.standing.session
        done = await self._repairer.repair(diagnosis, repair, expert)
        print(f"{session}  {repair}: {'done' if done else 'stored, and waits for a worker'}")


def repair_one(session: str, repair: Repair, expert: str | None = None) -> None:
    asyncio.run(_Repairs().one(session, repair, expert))


def retry_all(hours: int) -> None:
    asyncio.run(_Repairs().all(timedelta(hours=hours)))
