"""What a consultation waits for, in terms that may be stored and shown in plain text."""

from typing import Literal

from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.experts import Expert
from huizhen.state.timers import next_due

WaitingOn = Literal["patient", "clinician", "experts", "worker", "timer", "nothing"]
REPLIES = ("emergency", "status", "general", "remind", "timer")


class Wait(Frozen):
    node: str
    mode: str | None
    waiting_on: WaitingOn
    degraded: bool
    key: str
    """Changes when a new wait begins, and not when the patient only asks how it is going."""


def wait_of(state: Consultation) -> Wait:
    waiting_on = _waiting_on(state)
    request = state.open_request
    awaited = [expert.launch or "" for expert in state.running] or [request.id if request else ""]
    return Wait(
        node=discreet(state.control.node),
        mode=state.control.mode,
        waiting_on=waiting_on,
        degraded=any(map(fell_back, state.experts)),
        key=" ".join([state.id, waiting_on, *awaited]),
    )


def discreet(name: str) -> str:
    """Of a node or an intent. Replies and reminders share one name, since some show an urgency."""
    return "reply" if name in REPLIES else name


def fell_back(expert: Expert) -> bool:
    """Through a fault that may pass, so that a second try could do better."""
    fallback = expert.opinion.fallback if expert.opinion else None
    return expert.outcome == "failed" or fallback in ("model_failed", "crashed")


def _waiting_on(state: Consultation) -> WaitingOn:
    if state.running:
        return "experts"
    if state.awaits_answer or (state.started and not state.concluded):
        return "patient"
    if state.review and state.review.is_open:
        return "clinician"
    return "timer" if next_due(state) else "nothing"
