"""The nodes that end a turn with words: a warning, an answer or the report."""

from datetime import timedelta

from huizhen.intake.status import describe
from huizhen.state.consultation import Control
from huizhen.state.events import Notice, Text
from huizhen.turn.nodes.ask import close_request
from huizhen.turn.nodes.panel import stop_experts
from huizhen.turn.offers import offers, options_event
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update


def emergency(turn: Turn, services: Services) -> Turn:
    """Nobody should sit answering questions in an emergency, so all other work stops."""
    if not turn.team:
        assessment = services.assess(turn.state)
        control = Control(silence_allowed=assessment.silence_allowed)
        turn = turn.apply(Update(triage=assessment.triage, control=control))
    turn = stop_experts(close_request(turn))
    return turn.emit(options_event(turn))


def status(turn: Turn, services: Services) -> Turn:
    description = describe(services.clinic, turn.state, "status")
    return _answer(turn, description.text)


def general(turn: Turn, services: Services) -> Turn:
    understanding = turn.understanding
    if understanding is None or understanding.reply is None:
        raise LookupError("a general message has no reply")
    if understanding.model_failed or not services.has_model:
        return _answer(turn, understanding.reply)
    text = services.answer(turn.state, turn.message, understanding)
    return _answer(turn, text or understanding.reply_if_model_fails or understanding.reply)


def report(turn: Turn, services: Services) -> Turn:
    draft = services.write_report(turn.state)
    signed_or_held = turn.review is not None and turn.review.stands_on(turn.basis)
    if not signed_or_held:
        draft = draft.changed(report=services.summarise(turn.state, draft.report))
    control = Control(check_in_at=draft.report.check_in_at, longest_absence=timedelta(0))
    return turn.apply(Update(draft=draft, control=control))


def finalize(turn: Turn, services: Services) -> Turn:
    turn = turn.apply(Update(control=Control(completed_modes=turn.control.modes)))
    return turn.emit(options_event(turn))


def _answer(turn: Turn, text: Text) -> Turn:
    turn = turn.emit(Notice(event="answer", text=text))
    return turn.emit(options_event(turn)) if offers(turn) else turn
