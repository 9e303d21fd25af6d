"""The nodes that take in an entry: `dispatch`, `select` and `understand`."""

from huizhen.consultation.entries import ExpertResult
from huizhen.consultation.events import Notice, Phrase, StepEvent
from huizhen.consultation.nodes.ask import open_request
from huizhen.consultation.nodes.panel import take_result
from huizhen.consultation.nodes.shelf import restore, start_afresh
from huizhen.consultation.offers import Offer, offers
from huizhen.consultation.patient import INPUT_CHARACTERS, Input, Patient, Person
from huizhen.consultation.requests import UNSURE, YES, Option, Request
from huizhen.consultation.services import Services, Understanding
from huizhen.consultation.state import Control, Intent, Signals, Triage
from huizhen.consultation.turn import Turn, Update
from huizhen.facts import Fact, Source

OFF_TOPIC: tuple[Intent, ...] = ("status", "general", "withdrawal")
STALE = Notice(event="error", text=Phrase(key="error.stale_option"))


async def dispatch(turn: Turn, services: Services) -> Turn:
    if isinstance(turn.entry, ExpertResult):
        awaited = any(expert.launch == turn.entry.launch for expert in turn.running)
        return _signal(take_result(turn, turn.entry), "expert_result" if awaited else "stale")
    return _signal(turn, "message" if turn.message.text or turn.message.attachments else "option")


async def select(turn: Turn, services: Services) -> Turn:
    clicked = turn.message.option
    if (request := turn.open_request) and (option := request.clicked(clicked)):
        return _signal(_answer(keep_input(turn), request, [option]), "answer")
    if offer := next((offer for offer in offers(turn) if offer.id_in(turn) == clicked), None):
        return await _take_offer(turn, services, offer)
    return _signal(turn.emit(STALE), "stale")


async def understand(turn: Turn, services: Services) -> Turn:
    message = turn.message
    understanding = await services.read(turn.state, message)
    if understanding.model and not understanding.settled:
        if better := await services.interpret(turn.state, message, understanding):
            understanding = better
        else:
            understanding = understanding.model_copy(update={"model": None})
            turn = turn.emit(StepEvent(node="understand", text=Phrase(key="model.fell_back")))

    turn = turn.apply(Update(patient=Patient(language=understanding.language)))
    if message.option and not understanding.chosen:
        turn = turn.emit(STALE)
    if understanding.fresh:
        turn = await start_afresh(turn, services)
    on_topic = understanding.intent not in OFF_TOPIC
    turn = keep_input(turn, on_topic=on_topic).apply(Update(understanding=understanding))
    return _signal(_absorb(turn, understanding) if on_topic else turn, understanding.intent)


def keep_input(turn: Turn, *, on_topic: bool = False) -> Turn:
    message = turn.message
    given = Input(
        id=message.id,
        at=message.at,
        text=message.text[:INPUT_CHARACTERS],
        option=message.option,
        attachments=message.attachments,
        on_topic=on_topic,
    )
    return turn.apply(Update(patient=Patient(inputs=[given])))


def adopt(turn: Turn, person: Person) -> Turn:
    """Names whom the consultation is for. What is said today outranks what carries over."""
    told = {fact.concept for fact in turn.patient.known}
    turn = turn.apply(
        Update(patient=turn.patient.learn([f for f in person.facts if f.concept not in told]))
    )
    return turn.apply(Update(patient=Patient(person=person.model_copy(update={"facts": []}))))


def _disown(turn: Turn) -> Turn:
    """The wrong person was assumed, so nothing of theirs may stay."""
    theirs = [
        fact.model_copy(update={"superseded_by": turn.message.id})
        for fact in turn.patient.known
        if fact.source and fact.source.kind == "earlier"
    ]
    return turn.apply(Update(patient=Patient(person=None, facts=theirs)))


