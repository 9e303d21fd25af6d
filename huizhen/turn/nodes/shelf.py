"""Setting a consultation aside, and bringing it back."""

from huizhen.clinical.urgency import rank
from huizhen.intake.status import describe
from huizhen.state.consultation import Consultation, Control, Shelved
from huizhen.state.events import Done, Notice, Phrase
from huizhen.state.inbox import Message
from huizhen.state.lead import Lead
from huizhen.state.patient import Patient
from huizhen.state.waiting import check_in_due, silence_due
from huizhen.turn.nodes.absorb import disown, enter_mode, learn, supersede
from huizhen.turn.nodes.panel import stop_experts
from huizhen.turn.offers import options_event
from huizhen.turn.services import Services, new_id
from huizhen.turn.turn import Turn, Update

SHELF_SIZE = 5
FACTS_SHELVED = 20


def withdraw(turn: Turn, services: Services) -> Turn:
    if not turn.started:
        turn = turn.emit(Notice(event="answer", text=Phrase(key="status.none")))
    turn = start_afresh(turn, services)
    return turn.emit(options_event(turn))


def start_afresh(turn: Turn, services: Services) -> Turn:
    if not turn.started:
        return disown(turn) if turn.patient.person else turn
    fresh = Consultation(id=new_id(services.session, services.turn))
    return _set_aside(turn, services).switch_to(fresh)


def turn_to(turn: Turn, services: Services, relation: str) -> Turn:
    """Begins a consultation with what was told of someone else in this one."""
    told = turn.patient.of_others.get(relation, [])
    turn = start_afresh(supersede(turn, told), services)
    turn = learn(turn, [fact.changed(about=None) for fact in told])
    return enter_mode(turn.apply(Update(patient=Patient(relation=relation))), "symptoms")


def restore(turn: Turn, services: Services, consultation_id: str) -> Turn:
    old = services.restore(consultation_id)
    turn = _go_back(_set_aside(turn, services) if turn.started else turn, old)
    return turn.emit(Notice(event="answer", text=Phrase(key="restored")))


def resume(turn: Turn, services: Services, consultation_id: str) -> Turn:
    """As `restore`. What was told under a misread warning belongs to the case that it broke off."""
    lifted = turn.lead.warned and not turn.emergencies
    if not lifted or turn.lead.rounds or turn.experts:
        return restore(turn, services, consultation_id)
    told = Patient(inputs=turn.patient.inputs)
    return _go_back(_leave(turn), services.restore(consultation_id)).apply(Update(patient=told))


def _go_back(turn: Turn, old: Consultation) -> Turn:
    shelf = [shelved for shelved in turn.control.shelf if shelved.id != old.id]
    return turn.apply(Update(control=Control(shelf=shelf))).switch_to(old)


def _set_aside(turn: Turn, services: Services) -> Turn:
    described = turn.state
    warned = isinstance(turn.entry, Message) and turn.entry.screened.warning
    if warned and rank(turn.triage.level) < rank("urgent"):  # it would seem to undo the warning
        described = described.changed(triage=turn.triage.changed(level=None))
    description = describe(services.clinic, described, "set_aside")
    if not (turn.concluded or turn.only_answered) or turn.signals.intent == "withdrawal":
        turn = turn.emit(Notice(event="answer", text=description.text))
    turn = stop_experts(turn)
    shelved = Shelved(
        id=turn.id,
        title=description.title,
        urgency=turn.triage.level,
        relation=turn.patient.who,
        facts=[fact for fact in turn.patient.known if fact.is_complaint][:FACTS_SHELVED],
        flagged_at=turn.control.flagged_at,
        remind_at=silence_due(turn) or check_in_due(turn),
    )
    shelf = [*turn.control.shelf, shelved]
    if len(shelf) > SHELF_SIZE:
        shelf.remove(min(shelf[:-1], key=lambda old: max(rank(old.urgency), rank("routine"))))
    return _leave(turn.apply(Update(control=Control(shelf=shelf))))


def _leave(turn: Turn) -> Turn:
    """Settles what the consultation owes, and hands it over to be saved."""
    turn = turn.emit(*(Done(turn=message_id) for message_id in turn.control.owed))
    turn = turn.apply(Update(control=Control(owed=[], resume_node=None), lead=Lead(due_at=None)))
    return turn.apply(Update(set_aside=[turn.state]))
