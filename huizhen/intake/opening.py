"""The first questions with no model: whether the rules read rightly, and else what is nearest."""

from collections.abc import Iterator

from huizhen.clinic import Clinic
from huizhen.clinical.facts import HISTORY, IN_OWN_WORDS, Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import GENERAL
from huizhen.intake.questions import shared_question
from huizhen.state.consultation import Consultation
from huizhen.state.impression import Impression
from huizhen.state.opinions import Concern
from huizhen.state.requests import COMPLAINT, NO, UNDERSTOOD, UNSURE, YES, Ask, Option, Request
from huizhen.wording import Voice

MOST_SHOWN = 6
MOST_SEARCHES = 2


def opening_question(clinic: Clinic, state: Consultation, findings: Findings) -> Ask | None:
    impression = state.patient.impression
    if impression is None or state.lead.has_read or "symptoms" not in state.control.modes:
        return None
    shown, picks = _answered(state, UNDERSTOOD), _answered(state, COMPLAINT)
    verdict = _verdict(state)
    since = shown[-1].asked_in_turn if shown else -1
    picks = [one for one in picks if one.asked_in_turn > since]
    told = complaints_told(clinic, state)
    named_anew = any(
        f.source and f.source.ref == one.answered_by
        for one in picks
        for f in told
        if f.concept != COMPLAINT
    )
    if GENERAL in clinic.guidelines.select(findings) or (verdict == NO and not named_anew):
        searched = [one for one in picks if len(one.options) > 1]
        settled = any(one.choice for one in searched) or len(searched) >= MOST_SEARCHES
        return None if settled or findings.picked else _nearest(clinic, state, impression)
    named = [*told, *_background(state)]
    guesses = [f for f in named if f.certainty == "guessed" and f.concept not in IN_OWN_WORDS]
    if verdict in (YES, UNSURE) or not guesses or wants_only_advice(state):
        return None
    return _understood(clinic, state, guesses[:MOST_SHOWN])


def wants_only_advice(state: Consultation) -> bool:
    """They asked about a condition, a result or a medicine, and have no complaint besides."""
    impression, picks = state.patient.impression, _answered(state, COMPLAINT)
    declined = any(one.choice == NO for one in picks)
    return declined and impression is not None and impression.kind != "symptom"


def unconfirmed(clinic: Clinic, state: Consultation) -> list[Concern]:
    """Home care is never advised on a guess, nor for a known condition that was only half read."""
    doubted = _verdict(state) in (NO, UNSURE)
    confirmed = any(fact.certainty == "confirmed" for fact in complaints_told(clinic, state))
    guess = state.patient.impression
    half_read = guess and guess.unread and guess.kind in ("condition", "result")
    if not (half_read or (doubted and not confirmed)):
        return []
    return [Concern(level="routine", text=clinic.voice(state.patient.language)("unconfirmed"))]


def _answered(state: Consultation, slot: str) -> list[Request]:
    return [one for one in state.answered_requests if one.slot == slot]


def _verdict(state: Consultation) -> str | None:
    """The latest answer to "is that right?"."""
    shown = _answered(state, UNDERSTOOD)
    return shown[-1].choice if shown else None


def complaints_told(clinic: Clinic, state: Consultation) -> list[Fact]:
    """The complaints, without those that another implies or that only qualify one."""
    facts = [fact for fact in state.patient.known if fact.is_complaint]
    broader, qualifiers = clinic.vocabulary.broader, clinic.reader.qualifiers
    implied = {c for fact in facts for c in broader.get(fact.concept, ()) if c != fact.concept}
    return [fact for fact in facts if fact.concept not in {*implied, *qualifiers}]


def _background(state: Consultation) -> list[Fact]:
    present = (f for f in state.patient.known if f.status == "present" and f.value is None)
    return [fact for fact in present if fact.kind in ("condition", "pregnancy")]


def _understood(clinic: Clinic, state: Consultation, doubtful: list[Fact]) -> Ask:
    say, told = clinic.voice(state.patient.language), complaints_told(clinic, state)
    guessed = [fact for fact in state.patient.known if fact.certainty == "guessed"]

    def without(fact: Fact) -> Option:
        gone = [one for one in guessed if one == fact or one.of == fact.concept]
        label = say("understood.not", sign=_name(say, fact))
        return Option(
            key=fact.id, label=label, facts=[one.changed(superseded_by=UNDERSTOOD) for one in gone]
        )

    options = [
        Option(key=YES, label=say("understood.yes")),
        *(map(without, doubtful) if [*told, *_background(state)][1:] else ()),
        Option(key=NO, label=say("understood.no")),
        Option(key=UNSURE, label=say("option.unsure")),
    ]
    text = say("understood", parts=say("separator.facts").join(_parts(say, state, told)))
    return Ask(slot=UNDERSTOOD, kind="understood", text=text, options=options)


def _parts(say: Voice, state: Consultation, told: list[Fact]) -> Iterator[str]:
    person, present = (
        state.patient.person,
        [f for f in state.patient.known if f.status == "present"],
    )

    def quotes(*concepts: str) -> str:
        return say.listing(dict.fromkeys(f.quote for f in present if f.concept in concepts))

    if person:
        who, age = person.label[say.language], quotes("age")
        yield say("understood.who", who=say("report.value", name=who, value=age) if age else who)
    if told:
        yield say.listing(dict.fromkeys(_name(say, fact) for fact in told))
    if since := quotes("duration"):
        yield say("understood.since", since=since)
    if names := dict.fromkeys(_name(say, fact) for fact in _background(state)):
        yield say("understood.also", history=say.listing([*names][:MOST_SHOWN]))


def _name(say: Voice, fact: Fact) -> str:
    if fact.concept in (COMPLAINT, *HISTORY) and not fact.of:
        return say("quoted", words=fact.quote)
    value = say("report.value", name=fact.label, value=fact.quote)
    return fact.label if fact.value is None else value


def _nearest(clinic: Clinic, state: Consultation, impression: Impression) -> Ask:
    """A pick chooses that protocol, and takes the place of whatever was misread."""
    say, patient = clinic.voice(state.patient.language), state.patient
    rejected = _verdict(state) == NO
    own = [fact for fact in patient.known if fact.concept == COMPLAINT]
    guessed = [f for f in patient.known if f.is_complaint and f.certainty == "guessed"]
    gone = [fact.changed(superseded_by=COMPLAINT) for fact in (guessed if rejected else own)]

    def pick(name: str) -> Option:
        label = clinic.guidelines.protocols[name].name[say.language]
        quote = own[-1].quote if own else label
        fact = clinic.vocabulary.fact(COMPLAINT, say.language, "present", quote)
        return Option(key=name, label=label, facts=[*gone, fact.changed(label=label, of=name)])

    symptom = rejected or impression.kind == "symptom"
    names = [name for name in impression.protocols if name in clinic.guidelines.protocols]
    none = Option(key=NO, label=say("option.neither" if symptom else "nearest.only_advice"))
    question = shared_question(clinic, COMPLAINT, say.language)
    picks = [*map(pick, names), none] if symptom else [none, *map(pick, names)]
    wording = "nearest.mend" if rejected else "nearest" if symptom else "nearest.any"
    asked = {one.text for one in _answered(state, COMPLAINT)}
    text = say("nearest.again" if say(wording) in asked else wording)
    return question.changed(text=text, options=[*picks, *question.options])
