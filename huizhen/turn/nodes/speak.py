"""The `speak` node: does what the lead asks for next, as far as code allows, and says its words."""

from datetime import timedelta

from huizhen.clinical.urgency import Urgency, highest, rank
from huizhen.intake.corrections import doubted_by_model
from huizhen.lead.head import Next
from huizhen.lead.questions import danger_checklist, questions_of
from huizhen.report.conclusion import heading, under
from huizhen.state.consultation import Control, Signals
from huizhen.state.events import Notice, Phrase
from huizhen.state.lead import Conclusion, Lead
from huizhen.state.requests import Ask, Request
from huizhen.turn.calls import LeadFailedError
from huizhen.turn.nodes.ask import add_request, close_checks, close_requests
from huizhen.turn.nodes.panel import stop_experts
from huizhen.turn.nodes.reply import call_soon
from huizhen.turn.offers import offers, options_event
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update

MOST_CALLS = 5
MOST_TESTS = 8


def speak(turn: Turn, services: Services) -> Turn:
    if (again := _why_again(turn, services)) is not None:
        if turn.calls >= MOST_CALLS:
            raise LeadFailedError
        return turn.apply(Update(again=again or turn.again, signals=Signals(lead="due")))
    turn = turn.apply(Update(signals=Signals(lead=None), lead=Lead(due_at=None)))
    if turn.triage.level == "emergency":
        return _in_an_emergency(turn, services)
    turn = close_requests(turn, _is_replaced)
    move = _move(turn, services)
    # "Which of your children?" cannot wait, since their history must be known.
    needed = [turn.question] if turn.question and turn.started else []
    if move == "ask":
        turn = _say(turn, services)
        turn = turn.apply(Update(lead=Lead(rounds=turn.lead.rounds + 1)))
        return _ask(turn, [*needed, *questions_of(services.clinic, turn.state, turn.head)])
    if not turn.signals.panel_done and (move != "answer" or _is_unassessed(turn, services)):
        needed += filter(None, [danger_checklist(services.clinic, turn.state)])
    if needed or any(request.kind == "confirm" for request in turn.open_requests):
        says = move == turn.head.next != "conclude"
        return _ask(_say(turn, services) if says else turn, needed)
    if move == "conclude":
        return _conclude(turn, services)
    if move == "panel":
        turn = _say(turn, services) if turn.head.next == "panel" else turn
        return _to_panel(turn.apply(Update(lead=Lead(consulting=True))))
    return _answer(turn, services)


def _is_replaced(request: Request) -> bool:
    """The lead's earlier questions, and those that the rules asked in its stead."""
    return request.source in ("lead", "flow") and request.kind != "confirm"


def _why_again(turn: Turn, services: Services) -> str | None:
    """What the lead is told when it is called again. None if it need not be."""
    head = turn.head
    if head.next == "tools" or [file.id for file in turn.patient.files] != turn.lead.files:
        return ""
    # Only a conclusion has a date, and a first impression has no plan.
    matters: Urgency = "routine" if head.next == "conclude" else "urgent"
    matters = "emergency" if head.next == "panel" else matters
    below = rank(turn.floor) > rank(head.urgency) and rank(turn.floor) >= rank(matters)
    return services.clinic.lead.again["floor"] if below and not turn.again else None


def _move(turn: Turn, services: Services) -> Next:
    wanted = turn.head.next
    if turn.signals.panel_done:
        return "conclude"
    if wanted not in turn.may:
        return "panel"
    if wanted == "ask" and not questions_of(services.clinic, turn.state, turn.head):
        return "panel" if turn.head.ask else "answer"
    # A clinician signs a conclusion that was written with every fact and answer in view.
    current = turn.review is not None and turn.review.stands_on(turn.basis)
    if wanted == "answer" and services.holds_advice(turn.state) and not current:
        return "panel"
    overtaken = turn.report and rank(turn.triage.level) > rank(turn.report.urgency)
    return "conclude" if wanted == "answer" and overtaken and turn.concluded else wanted


