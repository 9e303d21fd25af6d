"""What a message changes in the state: its input, its facts and the request that it answers."""

import re
from collections.abc import Callable
from datetime import timedelta

from huizhen.clinical.facts import Fact, Source
from huizhen.intake.results import Understanding
from huizhen.state.consultation import Control, Triage
from huizhen.state.events import Notice, Phrase
from huizhen.state.opinions import Concern
from huizhen.state.patient import INPUT_CHARACTERS, Attachment, Input, Patient, Person
from huizhen.state.requests import BETTER, CHECK, COMPLAINT, NO, UNSURE, WORSE, YES, Option, Request
from huizhen.turn import emergencies
from huizhen.turn.nodes.ask import open_request
from huizhen.turn.turn import Turn, Update

REMINDERS_WHILE_TELLING_MORE = 4
SPELLED_OUT_VALUE = re.compile(r"\D{4}.*\d")
WORDS_ECHOED = 60
NOT_SHOWN = ("medicine", "allergy", "question", "tcm")
RECOVERING = ("check_in", BETTER)


def keep_input(turn: Turn, *, on_topic: bool = False, act: str = "") -> Turn:
    message = turn.message
    given = Input(
        id=message.id,
        at=message.at,
        text=message.text[:INPUT_CHARACTERS],
        turn=turn.control.turn,
        option=message.option,
        taps=message.taps,
        act=act,
        attachments=message.attachments,
        on_topic=on_topic,
    )
    control = turn.control
    under_way = turn.patient.facts and turn.patient.inputs
    absence = message.at - turn.patient.inputs[-1].at if under_way else timedelta(0)
    # A consultation keeps its FHIR patient. Words about another one start afresh.
    settled = turn.patient.server_id if turn.started else None
    return turn.apply(
        Update(
            patient=Patient(
                inputs=[given],
                timezone=message.timezone or turn.patient.timezone,
                server_id=settled or message.server_id or turn.patient.server_id,
            ),
            control=Control(
                quiet_since=message.at,
                by_clinician=message.by_clinician,
                flagged_at=None,
                shelf=[old.changed(flagged_at=None) for old in control.shelf],
                longest_absence=max(control.longest_absence, absence),
            ),
        )
    )


def adopt(turn: Turn, person: Person) -> Turn:
    """Names whom the consultation is for. What is said today outranks what carries over."""
    told = {f.topic for f in turn.patient.known if f.source and f.source.kind == "message"}
    carried = [fact for fact in person.facts if fact.topic not in told or _known_allergy(fact)]
    turn = turn.apply(Update(patient=turn.patient.learn(carried)))
    return turn.apply(Update(patient=Patient(person=person.changed(facts=[]))))


def _known_allergy(fact: Fact) -> bool:
    """An allergy that is not mentioned today has not gone."""
    return (fact.kind, fact.status) == ("allergy", "present")


def disown(turn: Turn) -> Turn:
    """It was the wrong person, so only the problem itself may stay."""
    named = turn.patient.relation is not None
    turn = _drop(
        turn,
        lambda fact, source: source.kind == "earlier" or (named and fact.kind == "demographic"),
    )
    fetched = [file for file in turn.patient.files if file.id == turn.server_record_id]
    turn = file_away(turn, [file.changed(withdrawn=True) for file in fetched])
    return turn.apply(Update(patient=Patient(person=None, relation=None)))


def file_away(turn: Turn, attachments: list[Attachment]) -> Turn:
    """A record that is no longer used takes its facts with it."""
    gone = {f.source.ref for a in attachments if not a.usable for f in a.facts if f.source}
    turn = _drop(turn, lambda _, source: source.ref in gone)
    return turn.apply(Update(patient=Patient(attachments=attachments)))


def _drop(turn: Turn, unwanted: Callable[[Fact, Source], bool]) -> Turn:
    return supersede(turn, [f for f in turn.patient.known if f.source and unwanted(f, f.source)])


