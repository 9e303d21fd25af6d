"""The `staff` node: an operator's repair, or a clinician's action on any of the consultations."""

from typing import get_args

from huizhen.state.consultation import Control
from huizhen.state.events import Notice, Phrase
from huizhen.state.inbox import Repair, StaffAction
from huizhen.turn import emergencies
from huizhen.turn.nodes.repair import repair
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
    shelf = [s.model_copy(update=raised) if s.id == other.id else s for s in turn.control.shelf]
    turn = emergencies.note(turn.apply(Update(control=Control(shelf=shelf))), other)
    what_to_do = "\n".join(claim.text for claim in report.sections[0].claims)
    return turn if level == "emergency" else turn.emit(Notice(event="answer", text=what_to_do))
