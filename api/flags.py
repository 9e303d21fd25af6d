"""For clinicians: urgent patients who have gone silent."""

import asyncio
from datetime import datetime

from fastapi import APIRouter, HTTPException, status

from api.context import TheCaller, TheGateway
from huizhen.intake.status import title
from huizhen.schema import Frozen
from huizhen.urgency import Urgency, rank

router = APIRouter(tags=["clinicians"])


class Flag(Frozen):
    user: str
    session: str
    title: str
    urgency: Urgency | None
    flagged_at: datetime


@router.get("/flags")
async def list_flags(caller: TheCaller, gateway: TheGateway) -> list[Flag]:
    """The most urgent first, then the longest silent. A message from the patient clears a flag."""
    if caller.role != "clinician":
        raise HTTPException(status.HTTP_403_FORBIDDEN, "only a clinician sees the flags")

    def collect() -> list[Flag]:
        flags = []
        for name, state in gateway.store.consultations.flagged():
            current = (title(gateway.clinic, state), state.triage.level, state.control.flagged_at)
            shelved = [(old.title, old.urgency, old.flagged_at) for old in state.control.shelf]
            flags += [
                Flag(user=name.owner, session=name.name, title=what, urgency=level, flagged_at=at)
                for what, level, at in [current, *shelved]
                if at
            ]
        return sorted(flags, key=lambda flag: (-rank(flag.urgency), flag.flagged_at))

    return await asyncio.to_thread(collect)
