"""The route that gives a report, in any of its formats."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query, Response, status
from fastapi.responses import HTMLResponse

from api.context import PRINTABLE, TheCaller, TheGateway, TheSession
from api.problems import Problem
from huizhen.fhir.validation import serialize
from huizhen.report.deadlines import to_calendar
from huizhen.report.fhir import to_fhir
from huizhen.report.formats import View, standing, to_html, to_markdown
from huizhen.report.handoff import soap
from huizhen.state.reports import Report, Section

router = APIRouter(tags=["sessions"], responses={404: {"model": Problem}})
_NO_SCRIPTS = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'"}


class WholeReport(Report):
    standing: str
    """Whether a clinician has seen it, in words."""
    handoff: list[Section]


@router.get("/sessions/{session}/report", response_model=WholeReport)
async def read_report(
    head: TheSession,
    caller: TheCaller,
    gateway: TheGateway,
    format: Literal["json", "markdown", "html", "fhir", "ics"] = "json",
    view: Annotated[View, Query(description="`clinician` is the SOAP handoff.")] = "patient",
    consultation: Annotated[
        str | None, Query(pattern=PRINTABLE, description="An earlier one's id.")
    ] = None,
) -> WholeReport | Response:
    """The current consultation's latest report."""
    state = await asyncio.to_thread(gateway.store.consultations.load, head.session, consultation)
    if state is None or state.report is None:
        raise HTTPException(status.HTTP_404_NOT_FOUND, "there is no report yet")
    await gateway.audit_record(caller, "read report", state.patient_on_server)
    report, say = state.report, gateway.clinic.voice(state.report.language)
    match format:
        case "json":
            handoff = soap(report, say)
            return WholeReport(**dict(report), standing=standing(report, say), handoff=handoff)
        case "markdown":
            return Response(to_markdown(report, say, view), media_type="text/markdown")
        case "html":
            return HTMLResponse(to_html(report, say, view), headers=_NO_SCRIPTS)
        case "fhir":
            document = await asyncio.to_thread(serialize, to_fhir(report, say))
            return Response(document, media_type="application/fhir+json")
        case "ics":
            if report.see_by is None:
                raise HTTPException(status.HTTP_404_NOT_FOUND, "this report sets no dates")
            return Response(to_calendar(report, state.id, say), media_type="text/calendar")
