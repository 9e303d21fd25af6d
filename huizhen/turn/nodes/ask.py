"""The `ask` node: puts the one open question to the patient."""

from huizhen.state.events import Choice, QuestionEvent
from huizhen.state.requests import Ask, Asker, Request
from huizhen.turn.offers import options_event
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update


def ask(turn: Turn, services: Services) -> Turn:
    if turn.question:
        turn = open_request(turn, turn.question, "flow")
    request, language = turn.open_request, turn.patient.language
    if request is None:
        raise LookupError("a slot is missing, but there is no question for it")
    if turn.set_aside and turn.control.shelf:
        turn = turn.emit(options_event(turn))
    person = turn.patient.person
    return turn.emit(
        QuestionEvent(
            request=request.id,
            text=request.text,
            kind=request.kind,
            options=[Choice(id=request.option_id(o), label=o.label) for o in request.options],
            source=request.source,
            person=person.label[language] if person else None,
            asked_by=[e.name[language] for e in turn.experts if e.id in request.requesters],
        )
    )


def open_request(turn: Turn, question: Ask, source: Asker) -> Turn:
    """Makes `question` the open request. If it already is, its id and options stay valid."""
    current = turn.open_request
    if current and (current.slot, current.text) == (question.slot, question.text):
        return turn
    request = Request(
        **dict(question),
        id=f"{turn.id}-q{turn.control.turn}-{len(turn.requests)}",
        source=source,
        asked_in_turn=turn.control.turn,
    )
    return close_request(turn).apply(Update(requests=[request]))


def close_request(turn: Turn) -> Turn:
    request = turn.open_request
    return turn.apply(Update(requests=[request.close()])) if request else turn
