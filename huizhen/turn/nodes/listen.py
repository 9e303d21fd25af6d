"""The `listen` node: calls the lead, and takes what it has read into the state."""

from collections.abc import Mapping

from huizhen.clinical.facts import SELF, SOMEONE, Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.urgency import rank
from huizhen.intake.alarms import check_for
from huizhen.intake.conversation import utterances
from huizhen.intake.people import could_be
from huizhen.intake.results import Understanding
from huizhen.intake.triage import rate
from huizhen.lead.head import Next
from huizhen.lead.prompt import Briefing
from huizhen.lead.reading import Reading
from huizhen.model.prompt import Prompt
from huizhen.state.consultation import Signals
from huizhen.state.patient import Patient
from huizhen.state.requests import COMPLAINT, check_id
from huizhen.turn.nodes import absorb
from huizhen.turn.nodes.ask import add_request
from huizhen.turn.nodes.lead_reading import close_questions, learn_from
from huizhen.turn.nodes.lead_tools import with_tool_results
from huizhen.turn.nodes.shelf import resume, start_afresh
from huizhen.turn.services import Services
from huizhen.turn.turn import Turn, Update

MOST_CALLS_WITH_TOOLS = 2


def listen(turn: Turn, services: Services) -> Turn:
    """A message is taken in on trial, since only the lead's reading shows where it belongs."""
    before, rules = turn, turn.unheard
    turn, hints = _guesses_as_hints(with_tool_results(_take_in(turn), services), rules)
    turn = _consult(turn, services, hints)
    head, before = turn.head, before.apply(Update(calls=turn.calls))

    if rules and turn.calls == 1 and head.resume in {old.id for old in before.control.shelf}:
        return listen(resume(before, services, head.resume), services)
    if rules and head.message == "withdraws" and _may_drop(turn, services, hints):
        return absorb.keep_input(before).apply(Update(signals=Signals(intent="withdrawal")))
    who = head.who if head.who in services.clinic.reader.relations else None
    if rules and _is_another_case(turn, services, who):
        fresh = start_afresh(before, services)
        turn = _take_in(fresh.apply(Update(reply=turn.reply, may=_moves_open(fresh, services))))
        hints = {id_: fact for id_, fact in hints.items() if fact.source is None}
    elif rules and who and not could_be(services.clinic, who, turn.patient.who or who):
        turn = absorb.disown(turn)
    if who and turn.patient.person is None:
        turn = turn.apply(Update(patient=Patient(relation=who)))

    turn = close_questions(turn) if rules else turn
    said = utterances(turn.state, services.whole_texts(turn.state))
    hints = {id_: _as_of(who, fact) for id_, fact in hints.items()}
    reading = Reading(services.clinic, turn.state, said, hints, head)
    turn = learn_from(turn, reading, held=services.holds_advice(turn.state))
    if doubt := _unseen_danger(before, turn, services):
        return listen(before.apply(doubt), services)
    return turn.apply(Update(unheard=None, signals=Signals(lead="heard")))


def _may_drop(turn: Turn, services: Services, hints: Mapping[str, Fact]) -> bool:
    """Not a case that is urgent, or would be if the guesses were right."""
    findings = Findings([*turn.patient.known, *hints.values()], services.clinic.vocabulary)
    levels = turn.triage.level, rate(services.clinic, findings, "en").level
    return turn.started and max(map(rank, levels)) < rank("urgent")


def _unseen_danger(before: Turn, turn: Turn, services: Services) -> Turn | None:
    """The update for when the rules find an emergency in facts that the lead took calmly.

    The patient gets a check at once, and the lead one more reading, which then stands.
    """
    if before.again or "emergency" in (turn.triage.level, turn.head.urgency):
        return None
    clinic, known = services.clinic, turn.patient.known
    triage = rate(clinic, clinic.findings(turn.patient), "en")
    if triage.level != "emergency":
        return None
    grave = [one for one in triage.concerns if one.level == "emergency"]
    # The lead knows concepts only by their ids, and may have meant less by one than it does.
    meanings = dict.fromkeys(
        f"{fact.concept} means {clinic.vocabulary.concepts[fact.concept].label.en}."
        for fact in known
        if any(fact.id in one.facts for one in grave) and fact.concept in clinic.vocabulary.concepts
    )
    reasons = " ".join([*(one.text for one in grave), *meanings])
    unsaved = [fact.changed(id="") for fact in known]
    check = before.check or check_for(clinic, [], unsaved, turn.patient.language)
    return Update(again=f"{clinic.lead.again['danger']} {reasons}", check=check)


