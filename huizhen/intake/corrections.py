"""Changes that take something back are confirmed before they count."""

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.intake.questions import confirmation
from huizhen.intake.triage import help_needed, rate
from huizhen.intake.uploads import disagree
from huizhen.language import Language
from huizhen.state.consultation import Consultation, Emergency
from huizhen.state.patient import Patient, same_topic
from huizhen.state.requests import SEEN, Ask, Option
from huizhen.text.parser import load_parser
from huizhen.text.phrases import tokens_in

PASSING_KINDS = ("symptom", "event", "measure", "detail")


def is_emergency(
    clinic: Clinic, patient: Patient, news: list[Fact], *, corrects: bool = False
) -> bool:
    findings = clinic.findings(patient.knowing(news, corrects=corrects))
    return rate(clinic, findings, "en").level == "emergency"


def hold_back(
    clinic: Clinic, state: Consultation, facts: list[Fact], language: Language, *, corrects: bool
) -> tuple[list[Fact], Ask | None]:
    """Splits a message's facts into those that count at once, and a question about the rest."""
    say = clinic.voice(language)
    if state.triage.level == "emergency":

        def holds(patient: Patient) -> bool:
            return (
                rate(clinic, clinic.findings(patient), "en", state.triage.raised).level
                == "emergency"
            )

        if holds(state.patient) and not holds(state.patient.knowing(facts, corrects=corrects)):
            return [], doubt_emergency(clinic, state, language, facts)
        if corrects and not facts:
            return [], doubt_emergency(clinic, state, language)
        return facts, None
    if corrects:
        return facts, None

    clashes = {new: old for new in facts for old in state.patient.known if _contradicts(old, new)}
    if not clashes:
        return facts, None
    text = say(
        "confirm.contradiction",
        earlier=say.listing(dict.fromkeys(old.quote for old in clashes.values())),
        later=say.listing(dict.fromkeys(new.quote for new in clashes)),
    )
    rest = [fact for fact in facts if fact not in clashes]
    return rest, confirmation(clinic, text, list(clashes), language)


def restated(clinic: Clinic, patient: Patient, text: str) -> list[Fact]:
    """Reads "sorry, I meant 6.9" as the value that was last told, with this number in its place.

    Of several values in that message, the nearest is meant.
    """
    parser = load_parser(clinic.content)
    message = parser.parse(text)
    numbers = [one for one in parser.quantities.find(message) if not one.retracted]
    if len(numbers) != 1:
        return []
    last = next((given.id for given in reversed(patient.inputs) if given.text), None)
    told = [f for f in patient.known if f.value is not None and f.source and f.source.ref == last]
    quotes = [(fact, parser.parse(fact.quote)) for fact in told]
    places = [(f, quote, one) for f, quote in quotes for one in parser.quantities.find(quote)[-1:]]
    if not places:
        return []
    (new,) = numbers
    fact, quote, old = min(places, key=lambda place: abs(place[2].value - new.value))
    _, unit = parser.numerals.at(quote.keys, old.start) or (0, old.end)
    start, end = quote.place(old.start, old.end if new.unit else unit)
    words = fact.quote[:start] + message.quote(new.start, new.end) + fact.quote[end:]
    read = clinic.reader.read(words, expecting=fact.concept, language=patient.language).facts
    same = [one.changed(of=fact.of) for one in read if one.concept == fact.concept]
    return [*same, *(one for one in read if same and one.follows_from(same[0]))]


def doubt_emergency(
    clinic: Clinic, state: Consultation, language: Language, changes: list[Fact] | None = None
) -> Ask:
    """The one question that can lift an emergency.

    Without `changes`, a yes moves all that the warning rests on into the past.
    """
    say, emergency = clinic.voice(language), _in_doubt(state)
    lifts = emergency.consultation if emergency else state.id
    own = lifts == state.id
    concerns = emergency.concerns if emergency else state.triage.concerns
    ids = {id_ for one in concerns if own and one.level == "emergency" for id_ in one.facts}
    grounds = [f for f in state.patient.known if f.id in ids and f.kind in PASSING_KINDS]
    quotes = [f.quote for f in grounds] or [s.quote for c in concerns for s in c.sources]
    signs = say.listing(dict.fromkeys(quotes or [concern.text for concern in concerns]))
    over = [fact.changed(when="past") for fact in grounds]
    question = confirmation(
        clinic, say("confirm.emergency", signs=signs), changes or over, language
    )
    no, yes, unsure = question.options
    # The doctor has seen to all that was told with it, and not only to its worst sign.
    sources = [fact.source for fact in grounds]
    beside = [f for f in state.patient.known if f.is_complaint and f.source in sources]
    treated = [fact.changed(when="past") for fact in dict.fromkeys([*grounds, *beside])]
    seen = Option(key=SEEN, label=say("confirm.seen"), facts=treated, lifts=lifts)
    options = [no, yes.changed(lifts=lifts), seen, unsure]
    return question.changed(options=options)


def doubted_by_model(clinic: Clinic, state: Consultation, language: Language) -> Ask:
    """The same question in plainer words, once the lead has said that the rules misread them."""
    say, asked = clinic.voice(language), doubt_emergency(clinic, state, language)
    keep, lift = asked.options[:2]
    emergency = _in_doubt(state)
    in_crisis = emergency and help_needed(emergency.concerns) == "person"
    key = "misread.crisis" if in_crisis else "misread"
    never_so = [fact.changed(superseded_by=asked.slot) for fact in lift.facts]
    options = [
        keep.changed(label=say(f"{key}.keep")),
        lift.changed(label=say(f"{key}.lift"), facts=never_so),
    ]
    return asked.changed(text=say(key), options=options)


def _in_doubt(state: Consultation) -> Emergency | None:
    """The emergency that a doubt is about: the consultation's own, or else the latest."""
    own = (one for one in state.emergencies if one.consultation == state.id)
    return next(own, state.emergencies[-1] if state.emergencies else None)


def _contradicts(old: Fact, new: Fact) -> bool:
    """A symptom may appear at any time, so only its denial is a contradiction."""
    if not same_topic(old, new) or old.status != "present":
        return False
    if new.status == "absent":
        return True
    return old.source is not None and old.source.kind == "message" and disagree([old], [new])


def disowned(clinic: Clinic, patient: Patient, text: str, message: str) -> list[Fact]:
    """The guesses that "it is my ear, not my throat" takes back, though it names no symptom."""
    parser = load_parser(clinic.content)
    parsed = parser.parse(text)
    small = tokens_in(parsed.marks.spans("small", "possessive", "article", "filler", "is"))
    denied = {
        parsed.keys[at]
        for start, end in parsed.marks.spans("negation")
        for at in range(end, parsed.clause(start)[1])
        if at not in small and parsed.keys[at].isalpha()
    }
    return [
        fact.changed(superseded_by=message)
        for fact in patient.known
        if fact.is_complaint and fact.certainty == "guessed"
        if denied.intersection(parser.tokenizer.keys(fact.quote))
    ]
