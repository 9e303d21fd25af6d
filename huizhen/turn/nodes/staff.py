"""The `staff` node: an operator's repair, or a clinician's action on any of the consultations."""

from typing import get_args

from huizhen.state.consultation import Consultation, Control, Signals
from huizhen.state.events import Notice, Phrase
from huizhen.state.experts import Expert
from huizhen.state.inbox import Repair, StaffAction
from huizhen.state.opinions import Opinion
from huizhen.state.waiting import fell_back
from huizhen.turn import emergencies
from huizhen.turn.briefing import case_for
from huizhen.turn.nodes.panel import change
from huizhen.turn.nodes.review import decide
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update


def staff(turn: Turn, services: Services) -> Turn:
    action = turn.entry
    if not isinstance(action, StaffAction):
        raise TypeError("this node handles staff actions only")
    if action.action in get_args(Repair):
        return repair(turn, action)
    if action.consultation == turn.id:
        return decide(turn, services, action)

    # The patient has gone on to something else, so they are told of it and not interrupted.
    before = services.restore(action.consultation)
    other = decide(Turn.model_construct(**dict(before), entry=action), services, action)
    if other.review is None or other.review == before.review:
        return turn
    text = Phrase(key=f"review.shelved.{action.action}", fields={"title": other.review.draft.title})
    turn = turn.apply(Update(set_aside=[other.state])).emit(Notice(event="answer", text=text))
    level, report = other.triage.level, other.report
    if level == before.triage.level or report is None:
        return turn
    raised = {"urgency": level, "remind_at": action.at + other.control.silence_allowed}
    shelf = [s.changed(**raised) if s.id == other.id else s for s in turn.control.shelf]
    turn = emergencies.note(turn.apply(Update(control=Control(shelf=shelf))), other)
    what_to_do = "\n".join(claim.text for claim in report.sections[0].claims)
    return turn if level == "emergency" else turn.emit(Notice(event="answer", text=what_to_do))


def repair(turn: Turn, action: StaffAction) -> Turn:
    """It may have waited in the inbox, so whatever has moved on meanwhile is left alone."""
    if action.consultation != turn.id:
        return turn
    if action.action == "cancel":
        return _cancel(turn)
    meant = [expert for expert in turn.experts if action.attempts.get(expert.id) == expert.attempts]
    if action.action == "retry":
        return _retry(turn, [expert for expert in meant if may_retry(turn, expert)])
    for expert in meant:
        if expert.status != "completed":
            turn = _back_to_panel(_skip(turn, expert, action.reason))
    return turn


def may_retry(state: Consultation, expert: Expert) -> bool:
    """Finished work is not reopened in an emergency, during intake, or once a clinician acts."""
    request, review = state.open_request, state.review
    left_alone = (
        state.triage.level == "emergency"
        or (request is not None and request.source != "panel")
        or (review is not None and review.status == "approved")
    )
    return expert.status == "running" or (fell_back(expert) and not left_alone)


def _retry(turn: Turn, experts: list[Expert]) -> Turn:
    if not experts:
        return turn
    if turn.concluded:
        turn = turn.apply(Update(control=Control(cause=None)))
        turn = turn.emit(Notice(event="answer", text=Phrase(key="repair.again")))
    if turn.review:
        turn = turn.apply(Update(review=turn.review.changed(status="void")))
    for expert in experts:
        steps = [step for step in expert.steps if not step.reflection]
        turn = change(turn, expert, status="pending", outcome=None, rules_only=False, steps=steps)
    return _back_to_panel(turn)


def _skip(turn: Turn, expert: Expert, note: str) -> Turn:
    return change(
        turn,
        expert,
        status="completed",
        outcome="skipped",
        opinion=Opinion(skipped=True, unchecked=[note]),
        input=case_for(turn, expert).briefing,
    )


def _cancel(turn: Turn) -> Turn:
    """It is set aside, which tells the urgency so far and keeps an urgent case's timers."""
    if not turn.started or turn.concluded:
        return turn
    turn = turn.emit(Notice(event="answer", text=Phrase(key="repair.cancelled")))
    return turn.apply(Update(signals=Signals(intent="withdrawal")))


def _back_to_panel(turn: Turn) -> Turn:
    return turn.apply(Update(signals=Signals(intent="details")))
