"""What the lead's head changes in the state: facts, questions, causes, urgency and the team."""

from huizhen.checks.patterns import is_unsafe
from huizhen.clinical.urgency import rank
from huizhen.intake.triage import help_needed
from huizhen.lead.reading import LONGEST_LABEL, Reading
from huizhen.panel.team import TCM
from huizhen.state.consultation import Control, Triage
from huizhen.state.lead import Lead
from huizhen.state.opinions import Concern, Possibility
from huizhen.turn.nodes import absorb
from huizhen.turn.turn import Turn, Update

MOST_CAUSES = 5


def close_questions(turn: Turn) -> Turn:
    """The lead asks again what still matters. Anyone else's question stays until it is answered."""
    for request in turn.open_requests:
        if request.kind == "confirm" or not turn.message.follows(request):
            continue
        if turn.message.text and (turn.head.message != "adds" or request.source == "lead"):
            turn = absorb.answer(turn, request, [])
    return absorb.reopen(turn) if turn.head.message == "worse" else turn


def learn_from(turn: Turn, reading: Reading, *, held: bool) -> Turn:
    """While advice is `held` for a clinician, only a conclusion answers a question."""
    head, content = reading.head, reading.clinic.content
    turn = absorb.learn(absorb.supersede(turn, reading.corrected), reading.facts)
    causes = [
        c for c in head.causes[:MOST_CAUSES] if c.name.strip() and not is_unsafe(content, c.name)
    ]
    unsaid = held and head.next != "conclude"
    lead = Lead(
        questions=[one.changed(answered=False) if unsaid else one for one in reading.questions],
        title=("" if is_unsafe(content, head.title) else head.title[:LONGEST_LABEL])
        or turn.lead.title,
        causes=[Possibility(name=c.name, text=c.why, by_model=True) for c in causes]
        if causes and (head.next == "conclude" or not turn.lead.conclusion)
        else turn.lead.causes,
        concern=_rating(turn, reading.concern),
        calls_for=reading.concern.needs if reading.concern.level == "emergency" else None,
        unread=[],
    )
    turn = turn.apply(Update(lead=lead))
    graver = head.needs == "ambulance" != help_needed(turn.triage.concerns)
    if reading.concern.level == "emergency" and (turn.triage.level != "emergency" or graver):
        turn = turn.apply(Update(triage=Triage(raised=[*turn.triage.raised, reading.concern])))
    if head.next in ("panel", "conclude") and not turn.signals.panel_done:
        return _call_panel(turn)
    is_a_case = (
        turn.patient.known
        or turn.patient.files
        or head.next == "ask"
        or rank(head.urgency) >= rank("urgent")
    )
    return absorb.enter_mode(turn, "symptoms") if is_a_case and not turn.started else turn


def _rating(turn: Turn, new: Concern) -> Concern:
    """An emergency stands apart, so that lifting it lifts it. A passing answer lowers nothing."""
    old = turn.lead.concern
    if new.level == "emergency":
        return old or new.changed(level="self_care")
    lowers = old is not None and rank(new.level) < rank(old.level)
    passing = turn.head.next == "answer" and turn.head.message != "answers"
    return old if old and lowers and passing else new


def _call_panel(turn: Turn) -> Turn:
    experts = turn.head.experts or turn.lead.experts
    traditional = TCM in experts or (TCM in turn.control.modes and not turn.head.experts)
    modes = ["record"] * turn.patient.has("record")
    unwell = any(fact.is_complaint for fact in turn.patient.known)
    others = [name for name in experts if name != TCM] or not (
        traditional or (modes and not unwell)
    )
    modes += ["symptoms"] * bool(others) + [TCM] * traditional
    control = Control(mode=modes[-1], modes=modes)
    return turn.apply(Update(control=control, lead=Lead(experts=experts[:MOST_CAUSES])))
