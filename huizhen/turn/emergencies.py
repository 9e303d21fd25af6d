"""A standing emergency: how one is noted, holds the urgency up, is repeated and is lifted.

It belongs to the session. Nothing but `lift` removes one, and only the patient's answer to the
question about it calls that.
"""

from huizhen.clinic import Clinic
from huizhen.clinical.facts import SELF
from huizhen.intake.people import could_be
from huizhen.intake.triage import help_needed
from huizhen.state.consultation import Consultation, Control, Emergency, Triage
from huizhen.state.events import Notice
from huizhen.state.inbox import Message, Tick
from huizhen.state.lead import Lead
from huizhen.turn.offers import options_event
from huizhen.turn.turn import Turn, Update

_REPLIES = ("answer", "error", "question", "report", "review")


def note(turn: Turn, state: Consultation | None = None) -> Turn:
    """Makes a consultation's emergency the session's. It is the one in hand unless one is given."""
    state = state or turn
    triage = state.triage
    if not triage.warning or triage.inherited:
        return turn
    emergency = Emergency(
        consultation=state.id,
        relation=state.patient.relation or SELF,  # where nobody is named, it may be the user
        concerns=[concern for concern in triage.concerns if concern.level == "emergency"],
        warning=triage.warning,
    )
    others = [one for one in turn.emergencies if one.consultation != state.id]
    return turn.apply(Update(emergencies=[*others, emergency]))


def uphold(clinic: Clinic, state: Consultation, triage: Triage) -> Triage:
    """The rules' rating, unless an emergency stands for this patient that they no longer see."""
    who = state.patient.who or SELF
    own = [one for one in state.emergencies if one.consultation == state.id]
    # Each of a clinician's consultations is another patient's.
    others = [] if state.control.by_clinician else state.emergencies
    theirs = own or [one for one in others if could_be(clinic, one.relation, who)]
    steady = own and help_needed(own[-1].concerns) in ("ambulance", help_needed(triage.concerns))
    if triage.level == "emergency" and steady and (state.lead.warned or state.lead.concern):
        return triage.changed(warning=own[-1].warning)  # the lead tells of whatever is new
    if triage.level == "emergency" or not theirs:
        return triage
    standing = theirs[-1]
    # The ids of its facts mean nothing in another consultation.
    concerns = [c if own else c.changed(facts=[]) for c in standing.concerns]
    return triage.changed(
        level="emergency",
        action=clinic.voice(state.patient.language)("action.emergency"),
        concerns=[*concerns, *triage.concerns],
        warning=standing.warning,
        inherited=not own,
    )


def repeat(clinic: Clinic, turn: Turn) -> Turn:
    """Opens a reply with each warning that stands, and ends it with the way to lift one."""
    kinds = {event.event for event in turn.events}
    replies = isinstance(turn.entry, Message) or not kinds.isdisjoint(["options", *_REPLIES])
    beneath_it = isinstance(turn.entry, Tick) and turn.calls  # it was the last thing said
    if beneath_it or not (turn.emergencies and replies):
        return turn
    texts = dict.fromkeys(_worded(clinic, turn, one) for one in reversed(turn.emergencies))
    rest, silent = turn.events, turn.changed(events=[])
    turn = silent.emit(*(Notice(event="warning", text=text) for text in texts), *rest)
    asked = turn.open_request is not None and turn.open_request.slot == "confirm"
    return turn if "options" in kinds or asked else turn.emit(options_event(turn))


def _worded(clinic: Clinic, state: Consultation, emergency: Emergency) -> str:
    """Above another person's consultation, a warning says whose it is."""
    relation = clinic.reader.relations.get(emergency.relation)
    if relation is None or could_be(clinic, emergency.relation, state.patient.who or SELF):
        return emergency.warning
    say = clinic.voice(state.patient.language)
    return say("warning.for", person=relation.label[say.language], warning=emergency.warning)


def lift(turn: Turn, consultation: str) -> Turn:
    """The patient has said that this one's emergency was a mistake, or has been seen to."""
    rest = [one for one in turn.emergencies if one.consultation != consultation]
    # Left on the shelf, it would go on reminding them.
    shelf = [
        old
        for old in turn.control.shelf
        if old.id != consultation and (rest or old.urgency != "emergency")
    ]
    turn = turn.apply(Update(emergencies=rest, control=Control(shelf=shelf)))
    if consultation != turn.id:
        return turn.apply(Update(report=None)) if turn.triage.inherited else turn
    grounds = (s for c in turn.triage.raised if c.level == "emergency" for s in c.sources)
    lifted = [*turn.control.lifted, *(source.ref for source in grounds if source.kind == "record")]
    triage = Triage(raised=[], warning=None)
    turn = turn.apply(Update(lead=Lead(calls_for=None)))
    return turn.apply(Update(triage=triage, control=Control(lifted=lifted), report=None))