def _is_unassessed(turn: Turn, services: Services) -> bool:
    """A symptom that a protocol covers is not closed with an answer before its danger signs.

    For a mild one it is enough that the patient has denied some.
    """
    clinic, findings = services.clinic, services.clinic.findings(turn.patient)
    covered = [one for one in clinic.guidelines.protocols.values() if one.applies(findings)]
    no_symptoms = {concept for one in covered for concept in one.needs_no_history}
    felt = (f for f in findings.facts if f.is_complaint and f.kind != "measure")
    unwell = any(fact.concept not in no_symptoms for fact in felt)
    screened = any(findings.holds(sign) is False for one in covered for sign in one.danger_signs)
    mild = screened and turn.triage.level == "self_care"
    return bool(covered) and unwell and not (turn.experts or mild)


def _say(turn: Turn, services: Services, above: str = "") -> Turn:
    """`above` is code's line, which leads whenever the lead is calmer than the rules."""
    if turn.floor and rank(turn.floor) > rank(highest(turn.head.urgency, "routine")):
        above = above or turn.triage.action * (turn.head.next == "answer")
    if services.holds_advice(turn.state):
        turn = services.words(turn, shown=False)
        held = turn.head.next == "answer" and turn.report
        return turn.emit(Notice(event="answer", text=Phrase(key="lead.held"))) if held else turn
    turn = services.words(turn, shown=True, above=above)
    return turn.say(under(above, turn.words) if above else turn.words)


def _ask(turn: Turn, questions: list[Ask]) -> Turn:
    for question in questions:
        turn = add_request(turn, question, "lead")
    missing = [request.slot for request in turn.open_requests]
    return turn.apply(Update(question=None, signals=Signals(missing=missing)))


def _to_panel(turn: Turn) -> Turn:
    return turn.apply(Update(signals=Signals(next="panel")))


def _answer(turn: Turn, services: Services) -> Turn:
    turn = _say(turn, services)
    if turn.lead.consulting:
        return _to_panel(turn)
    if turn.open_requests:
        return _ask(turn, [])
    # A new fact goes into the report too, for the clinician who will read it.
    news = any(
        turn.source.ref in (f.superseded_by, f.source and f.source.ref) for f in turn.patient.facts
    )
    if turn.report and turn.concluded and (news or turn.report.status == "outdated"):
        return turn.apply(Update(signals=Signals(next="report")))
    return turn.emit(options_event(turn)) if offers(turn) else turn


def _in_an_emergency(turn: Turn, services: Services) -> Turn:
    """Words that were meant to go on with the interview are not said."""
    turn = stop_experts(close_checks(close_requests(turn)))
    lead = Lead(warned=turn.triage.warning, consulting=False)
    turn = turn.apply(Update(lead=lead))
    if turn.head.urgency == "emergency" or turn.head.next == "answer":
        turn = _say(turn, services)
    elif turn.may != ["answer"]:  # it did not know of the warning, so it is called beneath it
        turn = turn.apply(call_soon(turn, services))
    if not turn.head.mistaken:
        return turn.emit(options_event(turn))
    question = doubted_by_model(services.clinic, turn.state, turn.patient.language)
    return _ask(add_request(turn, question, "flow"), [])


def _conclude(turn: Turn, services: Services) -> Turn:
    """With sign-off on, the words wait in the report."""
    head, clinic = turn.head, services.clinic
    agreed = head.urgency == turn.triage.level
    conclusion = Conclusion(
        at=services.now,
        text="",
        urgency=turn.triage.level or "routine",
        within_days=head.within_days if agreed else None,
    )
    line = heading(clinic, turn.state, conclusion, services.now)
    turn = services.words(turn, shown=not services.signs_off(turn.state), above=line)
    conclusion = conclusion.changed(
        text=turn.words,
        department=turn.head.department,
        tests=[test for test in turn.head.tests if test][:MOST_TESTS],
        removed=list(dict.fromkeys(turn.reply.removed if turn.reply else [])),
    )
    if turn.review:
        turn = turn.apply(Update(review=turn.review.changed(status="void")))
    return turn.apply(
        Update(
            lead=Lead(conclusion=conclusion, consulting=False, rounds=0),
            control=Control(longest_absence=timedelta(0)),
            signals=Signals(next="report"),
            concluding=True,
        )
    )
