"""Routes for the caller's account: who they are, and exporting or erasing their data."""

from typing import Literal

from fastapi import APIRouter, status
from fastapi.responses import StreamingResponse
from pydantic import AnyHttpUrl, Field

from api.context import Anyone, TheCaller, TheGateway
from api.export import archive
from huizhen.access import Role
from huizhen.language import Localized
from huizhen.schema import Frozen
from huizhen.store.sessions import owner_of

ZIP = "application/zip"

router = APIRouter(tags=["account"])


class Endpoint(Frozen):
    name: str | None
    host: str | None


class EmergencyNumber(Frozen):
    number: str
    region: Localized


class Me(Frozen):
    user: str
    name: str | None
    role: Role
    owner: bool = Field(description="Whether they may connect a model.")
    csrf: str = Field(description="With the cookie, send it as `X-CSRF-Token` in all but a GET.")
    model: Endpoint | None
    vision: Endpoint | None
    fhir: bool
    review: Literal["off", "flagged", "all"]
    emergency_numbers: list[EmergencyNumber]
    temporal_ui: AnyHttpUrl | None


@router.get("/me")
async def read_me(caller: Anyone, gateway: TheGateway) -> Me:
    settings = gateway.settings
    return Me(
        user=caller.user,
        name=caller.name,
        role=caller.role,
        owner=caller.is_owner,
        csrf=caller.id,
        model=_endpoint(settings.model, settings.model_url),
        vision=_endpoint(settings.vision_model, settings.vision_url),
        fhir=gateway.fhir is not None,
        review=gateway.clinic.policy.review,
        emergency_numbers=[
            EmergencyNumber(number=region.emergency, region=region.name)
            for region in gateway.clinic.regions
        ],
        temporal_ui=None if caller.role == "patient" else settings.temporal_ui,
    )


@router.get("/export", response_class=StreamingResponse, responses={200: {"content": {ZIP: {}}}})
async def export(caller: TheCaller, gateway: TheGateway) -> StreamingResponse:
    """All the caller's sessions, reports and uploads, as a zip."""
    await gateway.audit_sessions(caller, "export")
    saved_as = {"Content-Disposition": 'attachment; filename="huizhen.zip"'}
    return StreamingResponse(archive(gateway, caller), headers=saved_as, media_type=ZIP)


@router.delete("/me", status_code=status.HTTP_204_NO_CONTENT)
def erase_me(caller: TheCaller, gateway: TheGateway) -> None:
    """Erases every session and upload of the caller, who stays signed in."""
    for owned in gateway.store.history.sessions(owner_of(caller)):
        gateway.store.sessions.erase(owned.session)
    gateway.store.uploads.erase_unattached(owner_of(caller))


def _endpoint(name: str | None, url: AnyHttpUrl | None) -> Endpoint | None:
    return Endpoint(name=name, host=url.host) if url else None
