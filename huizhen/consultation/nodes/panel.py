"""The `panel` node: decides who runs, who waits and who asks.

It only marks experts as running. The workflow starts and cancels children to match.
"""

from huizhen.consultation.entries import ExpertResult, Message
from huizhen.consultation.events import Notice, Phrase, Progress, StepEvent
from huizhen.consultation.experts import Case, Expert, Seat
from huizhen.consultation.nodes.ask import close_request, open_request
from huizhen.consultation.requests import Ask
from huizhen.consultation.services import Services
from huizhen.consultation.state import Control, Signals
from huizhen.consultation.turn import Turn, Update
from huizhen.facts import Fact

STORY_MESSAGES = 6
ALWAYS_NEWS = ("allergy", "medicine", "pregnancy")


async def panel(turn: Turn, services: Services) -> Turn:
    by_message = isinstance(turn.entry, Message)
    if not by_message and (request := turn.open_request) and request.source == "flow":
        # Intake has reopened. Its answer may change the case, so nobody starts before it.
        return turn
    for seat in turn.team:
        turn = _seat(turn, seat)
    for position in range(len(turn.experts)):
        turn = _advance(turn, turn.experts[position])
    if by_message and turn.launched:
        turn = turn.apply(Update(control=Control(cause=turn.message.id)))
        turn = turn.emit(StepEvent(node="panel", text=Phrase(key="step.panel")))

    shown = turn.open_request
    turn = _gather_questions(turn)
    request = turn.open_request
    to_ask = request is not None and (by_message or shown is None or shown.id != request.id)
    done = all(expert.status == "completed" for expert in turn.experts)
    missing = [request.slot] if request and to_ask else []
    if by_message and not (turn.launched or missing or done):
        turn = turn.emit(Notice(event="answer", text=Phrase(key="noted")))
    return turn.apply(Update(signals=Signals(missing=missing, panel_done=done)))


def take_result(turn: Turn, result: ExpertResult) -> Turn:
    expert = next((e for e in turn.running if e.launch == result.launch), None)
    if expert is None:
        return turn
    if result.failed:
        if expert.rules_only:
            return _change(turn, expert, status="completed", outcome="failed")
        return _change(turn, expert, status="pending", rules_only=True)

    calls = [call for step in result.steps for call in step.calls]
    opinion = result.opinion
    return _change(
        turn.apply(Update(tool_calls=calls)),
        expert,
        status="completed" if opinion else "paused",
        outcome=opinion and ("ok" if opinion.by_model else "degraded"),
        opinion=opinion,
        steps=result.steps,
        goal=next((step.goal for step in reversed(result.steps) if step.goal), None),
        tool_call_ids=[call.id for call in calls],
    )


def stop_experts(turn: Turn) -> Turn:
    """Their recorded steps stay, so they can go on later."""
    for expert in turn.running:
        turn = _change(turn, expert, status="pending")
    return turn


def _seat(turn: Turn, seat: Seat) -> Turn:
    seated = next((expert for expert in turn.experts if expert.id == seat.id), None)
    if seated is None:
        return _change(turn, Expert(**dict(seat)))
    return turn.apply(Update(experts=[seated.model_copy(update={"after": seat.after})]))


def _advance(turn: Turn, expert: Expert) -> Turn:
    """Moves one expert on, and anyone who depends on it back if it must start again."""
    if question := expert.question:
        if (reply := _reply_to(turn, question)) is None:
            return turn
        answered = expert.steps[-1].model_copy(update=reply)
        expert = expert.model_copy(update={"steps": [*expert.steps[:-1], answered]})
    elif expert.status != "pending" and not _outdated(turn, expert):
        return turn

    turn = _hold_back(turn, expert)
    if any(other.status != "completed" for other in turn.experts if other.id in expert.after):
        return _change(turn, expert, status="pending", outcome=None, opinion=None)

    case = _case(turn, expert)
    same_records = expert.input is None or expert.input.records == case.records
    return _change(
        turn.apply(Update(launched=True)),
        expert,
        status="running",
        outcome=None,
        opinion=None,
        input=case,
        steps=[s for s in expert.steps if s.question or s.goal or (s.calls and same_records)],
        attempts=expert.attempts + 1,
        launch=f"{turn.id}-e{sum(other.attempts for other in turn.experts) + 1}",
    )


