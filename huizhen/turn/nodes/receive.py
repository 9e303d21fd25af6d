"""The nodes that take in an entry: `dispatch`, `select` and `understand`."""

from huizhen.intake.corrections import doubt_emergency, is_emergency
from huizhen.state.consultation import Intent, Signals
from huizhen.state.events import Notice, Phrase, StepEvent
from huizhen.state.inbox import ExpertResult, StaffAction, Tick
from huizhen.state.lead import Lead
from huizhen.state.patient import Patient
from huizhen.state.requests import CHECK, NO, Option
from huizhen.turn.nodes.absorb import (
    RECOVERING,
    absorb,
    enter_mode,
    has_stale_taps,
    keep_input,
    learn,
    take_taps,
)
from huizhen.turn.nodes.ask import close_requests, open_request
from huizhen.turn.nodes.panel import take_result
from huizhen.turn.nodes.review import announce
from huizhen.turn.nodes.shelf import restore, start_afresh, turn_to
from huizhen.turn.offers import Offer, offers
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update

MOST_UNREAD = 20
OFF_TOPIC: tuple[Intent, ...] = ("status", "general", "withdrawal")
STALE = Notice(event="error", text=Phrase(key="error.stale_option"))
NO_SUCH_FACT = Notice(event="error", text=Phrase(key="error.no_such_fact"))
NOT_AMENDED = Notice(event="error", text=Phrase(key="error.not_amended"))


def dispatch(turn: Turn, services: Services) -> Turn:
    if isinstance(turn.entry, Tick):
        return _signal(turn, "timer")
    if isinstance(turn.entry, StaffAction):
        return _signal(turn, "staff")
    if isinstance(turn.entry, ExpertResult):
        awaited = any(expert.launch == turn.entry.launch for expert in turn.running)
        return _signal(take_result(turn, turn.entry), "expert_result" if awaited else "stale")
    message = turn.message
    if message.amend and not turn.patient.standing(message.amend.fact):
        return _signal(turn.emit(NO_SUCH_FACT), "stale")
    clicked = message.taps and not (message.text or message.attachments)
    return _signal(turn, "option" if clicked else "message")


def select(turn: Turn, services: Services) -> Turn:
    clicked = turn.message.option
    if any(request.takes(tap) for request in turn.requests for tap in turn.message.taps):
        tapped = take_taps(keep_input(turn))
        return _after_taps(tapped.emit(STALE) if has_stale_taps(turn) else tapped)
    if sign := _another_sign(turn):
        return _signal(learn(keep_input(turn), sign.facts, confirmed=True), "details")
    if offer := next((offer for offer in offers(turn) if offer.id_in(turn) == clicked), None):
        return _take_offer(turn, services, offer)
    return _signal(turn.emit(STALE), "stale")


def _after_taps(turn: Turn) -> Turn:
    message = turn.message
    answered = [(r.kind, r.choice) for r in turn.requests if r.answered_by == message.id]
    if answered == [("check", NO)]:
        turn = turn.emit(Notice(event="answer", text=Phrase(key="check.noted")))
        missing = [request.slot for request in turn.open_requests]
        return turn.apply(Update(signals=Signals(intent="stale", missing=missing)))
    if message.options:
        turn = close_requests(turn, lambda request: request.source == "lead")
    turn = turn if turn.started else enter_mode(turn, "symptoms")
    return _signal(turn, "status" if RECOVERING in answered else "answer")


def understand(turn: Turn, services: Services) -> Turn:
    message, stood = turn.message, turn.emergencies
    # The rules read a lone option together with its words, as in "no, except for the rash".
    if message.options or (message.option and services.leads):
        turn = take_taps(turn.emit(STALE) if has_stale_taps(turn) else turn)
    understanding = services.read(turn.state, message)
    if message.amend and not (
        understanding.facts or understanding.confirm or understanding.concern
    ):
        return _signal(turn.emit(NOT_AMENDED), "status")
    if understanding.returns_to:
        turn = restore(turn, services, understanding.returns_to)
        understanding = services.read(turn.state, message)
    if services.leads and len(turn.emergencies) < len(stood):
        # Words that come with the lifting of a warning are about that warning.
        understanding = understanding.changed(settled=False, check=None)
        turn = turn.apply(Update(triage=services.assess(turn.state).triage))
    if services.leads and not (understanding.settled or _taps_show_an_emergency(turn, services)):
        signals = Signals(intent="details", lead="due", mode=turn.control.mode)
        check = understanding.check if understanding.check_before_a_model else None
        return turn.apply(Update(unheard=understanding, check=check, signals=signals))
    if services.model_failed:
        turn = turn.emit(StepEvent(node="understand", text=Phrase(key="model.fell_back")))

    turn = turn.apply(Update(patient=Patient(language=understanding.language)))
    if message.option and not (understanding.chosen or message.options or services.leads):
        turn = turn.emit(STALE)
    if understanding.fresh:
        turn = start_afresh(turn, services)
    on_topic = understanding.intent not in OFF_TOPIC
    # An amendment's words mean nothing without the fact that they correct.
    amended = message.amend and turn.patient.standing(message.amend.fact)
    act = f"corrected this fact: {amended.line}" if amended else ""
    turn = keep_input(turn, on_topic=on_topic and not message.amend, act=act)
    if services.has_model and on_topic and message.text and not message.amend:
        turn = turn.apply(Update(lead=Lead(unread=[*turn.lead.unread[-MOST_UNREAD:], message.id])))
    turn = turn.apply(Update(understanding=understanding))
    if on_topic or understanding.answers:
        turn = absorb(turn, understanding)
    return _signal(turn, understanding.intent)


def _taps_show_an_emergency(turn: Turn, services: Services) -> bool:
    new = turn.message.taps and turn.triage.level != "emergency"
    return bool(new) and is_emergency(services.clinic, turn.patient, [])


def _another_sign(turn: Turn) -> Option | None:
    """A second click on a checklist that was answered with one sign, and left the rest open."""
    told = {fact.concept for fact in turn.patient.known}
    clicked = (one.clicked(turn.message.option) for one in turn.requests if one.slot != CHECK)
    signs = (option for option in clicked if option and option.facts and option.key not in told)
    return next((sign for sign in signs if sign.facts[0].kind != "demographic"), None)


def _take_offer(turn: Turn, services: Services, offer: Offer) -> Turn:
    intent: Intent = "details"
    match offer.action:
        case "restore":
            turn = restore(turn, services, offer.target)
            intent = "status" if turn.concluded else "details"
            turn = announce(turn) if turn.concluded and turn.review else turn
        case "new":
            turn = enter_mode(start_afresh(turn, services), "symptoms")
        case "person":
            turn = turn_to(turn, services, offer.target)
        case "consult":
            turn = enter_mode(turn, "symptoms")
        case "mode":
            turn = enter_mode(turn, offer.target)
        case "mistake":
            turn = open_request(
                turn, doubt_emergency(services.clinic, turn.state, turn.patient.language), "flow"
            )
        case "handover":
            intent = "handover"
    act = f"tapped: {services.clinic.voice('en')(offer.label.key, **offer.label.fields)}"
    return _signal(keep_input(turn, act=act), intent)


def _signal(turn: Turn, intent: Intent) -> Turn:
    return turn.apply(Update(signals=Signals(intent=intent, mode=turn.control.mode)))