def _take_in(turn: Turn) -> Turn:
    """The parts of a message that need no reading: its check, its words and its files."""
    if turn.check and all(one.id != check_id(turn.control.turn) for one in turn.requests):
        turn = add_request(turn, turn.check, "lead")
    if (rules := turn.unheard) is None:
        return turn
    turn = turn.apply(Update(patient=Patient(language=rules.language)))
    turn = absorb.keep_input(turn, on_topic=True)
    turn = turn.apply(Update(patient=Patient(attachments=rules.attachments)))
    turn = absorb.learn(turn, [fact for fact in rules.facts if fact.from_a_file])
    if rules.confirm and rules.confirm.slot == "record":
        return add_request(turn, rules.confirm, "flow")
    return absorb.tell_unread(turn, rules.attachments)


def _guesses_as_hints(turn: Turn, rules: Understanding | None) -> tuple[Turn, dict[str, Fact]]:
    """What a warning rests on is not the model's to overrule."""
    grounds = {id_ for c in turn.triage.concerns if c.level == "emergency" for id_ in c.facts}
    earlier = [
        fact
        for fact in turn.patient.known
        if fact.certainty == "guessed" and fact.id not in grounds
        if fact.source and fact.source.ref in turn.lead.unread
    ]
    guesses = [*earlier, *(rules.guesses if rules else [])]
    worthy = [f for f in guesses if f.kind != "question" and f.concept != COMPLAINT]
    patient = turn.patient.who or (rules and rules.relation) or SELF
    hints = {f"h{n}": _as_of(patient, fact) for n, fact in enumerate(worthy, 1)}
    return absorb.supersede(turn, earlier), hints


def _as_of(patient: str | None, fact: Fact) -> Fact:
    return fact.changed(about=None) if fact.about == patient else fact


def _consult(turn: Turn, services: Services, hints: Mapping[str, Fact]) -> Turn:
    state, may = turn.state, _moves_open(turn, services)

    def prompt() -> Prompt:
        return Briefing(
            services.clinic,
            state,
            services.now,
            floor=services.assess(state).floor,
            may=may,
            hints=hints,
            whole=services.whole_texts(state),
            people=services.people(state),
            passages=services.passages(state),
            again=turn.again,
            held=services.holds_advice(state),
        ).prompt()

    reply = services.consult(turn, prompt)
    return turn.apply(Update(reply=reply, may=may, calls=turn.calls + 1))


def _moves_open(turn: Turn, services: Services) -> list[Next]:
    panel_done = bool(turn.experts) and all(e.status == "completed" for e in turn.experts)
    tools: list[Next] = ["tools"] if turn.calls < MOST_CALLS_WITH_TOOLS else []
    if turn.signals.panel_done:
        return ["conclude", *tools]
    if turn.triage.level == "emergency":
        return ["answer"]
    moves: list[Next] = ["ask"] if turn.lead.rounds < services.clinic.lead.rounds else []
    moves += ["panel", "conclude"] if panel_done else ["panel"]
    return [*moves, *tools, "answer"]


def _is_another_case(turn: Turn, services: Services, who: str | None) -> bool:
    """Another person after a report is a new case. Before one, the first guess was wrong."""
    named, rules = turn.patient.who, turn.unheard
    if rules and rules.chosen_anew:
        return True
    other = who and named and not could_be(services.clinic, who, named)
    if turn.control.by_clinician and who in (SELF, SOMEONE):
        other = False
    return turn.head.message == "replaces" or bool(other and turn.report)
