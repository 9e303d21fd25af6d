"""Reading a session: its state, its events and its report. And erasing it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import APIRouter, Header, HTTPException, Response, status
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from api.context import TheGateway, TheSession, TheSessionName
from api.problems import Problem
from huizhen.consultation.state import Consultation, Report
from huizhen.panel.calendar import to_calendar
from huizhen.panel.formats import to_fhir, to_html, to_markdown
from huizhen.urgency import Urgency

router = APIRouter(tags=["sessions"], responses={404: {"model": Problem}})
_NO_SCRIPTS = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}


class SessionState(Consultation):
    urgency: Urgency | None
    last_event: int


@router.get("/sessions/{session}")
async def read_state(head: TheSession, gateway: TheGateway) -> SessionState:
    """The current consultation: live from its workflow, or else from the store."""
    state = None
    if await asyncio.to_thread(gateway.store.installation.has_worker):
        state = await gateway.temporal.live_state(head.session)
    state = state or await asyncio.to_thread(gateway.store.consultations.load, head.session)
    state = state or Consultation()
    return SessionState(**dict(state), urgency=state.triage.level, last_event=head.last_event)


@router.get("/sessions/{session}/events", response_class=EventSourceResponse)
async def follow_events(
    name: TheSessionName, gateway: TheGateway, last_event_id: Annotated[int, Header(ge=0)] = 0
) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events, from the start or after `Last-Event-ID`, with no gap or repeat."""
    async for event in gateway.feed.follow(name, last_event_id):
        yield ServerSentEvent(id=str(event.number), event=event.kind, raw_data=event.data)


@router.get("/sessions/{session}/report", response_model=Report)
async def read_report(
    head: TheSession,
    gateway: TheGateway,
    format: Literal["json", "markdown", "html", "fhir", "ics"] = "json",
) -> Report | Response:
    """The current consultation's latest report."""
    state = await asyncio.to_thread(gateway.store.consultations.load, head.session)
    if state is None or state.report is None:
        raise HTTPException(status.HTTP_404_NOT_FOUND, "there is no report yet")
    report, say = state.report, gateway.clinic.voice(state.report.language)
    match format:
        case "json":
            return report
        case "markdown":
            return Response(to_markdown(report, say), media_type="text/markdown")
        case "html":
            return HTMLResponse(to_html(report, say), headers=_NO_SCRIPTS)
        case "fhir":
            return JSONResponse(to_fhir(report, say), media_type="application/fhir+json")
        case "ics":
            if report.see_by is None:
                raise HTTPException(status.HTTP_404_NOT_FOUND, "this report sets no dates")
            return Response(to_calendar(report, state.id, say), media_type="text/calendar")


@router.delete("/sessions/{session}", status_code=status.HTTP_204_NO_CONTENT)
async def erase(head: TheSession, gateway: TheGateway) -> None:
    """Removes the session and its uploads now. A worker then deletes its runs from Temporal."""
    await asyncio.to_thread(gateway.store.sessions.erase, head.session)
