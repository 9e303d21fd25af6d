"""Taking a patient's message."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated
from zoneinfo import ZoneInfo

import orjson
from fastapi import APIRouter, status
from fastapi.responses import JSONResponse
from pydantic import Field, StringConstraints, field_validator

from api.allowances import OverLimitError
from api.context import PRINTABLE, ChosenName, Gateway, TheGateway, Unconfirmed
from api.problems import Problem, refusal
from huizhen.access import Caller, Grant
from huizhen.errors import HuizhenError, InputError, TransientError
from huizhen.fhir.patients import check_patient_id
from huizhen.intake.alarms import Alarm
from huizhen.intake.understanding import makes_an_emergency
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation, Triage
from huizhen.state.inbox import MOST_TAPS, Amendment, Message, check_length
from huizhen.state.requests import confirms_a_check
from huizhen.store.sessions import Accepted, SessionName, owner_of

MOST_ATTACHMENTS = 20
SECONDS_TO_DELIVER = 4.5
SECONDS_TO_LOOK = 0.2

router = APIRouter(tags=["sessions"])
Id = Annotated[str, StringConstraints(min_length=1, max_length=128, pattern=PRINTABLE)]


class NewMessage(Frozen):
    id: Id = Field(description="Chosen by the client. Sending the same message again is safe.")
    text: Annotated[str, StringConstraints(strip_whitespace=True)] | None = None
    option: Id | None = Field(None, description="The id of a clicked option.")
    options: list[Id] | None = Field(
        None, max_length=MOST_TAPS, description="The ids of options that are sent together."
    )
    attachments: list[Id] | None = Field(None, max_length=MOST_ATTACHMENTS)
    amend: Amendment | None = None
    patient: Id | None = Field(None, description="For a clinician: an id on the FHIR server.")
    timezone: ZoneInfo | None = Field(
        None, description="For deadlines and emergency numbers, such as Asia/Shanghai."
    )

    @field_validator("amend", "timezone", mode="before")
    @classmethod
    def _can_be_encoded(cls, value: object) -> object:
        """JSON can hold half of a surrogate pair, which only constrained strings refuse."""
        try:
            orjson.dumps(value)
        except TypeError as error:
            raise ValueError("it is not valid text") from error
        return value


class Receipt(Frozen):
    id: str
    warning: str | None = Field(description="Null unless a red flag was seen. Show it at once.")
    check: str | None = Field(description="Null unless a danger is possible. Show it at once.")


@router.post(
    "/sessions/{session}/messages",
    status_code=status.HTTP_202_ACCEPTED,
    response_model=Receipt,
    responses={code: {"model": Problem} for code in (409, 429, 503)},
)
async def send_message(
    body: NewMessage, session: ChosenName, caller: Unconfirmed, gateway: TheGateway
) -> Receipt | JSONResponse:
    """Answers 202 once the message is durable. The reply comes as events."""
    name, text = SessionName(owner_of(caller), session), body.text or ""
    timezone = body.timezone.key if body.timezone else None
    alarm = await _screen(gateway, name, text, timezone, with_taps=bool(body.options))
    warning, by_clinician = alarm.triage.warning, caller.role == "clinician"
    message = Message(
        id=body.id,
        at=datetime.now(UTC),
        text=text,
        option=body.option,
        options=body.options or [],
        amend=body.amend,
        attachments=list(dict.fromkeys(body.attachments or [])),
        timezone=timezone,
        screened=alarm.triage if warning else Triage(),
        alarm=warning is not None
        or any(map(confirms_a_check, [body.option or "", *(body.options or [])])),
        by_clinician=by_clinician,
        server_id=(body.patient if by_clinician else caller.patient) if gateway.fhir else None,
    )
    try:
        _check(message, body)
        async with asyncio.timeout(SECONDS_TO_DELIVER):
            await _deliver(gateway, caller, name, message)
    except TimeoutError:
        return refusal(TransientError("the database or Temporal did not answer in time"), alarm)
    except HuizhenError as error:
        return refusal(error, alarm)
    return Receipt(id=body.id, warning=warning, check=alarm.check)


async def _screen(
    gateway: Gateway, name: SessionName, text: str, timezone: str | None, *, with_taps: bool
) -> Alarm:
    """What is said in mid-conversation is mostly fears and detail.

    If the database does not say at once that it is that, the stronger alarm stands.
    """
    alarm = await gateway.screen(text, timezone, aside=with_taps)
    if with_taps or not (alarm.check or (alarm.triage.warning and gateway.settings.model)):
        return alarm
    if (milder := await gateway.screen(text, timezone, aside=True)) != alarm:
        with suppress(TimeoutError, HuizhenError):
            async with asyncio.timeout(SECONDS_TO_LOOK):
                _, state = await asyncio.to_thread(_standing, gateway, name)
                under_way = state.lead.has_read if gateway.settings.model else state.started
                return milder if under_way else alarm
    return alarm


async def _deliver(gateway: Gateway, caller: Grant, name: SessionName, message: Message) -> None:
    await gateway.confirm(caller)
    await _pace(gateway, name, message)
    if message.by_clinician and gateway.fhir:
        await _audit(gateway, caller, name, message)
    accepted = await asyncio.to_thread(_accept, gateway, name, message)
    if not accepted.handled:
        await gateway.temporal.send(accepted.session, accepted.message)


async def _pace(gateway: Gateway, name: SessionName, message: Message) -> None:
    try:
        gateway.allowances.messages.spend(name.owner)
    except OverLimitError:
        if not (message.alarm or await asyncio.to_thread(_cannot_wait, gateway, name, message)):
            raise


def _cannot_wait(gateway: Gateway, name: SessionName, message: Message) -> bool:
    """It is a resend, or it completes a red flag, as a click may."""
    session, state = _standing(gateway, name)
    if session and gateway.store.history.has_message(session, message.id):
        return True
    in_turn = message.changed(after_turn=state.control.turn)
    return makes_an_emergency(gateway.clinic, state, in_turn)


async def _audit(gateway: Gateway, caller: Caller, name: SessionName, message: Message) -> None:
    _, state = await asyncio.to_thread(_standing, gateway, name)
    await gateway.audit_record(caller, "consult", message.server_id or state.patient.server_id)


def _standing(gateway: Gateway, name: SessionName) -> tuple[str | None, Consultation]:
    head = gateway.store.events.heads([name]).get(name)
    if head is None:
        return None, Consultation()
    return head.session, gateway.store.consultations.load(head.session) or Consultation()


def _accept(gateway: Gateway, name: SessionName, message: Message) -> Accepted:
    """A message that must wait its turn is also marked if it completes a red flag."""
    accepted = gateway.store.sessions.accept(name, message)
    state = gateway.store.consultations.load(accepted.session) if accepted.queued else None
    if state and makes_an_emergency(gateway.clinic, state, accepted.message):
        return accepted._replace(message=accepted.message.changed(alarm=True))
    return accepted


def _check(message: Message, body: NewMessage) -> None:
    if body.patient and not (message.by_clinician and message.server_id):
        raise InputError("only a clinician can choose a patient, and only on a FHIR server")
    if body.patient:
        check_patient_id(body.patient)
    check_length(message)