def supersede(turn: Turn, facts: list[Fact]) -> Turn:
    dropped = [fact.changed(superseded_by=turn.source.ref) for fact in facts]
    return turn.apply(Update(patient=Patient(facts=dropped)))


def absorb(turn: Turn, understanding: Understanding) -> Turn:
    if understanding.reassigns:
        turn = disown(turn)
    relation = turn.patient.relation or understanding.relation
    impression = understanding.impression or turn.patient.impression
    told = Patient(attachments=understanding.attachments, relation=relation, impression=impression)
    turn = turn.apply(Update(patient=told))
    if not understanding.confirm:
        turn = tell_unread(turn, understanding.attachments)
    if understanding.notice:
        turn = turn.emit(Notice(event="answer", text=understanding.notice))
    for mode in understanding.modes:
        turn = enter_mode(turn, mode)
    if understanding.concern:
        raised = [*turn.triage.raised, understanding.concern]
        turn = turn.apply(Update(triage=Triage(raised=raised)))
    if understanding.worse:
        turn = reopen(turn)
    before = turn.patient.facts
    amends = turn.message.amend is not None
    turn = learn(turn, understanding.facts, corrects=understanding.corrects, confirmed=amends)

    if request := turn.open_request:
        if understanding.answers:
            turn = answer(turn, request, understanding.chosen)
        elif turn.message.follows(request) and turn.message.text and not turn.message.amend:
            brought = understanding.reassigns or bool(understanding.attachments)
            told_more = turn.patient.facts != before or brought
            turn = _pass_over(turn, request, told_more=told_more)
    check = understanding.check if understanding.intent != "emergency" else None
    # With no model to go on with, a check is the first question.
    if first := understanding.confirm or (check and check.changed(kind="confirm")):
        turn = open_request(turn, first, "flow")
    return turn


def take_taps(turn: Turn) -> Turn:
    """Answers each open question that the message taps an option of."""
    message = turn.message
    for request in turn.requests:
        if chosen := list(filter(None, map(request.takes, message.taps))):
            signs = [one for one in chosen if one.key not in (NO, UNSURE)]
            turn = answer(turn, request, signs if request.multiple and signs else chosen[:1])
            if request.multiple and signs and message.options:
                turn = learn(turn, _unticked(request, signs), confirmed=True)
    return turn


def has_stale_taps(turn: Turn) -> bool:
    return not all(any(one.takes(tap) for one in turn.requests) for tap in turn.message.taps)


def _unticked(request: Request, ticked: list[Option]) -> list[Fact]:
    """Whoever sends a checklist with some signs ticked has denied the rest."""
    none, quote = request.option(NO), " / ".join(option.label for option in ticked)
    spoken = {fact.concept for option in ticked for fact in option.facts}
    rest = [fact for fact in none.facts if fact.concept not in spoken] if none else []
    return [fact.changed(quote=quote) for fact in rest]


def tell_unread(turn: Turn, attachments: list[Attachment]) -> Turn:
    for attachment in attachments:
        if attachment.problem:
            fields = {"name": attachment.name, "problem": attachment.problem}
            turn = turn.emit(Notice(event="answer", text=Phrase(key="unread_file", fields=fields)))
    return turn


def _pass_over(turn: Turn, request: Request, *, told_more: bool) -> Turn:
    """A question that replies pass over is shown again, and in the end taken as "not sure"."""
    patience = REMINDERS_WHILE_TELLING_MORE if told_more else 1
    if request.reminders >= patience and request.slot == CHECK:
        return _doubt_stands(turn, request)
    if request.reminders >= patience and (unsure := request.option(UNSURE)):
        given_up = Notice(event="answer", text=Phrase(key="question.given_up"))
        return answer(turn if told_more else turn.emit(given_up), request, [unsure])
    if not told_more:
        fields = {"words": turn.message.text.strip()[:WORDS_ECHOED]}
        key = (
            f"question.again.{request.kind if request.kind in ('number', 'findings') else 'other'}"
        )
        turn = turn.emit(Notice(event="answer", text=Phrase(key=key, fields=fields)))
    reminded = request.changed(reminders=request.reminders + 1)
    return turn.apply(Update(requests=[reminded]))


