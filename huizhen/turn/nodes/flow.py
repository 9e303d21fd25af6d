"""The `flow` node: finds whom the case is about, how urgent it is, and what is missing."""

from huizhen.clinical.facts import SELF, SOMEONE
from huizhen.state.consultation import Control, Signals
from huizhen.state.requests import NO, WHOSE
from huizhen.turn.nodes.absorb import adopt, file_away, learn, tell_unread
from huizhen.turn.nodes.ask import close_requests, open_request
from huizhen.turn.nodes.shelf import turn_to
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update


def flow(turn: Turn, services: Services) -> Turn:
    if relation := _turned_to(turn):
        turn = turn_to(turn, services, relation)
    about_whom = None
    if turn.patient.person is None:
        identity = services.identify(turn.state)
        about_whom = identity.question
        if identity.person:
            turn = adopt(turn, identity.person)

    assessment = services.assess(turn.state)
    if assessment.triage.level != "emergency" and (patient_id := _record_to_fetch(turn)):
        turn = _fetch(turn, services, patient_id)
        assessment = services.assess(turn.state)
    heard = turn.signals.lead == "heard"
    if heard and not turn.started:  # small talk, or a question about nobody
        return turn
    turn = turn.apply(
        Update(
            triage=assessment.triage,
            floor=assessment.floor.level,
            team=assessment.team,
            control=Control(
                mode=assessment.modes[-1],
                modes=assessment.modes,
                scope=assessment.scope,
                unused_modes=assessment.unused_modes,
                silence_allowed=assessment.silence_allowed,
            ),
        )
    )
    if heard:
        return turn.apply(Update(question=about_whom))
    request = turn.open_request
    if request and request.kind == "confirm" and turn.signals.intent != "emergency":
        return turn.apply(Update(signals=Signals(missing=[request.slot])))
    if assessment.triage.level == "emergency" and turn.signals.intent != "handover":
        return turn.apply(Update(signals=Signals(intent="emergency")))
    if request and request.source in ("review", "lead"):
        return turn.apply(Update(signals=Signals(missing=[request.slot])))
    if services.leads_in(turn):
        return turn if _is_for_the_panel(turn) else turn.apply(Update(signals=Signals(lead="due")))
    if question := about_whom or assessment.question:
        missing = [about_whom.slot] if about_whom else assessment.missing
        return turn.apply(Update(question=question, signals=Signals(missing=missing)))
    return close_requests(turn) if request and request.source == "flow" else turn


def _turned_to(turn: Turn) -> str | None:
    """Whom the last message was about, if the patient has just said that it was someone else."""
    asked = (one for one in turn.requests if one.slot == WHOSE)
    choice = next((one.choice for one in asked if one.answered_by == turn.source.ref), None)
    return {SELF: SELF, NO: SOMEONE}.get(choice or "")


def _is_for_the_panel(turn: Turn) -> bool:
    """A tap that answers an expert or a clinician, or asks for a summary for the ambulance."""
    answered = [one for one in turn.requests if one.answered_by == turn.source.ref]
    asked_by_staff = any(one.source in ("panel", "review") for one in answered)
    return asked_by_staff or turn.signals.intent == "handover"


def _record_to_fetch(turn: Turn) -> str | None:
    """A token's patient is its holder, and never anyone for whom the holder consults."""
    patient = turn.patient
    theirs = turn.control.by_clinician or (patient.person and patient.person.relation == SELF)
    tried = any(a.id == turn.server_record_id and not a.withdrawn for a in patient.attachments)
    asked_again = turn.understanding and "record" in turn.understanding.modes
    lacking = not tried or (asked_again and not turn.patient_on_server)
    return patient.server_id if theirs and lacking else None


def _fetch(turn: Turn, services: Services, patient_id: str) -> Turn:
    decision = services.fetch_record(turn, patient_id)
    if decision is None:
        return turn
    turn = learn(file_away(turn, decision.attachments), decision.facts)
    if decision.question:
        return open_request(turn, decision.question, "flow")
    return tell_unread(turn, decision.attachments)
