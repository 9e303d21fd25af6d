"""For clinicians: the reports that wait for a signature."""

import asyncio
from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from fastapi import APIRouter, HTTPException, Path, status
from pydantic import Field, StringConstraints, model_validator

from api.context import PRINTABLE, Gateway, TheClinician, TheGateway
from api.problems import Problem
from huizhen.clinical.urgency import Urgency, rank
from huizhen.errors import InputError
from huizhen.intake.status import subject_of
from huizhen.report.handoff import soap
from huizhen.schema import Frozen, Strict
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import StaffAction
from huizhen.state.reports import Review, Section
from huizhen.store.consultations import StoredConsultation

router = APIRouter(tags=["clinicians"], responses={404: {"model": Problem}})
ConsultationId = Annotated[str, Path(pattern=PRINTABLE)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Waiting(Frozen):
    id: str
    user: str
    title: str
    urgency: Urgency
    version: int
    status: str
    reasons: list[str]
    since: datetime
    due_at: datetime
    overdue: bool


class Dossier(Frozen):
    user: str
    review: Review | None
    handoff: list[Section]
    state: Consultation


class Decision(Strict):
    version: int = Field(description="The version that was read. A later one needs reading anew.")
    action: Literal["approve", "ask"] = "approve"
    question: Line | None = Field(None, description="With `ask`: what to ask the patient.")
    summary: Line | None = None
    sections: dict[str, Annotated[list[Line], Field(max_length=100)]] = Field(
        {}, description="The new lines of each edited section, by its id."
    )
    urgency: Urgency | None = Field(None, description="A higher urgency than the draft's.")
    reason: Line | None = Field(None, description="With `urgency`: why, for the patient.")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.action == "ask") != bool(self.question):
            raise ValueError("give a question with `ask`, and only then")
        if self.action == "ask" and (self.summary or self.sections or self.urgency):
            raise ValueError("edits go with `approve`")
        if self.urgency and not self.reason:
            raise ValueError("give a reason with the urgency")
        return self


@router.get("/reviews")
async def list_reviews(clinician: TheClinician, gateway: TheGateway) -> list[Waiting]:
    """The most urgent first, then the overdue, then the longest waiting."""
    now = datetime.now(UTC)
    queue = [
        Waiting(
            **review.model_dump(exclude={"draft", "log"}),
            id=filed.state.id,
            user=filed.name.owner,
            title=subject_of(gateway.clinic, filed.state),
            urgency=review.draft.urgency,
            overdue=review.due_at <= now,
        )
        for filed in await asyncio.to_thread(gateway.store.consultations.under_review)
        if (review := filed.state.review)
    ]
    await gateway.audit(clinician, "list", *(one.id for one in queue))
    return sorted(queue, key=lambda one: (-rank(one.urgency), not one.overdue, one.since))


@router.get("/reviews/{consultation}")
async def read_review(
    consultation: ConsultationId, clinician: TheClinician, gateway: TheGateway
) -> Dossier:
    """The draft and its handoff, with all that they were written from."""
    filed = await find_for_review(gateway, consultation)
    await gateway.audit(clinician, "read", consultation)
    return _dossier(gateway, filed)


@router.post("/reviews/{consultation}", responses={409: {"model": Problem}})
async def decide(
    consultation: ConsultationId, decision: Decision, clinician: TheClinician, gateway: TheGateway
) -> Dossier:
    """Approves one version, with any edits, or sends a question back. Repeating it is safe."""
    filed = await find_for_review(gateway, consultation)
    await gateway.audit(clinician, "decide", consultation)
    action = StaffAction(
        **decision.model_dump(exclude_none=True),
        consultation=consultation,
        by=clinician.signature,
        at=datetime.now(UTC),
    )
    if not _took_effect(filed.state, action):
        _check(filed.state.review, decision)
        await gateway.act(filed.session, action)
        filed = await find_for_review(gateway, consultation)
    if not _took_effect(filed.state, action):
        raise _conflict(filed.state.review)
    return _dossier(gateway, filed)


async def find_for_review(gateway: Gateway, consultation: str) -> StoredConsultation:
    filed = await asyncio.to_thread(gateway.store.consultations.find, consultation)
    # A clinician's token opens only what has been put before clinicians.
    if filed is None or not (filed.state.review or await _is_flagged(gateway, filed)):
        raise HTTPException(status.HTTP_404_NOT_FOUND, "no such consultation is up for review")
    return filed


async def _is_flagged(gateway: Gateway, filed: StoredConsultation) -> bool:
    """The flag of one that was set aside is on the shelf of the session's current one."""
    current = await asyncio.to_thread(gateway.store.consultations.load, filed.session)
    if current is None:
        return False
    flags = {old.id: old.flagged_at for old in current.control.shelf}
    flags[current.id] = current.control.flagged_at
    return flags.get(filed.state.id) is not None


def _on_its_own(state: Consultation) -> Consultation:
    """The shelf, and the choices of whom it is for, tell of the user's other consultations."""
    requests = [
        request.changed(options=[]) if request.kind == "person" else request
        for request in state.requests
    ]
    control = state.control.changed(shelf=[])
    return state.changed(control=control, requests=requests)


def _dossier(gateway: Gateway, filed: StoredConsultation) -> Dossier:
    state, review = _on_its_own(filed.state), filed.state.review
    report = review.draft if review and review.is_open else state.report
    handoff = soap(report, gateway.clinic.voice(report.language)) if report else []
    return Dossier(user=filed.name.owner, review=review, handoff=handoff, state=state)


def _check(review: Review | None, decision: Decision) -> None:
    if review is None or not review.is_open or review.version != decision.version:
        raise _conflict(review)
    if unknown := decision.sections.keys() - {section.id for section in review.draft.sections}:
        raise InputError(f"the draft has no section {min(unknown)!r}")
    if decision.sections.get("now") == []:
        raise InputError("the section `now` cannot be empty")
    if decision.urgency and rank(decision.urgency) < rank(review.draft.urgency):
        raise InputError("the urgency can be raised, but not lowered")


def _took_effect(state: Consultation, action: StaffAction) -> bool:
    acts = state.review.log if state.review else []
    return any(act.request == action.fingerprint for act in acts)


def _conflict(review: Review | None) -> HTTPException:
    problem = "the patient has told something new since that version"
    if review and review.log and review.status in ("approved", "asked"):
        problem = f"{review.log[-1].by} has acted on that version already"
    return HTTPException(status.HTTP_409_CONFLICT, problem)
