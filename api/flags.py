"""For clinicians: urgent patients who have gone silent."""

import asyncio
from datetime import datetime

from fastapi import APIRouter

from api.context import TheClinician, TheGateway
from huizhen.clinical.urgency import Urgency, rank
from huizhen.intake.status import subject_of
from huizhen.schema import Frozen

router = APIRouter(tags=["clinicians"])


class Flag(Frozen):
    id: str
    user: str
    session: str
    title: str
    urgency: Urgency | None
    flagged_at: datetime


@router.get("/flags")
async def list_flags(clinician: TheClinician, gateway: TheGateway) -> list[Flag]:
    """The most urgent first, then the longest silent. A message from the patient clears a flag."""

    def collect() -> list[Flag]:
        flags = []
        for filed in gateway.store.consultations.flagged():
            state, (user, session) = filed.state, filed.name
            name = subject_of(gateway.clinic, state)
            current = (state.id, name, state.triage.level, state.control.flagged_at)
            shelved = [
                (old.id, old.title, old.urgency, old.flagged_at) for old in state.control.shelf
            ]
            flags += [
                Flag(id=id_, user=user, session=session, title=what, urgency=level, flagged_at=at)
                for id_, what, level, at in [current, *shelved]
                if at
            ]
        return sorted(flags, key=lambda flag: (-rank(flag.urgency), flag.flagged_at))

    flags = await asyncio.to_thread(collect)
    await gateway.audit(clinician, "list", *(flag.id for flag in flags))
    return flags