def _doubt_stands(turn: Turn, check: Request) -> Turn:
    """A check that gets neither a yes nor a no makes the case urgent, and the questions go on."""
    raised = [*turn.triage.raised, Concern(level="urgent", text=check.text)]
    return answer(turn.apply(Update(triage=Triage(raised=raised))), check, [])


def answer(turn: Turn, request: Request, chosen: list[Option]) -> Turn:
    message = turn.message
    words = message.text[:INPUT_CHARACTERS] or " / ".join(one.label for one in chosen)
    is_a_round = request.source == "flow" and bool(request.concepts) and request.slot != COMPLAINT
    rounds = turn.control.intake_rounds + is_a_round
    # "No, it is 98" says more than its option does.
    choice = chosen[0].key if chosen and not SPELLED_OUT_VALUE.search(message.text) else None
    turn = turn.apply(
        Update(
            requests=[request.close(answered_by=message.id, answer=words, choice=choice)],
            control=Control(intake_rounds=rounds),
        )
    )
    if request.kind in ("change", "check_in"):
        turn = turn.apply(Update(control=Control(longest_absence=timedelta(0))))
    if (request.kind, choice) == ("understood", YES):
        turn = _confirm_guesses(turn)
    confirms = request.kind == "confirm"
    # "No, except for the rash": what was spelled out outranks the blanket answer.
    spelled_out = {f.concept for f in turn.understanding.facts} if turn.understanding else set()
    for option in chosen:
        if option.key == WORSE:
            turn = reopen(turn)
        if (request.kind, option.key) == RECOVERING:
            turn = turn.emit(Notice(event="answer", text=Phrase(key="change.glad")))
        facts = [fact for fact in option.facts if confirms or fact.concept not in spelled_out]
        turn = file_away(turn, option.attachments)
        turn = learn(turn, facts, corrects=request.slot == "confirm", confirmed=True)
        if option.person:
            turn = turn.apply(Update(patient=Patient(relation=option.person.relation)))
            turn = adopt(turn, option.person)
        # Under an emergency of its own, a consultation asks to confirm nothing else.
        own = any(emergency.consultation == turn.id for emergency in turn.emergencies)
        if option.lifts or (own and (request.slot, option.key) == ("confirm", YES)):
            turn = emergencies.lift(turn, option.lifts or turn.id)
    return turn


def _confirm_guesses(turn: Turn) -> Turn:
    """Those that were shown, which the words that came with the yes were not."""
    shown = (f for f in turn.patient.known if f.source != turn.source and f.status == "present")
    confirmed = [f.changed(certainty="confirmed") for f in shown if f.kind not in NOT_SHOWN]
    return turn.apply(Update(patient=Patient(facts=confirmed)))


def reopen(turn: Turn) -> Turn:
    """A sign that was denied before things got worse is no longer known to be absent."""
    now = turn.source.ref
    turn = _drop(
        turn, lambda f, source: f.kind == "symptom" and f.status != "present" and source.ref != now
    )
    return turn.apply(Update(control=Control(intake_rounds=0, longest_absence=timedelta(0))))


def learn(
    turn: Turn, facts: list[Fact], *, corrects: bool = False, confirmed: bool = False
) -> Turn:
    sourced = [fact.changed(source=fact.source or turn.source) for fact in facts]
    sourced = [
        f.changed(certainty="confirmed") if confirmed or f.from_a_file else f for f in sourced
    ]
    return turn.apply(Update(patient=turn.patient.learn(sourced, corrects=corrects)))


def enter_mode(turn: Turn, mode: str) -> Turn:
    """New work after a report gets a new allowance of questions."""
    rounds = 0 if turn.concluded else turn.control.intake_rounds
    modes = [*(name for name in turn.control.modes if name != mode), mode]
    return turn.apply(Update(control=Control(mode=mode, modes=modes, intake_rounds=rounds)))