def _hold_back(turn: Turn, expert: Expert) -> Turn:
    for other in turn.experts:
        if expert.id in other.after and other.status in ("running", "completed"):
            turn = _change(turn, other, status="pending", outcome=None, opinion=None)
            turn = _hold_back(turn, other)
    return turn


def _outdated(turn: Turn, expert: Expert) -> bool:
    if expert.input is None or expert.input.records != turn.patient.records:
        return True
    if expert.input.language != turn.patient.language:
        return True
    seen = {fact.id for fact in expert.input.facts}
    facts = {fact.id: fact for fact in _facts(turn, expert)}
    return bool(seen - facts.keys()) or any(
        id_ not in seen and not _only_for_its_asker(turn, fact) for id_, fact in facts.items()
    )


def _only_for_its_asker(turn: Turn, fact: Fact) -> bool:
    """An answer to an expert resumes only those who asked, unless everyone must know it."""
    if fact.kind in ALWAYS_NEWS and fact.status == "present":
        return False
    return any(
        request.source == "panel"
        and fact.source is not None
        and request.answered_by == fact.source.ref
        and (fact.concept in request.concepts or not request.concepts)
        for request in turn.requests
    )


def _facts(turn: Turn, expert: Expert) -> list[Fact]:
    return [fact for fact in turn.patient.known if fact.kind in expert.reads]


def _case(turn: Turn, expert: Expert) -> Case:
    told = [given for given in turn.patient.inputs if given.on_topic and given.text]
    return Case(
        language=turn.patient.language,
        relation=turn.patient.person.relation if turn.patient.person else "",
        urgency=turn.triage.level or "routine",
        reasons=[c.text for c in turn.triage.concerns[:1] if c.level == turn.triage.level],
        facts=_facts(turn, expert),
        story=told[:1] + told[1:][-STORY_MESSAGES:],
        records=turn.patient.records,
        opinions={e.id: e.opinion for e in turn.experts if e.id in expert.after and e.opinion},
        may_ask=turn.triage.level != "emergency",
    )


def _reply_to(turn: Turn, question: Ask) -> dict[str, str | None] | None:
    """The answer, if the patient has given it in any way. None if it must be asked."""
    for request in turn.requests:
        if request.slot == question.slot and request.status == "answered":
            return {"answer": request.answer, "answered_by": request.answered_by}
    known = [fact for fact in turn.patient.known if fact.concept in question.concepts]
    if known or turn.triage.level == "emergency":
        return {"answer": "; ".join(fact.quote for fact in known)}
    return None


def _gather_questions(turn: Turn) -> Turn:
    """Opens one request for everyone who waits on the same slot. The others wait their turn."""
    waiting = {expert.id: question for expert in turn.experts if (question := expert.question)}
    request = turn.open_request
    if request is None or all(question.slot != request.slot for question in waiting.values()):
        turn = close_request(turn)
        if waiting:
            turn = open_request(turn, next(iter(waiting.values())), "panel")
    if (request := turn.open_request) is None:
        return turn
    askers = [e for e in turn.experts if e.id in waiting and waiting[e.id].slot == request.slot]
    return turn.apply(
        Update(
            requests=[request.model_copy(update={"requesters": [e.id for e in askers]})],
            experts=[
                e.model_copy(update={"request_ids": [*e.request_ids, request.id]})
                for e in askers
                if request.id not in e.request_ids
            ],
        )
    )


def _change(turn: Turn, expert: Expert, **changes: object) -> Turn:
    """Updates an expert, and tells the client if its status is news."""
    before = next(((e.status, e.launch) for e in turn.experts if e.id == expert.id), None)
    expert = expert.model_copy(update=changes)
    turn = turn.apply(Update(experts=[expert]))
    if before == (expert.status, expert.launch):
        return turn
    name = expert.name[turn.patient.language]
    return turn.emit(
        Progress(
            event="expert", id=expert.id, status=expert.status, outcome=expert.outcome, name=name
        )
    )
