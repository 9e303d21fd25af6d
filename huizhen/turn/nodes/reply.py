"""The nodes that end a turn with words: a warning, an answer or the report."""

from datetime import timedelta

from huizhen.state.consultation import Control
from huizhen.state.events import Notice, Text
from huizhen.turn.nodes.ask import close_request
from huizhen.turn.nodes.panel import stop_experts
from huizhen.turn.offers import offers, options_event
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update


async def emergency(turn: Turn, services: Services) -> Turn:
    """Nobody should sit answering questions in an emergency, so all other work stops."""
    if not turn.team:
        assessment = await services.assess(turn.state)
        control = Control(silence_allowed=assessment.silence_allowed)
        turn = turn.apply(Update(triage=assessment.triage, control=control))
    turn = _warn(stop_experts(close_request(turn)))
    return turn.emit(options_event(turn))


async def status(turn: Turn, services: Services) -> Turn:
    description = await services.describe(turn.state, "status")
    return _answer(turn, description.text)


async def general(turn: Turn, services: Services) -> Turn:
    understanding = turn.understanding
    if understanding is None or understanding.reply is None:
        raise LookupError("a general message has no reply")
    if not understanding.model:
        return _answer(turn, understanding.reply)
    text = await services.answer(turn.state, turn.message, understanding)
    return _answer(turn, text or understanding.reply_if_model_fails or understanding.reply)


async def report(turn: Turn, services: Services) -> Turn:
    draft = await services.write_report(turn.state)
    signed_or_held = turn.review is not None and turn.review.stands_on(turn.basis)
    if not signed_or_held and (summarised := await services.summarise(turn.state, draft)):
        draft = draft.model_copy(update={"report": summarised})
    control = Control(check_in_at=draft.report.check_in_at, longest_absence=timedelta(0))
    return _warn(turn.apply(Update(draft=draft, control=control)))


async def finalize(turn: Turn, services: Services) -> Turn:
    turn = turn.apply(Update(control=Control(completed_modes=turn.control.modes)))
    return turn.emit(options_event(turn))


def _answer(turn: Turn, text: Text) -> Turn:
    turn = _warn(turn).emit(Notice(event="answer", text=text))
    return turn.emit(options_event(turn)) if offers(turn) else turn


def _warn(turn: Turn) -> Turn:
    """While an emergency stands, every reply opens with its warning."""
    warning = turn.triage.warning
    return turn.emit(Notice(event="warning", text=warning)) if warning else turn
