"""Changes that take something back are confirmed before they count."""

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.intake.filing import disagree
from huizhen.intake.questions import confirmation
from huizhen.intake.triage import rate
from huizhen.language import Language
from huizhen.state.consultation import Consultation
from huizhen.state.patient import Patient, same_topic
from huizhen.state.requests import Ask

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
        patient = state.patient.knowing(facts, corrects=corrects)
        after = rate(clinic, clinic.findings(patient), language, state.triage.raised)
        if after.level != "emergency":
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


def doubt_emergency(
    clinic: Clinic, state: Consultation, language: Language, changes: list[Fact] | None = None
) -> Ask:
    """Without `changes`, a yes moves all that the warning rests on into the past."""
    say = clinic.voice(language)
    concerns = [concern for concern in state.triage.concerns if concern.level == "emergency"]
    ids = {id_ for concern in concerns for id_ in concern.facts}
    grounds = [f for f in state.patient.known if f.id in ids and f.kind in PASSING_KINDS]
    quotes = [f.quote for f in grounds] or [s.quote for c in concerns for s in c.sources]
    text = say("confirm.emergency", signs=say.listing(dict.fromkeys(quotes)))
    retracted = [fact.model_copy(update={"when": "past"}) for fact in grounds]
    return confirmation(clinic, text, changes or retracted, language)


def _contradicts(old: Fact, new: Fact) -> bool:
    """A symptom may appear at any time, so only its denial is a contradiction."""
    if not same_topic(old, new) or old.status != "present":
        return False
    if new.status == "absent":
        return True
    return old.source is not None and old.source.kind == "message" and disagree([old], [new])
