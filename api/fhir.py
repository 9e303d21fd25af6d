"""Routes for clinicians to find a patient on the FHIR server, and send a signed report there."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, HTTPException, status
from pydantic import Field

from api.context import Gateway, TheClinician, TheGateway
from api.problems import Problem
from api.reviews import ConsultationId, find_for_review
from huizhen.fhir import FhirServer, FoundPatient
from huizhen.fhir.validation import serialize
from huizhen.intake.status import subject_of
from huizhen.report.fhir import to_fhir
from huizhen.report.formats import to_html
from huizhen.schema import Frozen

router = APIRouter(
    tags=["clinicians"], responses={code: {"model": Problem} for code in (404, 409, 503)}
)


class Search(Frozen):
    query: Annotated[str, Field(min_length=1, max_length=200, description="A name or identifier.")]


class Sent(Frozen):
    reference: str


@router.post("/fhir/patients/search")
async def find_patients(
    search: Search, clinician: TheClinician, gateway: TheGateway
) -> list[FoundPatient]:
    """A POST, so that no name lands in a proxy's log. Send an `id` as a message's `patient`."""
    found = await asyncio.to_thread(_server(gateway).find_patients, search.query)
    await gateway.audit_record(clinician, "search", *(patient.id for patient in found))
    return found


@router.post("/reviews/{consultation}/send")
async def send_report(
    consultation: ConsultationId, clinician: TheClinician, gateway: TheGateway
) -> Sent:
    """Stores the signed report under its patient. Sending it again makes no second copy."""
    server, state = _server(gateway), (await find_for_review(gateway, consultation)).state
    report, patient = state.report, state.patient_on_server
    if report is None or report.signature is None:
        raise HTTPException(status.HTTP_409_CONFLICT, "only a signed report can be sent")
    if patient is None:
        problem = "this consultation is not of a patient on the FHIR server"
        raise HTTPException(status.HTTP_409_CONFLICT, problem)
    # Naming the patient too would tell operators whose consultation this is.
    await gateway.audit(clinician, "send report", consultation)
    say, signature = gateway.clinic.voice(report.language), report.signature
    reference = await asyncio.to_thread(
        server.send_report,
        patient_id=patient,
        key=f"{state.id}/{signature.version}",
        title=subject_of(gateway.clinic, state),
        signed_by=signature.by,
        signed_at=signature.at,
        language=report.language,
        html=to_html(report, say, "clinician").encode(),
        document=await asyncio.to_thread(serialize, to_fhir(report, say)),
    )
    return Sent(reference=reference)


def _server(gateway: Gateway) -> FhirServer:
    if gateway.fhir is None:
        raise HTTPException(
            status.HTTP_404_NOT_FOUND, "no FHIR server is set: see HUIZHEN_FHIR_URL"
        )
    return gateway.fhir