def _absorb(turn: Turn, understanding: Understanding) -> Turn:
    if understanding.reassigns:
        turn = _disown(turn)
    turn = turn.apply(
        Update(
            patient=Patient(
                attachments=understanding.attachments,
                relation=turn.patient.relation or understanding.relation,
            )
        )
    )
    for attachment in understanding.attachments:
        if attachment.problem:
            fields = {"name": attachment.name, "problem": attachment.problem}
            turn = turn.emit(Notice(event="answer", text=Phrase(key="unread_file", fields=fields)))
    if understanding.mode:
        turn = _enter_mode(turn, understanding.mode)
    if understanding.concern:
        raised = [*turn.triage.raised, understanding.concern]
        turn = turn.apply(Update(triage=Triage(raised=raised)))
    turn = _learn(turn, understanding.facts, corrects=understanding.corrects)

    if request := turn.open_request:
        if understanding.answers:
            turn = _answer(turn, request, understanding.chosen)
        elif turn.message.after_turn >= request.asked_in_turn and turn.message.text:
            turn = _pass_over(turn, request, added_facts=bool(understanding.facts))
    if understanding.confirm:
        turn = open_request(turn, understanding.confirm, "flow")
    return turn


def _pass_over(turn: Turn, request: Request, *, added_facts: bool) -> Turn:
    """A question that a reply passes over is shown once more, then taken as "not sure"."""
    if request.reminded and not added_facts and (unsure := request.option(UNSURE)):
        return _answer(turn, request, [unsure])
    return turn.apply(Update(requests=[request.model_copy(update={"reminded": True})]))


def _answer(turn: Turn, request: Request, chosen: list[Option]) -> Turn:
    message = turn.message
    words = message.text[:INPUT_CHARACTERS] or chosen[0].label
    rounds = turn.control.intake_rounds + (request.source == "flow" and bool(request.concepts))
    turn = turn.apply(
        Update(
            requests=[request.close(answered_by=message.id, answer=words)],
            control=Control(intake_rounds=rounds),
        )
    )
    confirms = request.kind == "confirm"
    # "No, except for the rash": what was spelled out outranks the blanket answer.
    spelled_out = {f.concept for f in turn.understanding.facts} if turn.understanding else set()
    for option in chosen:
        facts = [fact for fact in option.facts if confirms or fact.concept not in spelled_out]
        turn = _learn(turn, facts, corrects=confirms)
        if option.person:
            turn = turn.apply(Update(patient=Patient(relation=option.person.relation)))
            turn = adopt(turn, option.person)
        if confirms and option.key == YES and turn.triage.level == "emergency":
            turn = turn.apply(Update(triage=Triage(raised=[]), report=None))
    return turn


def _learn(turn: Turn, facts: list[Fact], *, corrects: bool = False) -> Turn:
    source = Source(kind="message", ref=turn.message.id, at=turn.message.at)
    sourced = [fact.model_copy(update={"source": fact.source or source}) for fact in facts]
    return turn.apply(Update(patient=turn.patient.learn(sourced, corrects=corrects)))


async def _take_offer(turn: Turn, services: Services, offer: Offer) -> Turn:
    intent: Intent = "details"
    match offer.action:
        case "restore":
            turn = await restore(turn, services, offer.target)
            intent = "status" if turn.concluded else "details"
        case "new":
            turn = _enter_mode(await start_afresh(turn, services), "symptoms")
        case "consult":
            turn = _enter_mode(turn, "symptoms")
        case "mode":
            turn = _enter_mode(turn, offer.target)
        case "mistake":
            turn = open_request(turn, await services.doubt(turn.state), "flow")
        case "handover":
            intent = "handover"
    return _signal(keep_input(turn), intent)


def _enter_mode(turn: Turn, mode: str) -> Turn:
    """New work after a report gets a new allowance of questions."""
    anew = turn.concluded or mode != turn.control.mode
    rounds = 0 if anew else turn.control.intake_rounds
    return turn.apply(Update(control=Control(mode=mode, intake_rounds=rounds)))


def _signal(turn: Turn, intent: Intent) -> Turn:
    return turn.apply(Update(signals=Signals(intent=intent, mode=turn.control.mode)))
