"""Reading a session: its state and its events. And erasing it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, status
from fastapi.sse import EventSourceResponse, ServerSentEvent

from api.context import TheCaller, TheGateway, TheSession, TheSessionName
from api.problems import Problem
from huizhen.clinical.urgency import Urgency
from huizhen.state.consultation import Consultation, as_the_patient_sees

router = APIRouter(tags=["sessions"], responses={404: {"model": Problem}})


class SessionState(Consultation):
    urgency: Urgency | None
    last_event: int


@router.get("/sessions/{session}")
async def read_state(head: TheSession, caller: TheCaller, gateway: TheGateway) -> SessionState:
    """The current consultation, as its last turn left it."""
    state = await asyncio.to_thread(gateway.store.consultations.load, head.session)
    state = as_the_patient_sees(state or Consultation(), gateway.clinic.policy)
    await gateway.audit_record(caller, "read consultation", state.patient_on_server)
    return SessionState(**dict(state), urgency=state.highest_urgency, last_event=head.last_event)


async def _admit_stream(
    name: TheSessionName, caller: TheCaller, gateway: TheGateway
) -> AsyncIterator[None]:
    """Here it can still be refused. Records that join later are logged as they are asked for."""
    with gateway.allowances.stream(caller.user):
        await gateway.audit_sessions(caller, "read events", name.name)
        yield


@router.get(
    "/sessions/{session}/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(_admit_stream)],
    responses={429: {"model": Problem}},
)
async def follow_events(
    name: TheSessionName,
    caller: TheCaller,
    gateway: TheGateway,
    last_event_id: Annotated[int, Header(ge=0)] = 0,
) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events, from the start or after `Last-Event-ID`, with no gap or repeat."""
    async for event in gateway.feed.follow(name, last_event_id, caller):
        yield ServerSentEvent(id=str(event.number), event=event.kind, raw_data=event.data)


@router.delete("/sessions/{session}", status_code=status.HTTP_204_NO_CONTENT)
async def erase(head: TheSession, gateway: TheGateway) -> None:
    """Removes the session and its uploads now. A worker then deletes its runs from Temporal."""
    await asyncio.to_thread(gateway.store.sessions.erase, head.session)
