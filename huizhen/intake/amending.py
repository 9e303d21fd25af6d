"""Corrects the one fact that a message points at."""

from huizhen.clinic import Clinic
from huizhen.clinical.facts import IN_OWN_WORDS, Fact
from huizhen.intake.answers import in_own_words
from huizhen.intake.corrections import hold_back, is_emergency
from huizhen.intake.results import Understanding
from huizhen.intake.tasks import QUESTION_CHARACTERS, classes_taken
from huizhen.intake.triage import screen
from huizhen.language import Language
from huizhen.reading.result import Reading
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Amendment, Message
from huizhen.text.mentions import FactStatus


def amend(
    clinic: Clinic, state: Consultation, message: Message, amendment: Amendment
) -> Understanding:
    """Has no facts and no question if the text says nothing of that fact."""
    patient, language = state.patient, state.patient.language
    old = patient.standing(amendment.fact)
    concept = old.concept if old else None
    reading = clinic.reader.read(message.text, expecting=concept, language=language)
    changes: list[Fact] = []
    if old and amendment.status:
        changes = _changes(
            clinic, state, message, old, [_with_status(clinic, old, amendment.status, language)]
        )
    elif old and (new := _as_told(clinic, old, message.text, reading, language)):
        changes = _changes(clinic, state, message, old, new)

    # The gateway has warned of such words, whatever they were sent to correct.
    alone = screen(clinic, reading, language).triage
    red_flag, confirm = alone.level == "emergency", None
    if changes and not red_flag:
        changes, confirm = hold_back(clinic, state, changes, language, corrects=True)
    emergency = is_emergency(clinic, patient, changes) and not confirm
    return Understanding(
        intent="emergency" if red_flag or emergency else "correction",
        language=language,
        facts=changes,
        corrects=True,
        confirm=confirm,
        concern=alone.concerns[0] if red_flag and not emergency else None,
        settled=True,
    )


def _with_status(clinic: Clinic, old: Fact, status: FactStatus, language: Language) -> Fact:
    quote = old.quote if status == old.status else clinic.voice(language)(f"amended.{status}")
    kept = {"value": old.value, "upper": old.upper} if status == "present" else {}
    return clinic.vocabulary.fact(old.concept, language, status, quote).changed(**kept)


def _as_told(
    clinic: Clinic, old: Fact, text: str, reading: Reading, language: Language
) -> list[Fact]:
    """The new value, with what the same words show: 39 °C is a fever too."""
    same = [fact for fact in reading.facts if fact.topic == old.topic]
    if old.concept in IN_OWN_WORDS and text.strip() and all(f.status == "present" for f in same):
        same = [in_own_words(clinic, old.concept, text, language, QUESTION_CHARACTERS)]
    if not same:
        return []
    shown = [fact for fact in reading.facts if fact.follows_from(same[0])]
    return [same[0], *shown, *classes_taken(clinic, [same[0], *shown], language)]


def _changes(
    clinic: Clinic, state: Consultation, message: Message, old: Fact, new: list[Fact]
) -> list[Fact]:
    others = [f for f in state.patient.facts if not f.superseded_by and f.about == old.about]
    others.remove(old)
    rest = [f for f in others if (f.concept, f.status) == (old.concept, "present")]
    if new[0].status != "present" and old.concept in IN_OWN_WORDS and rest:
        new = []  # One allergy fewer is not "no allergies".
    derived = [f for f in others if f.source == old.source and f.follows_from(old)]
    derived = [f for f in derived if not any(f.follows_from(other) for other in rest)]
    gone = [fact.changed(superseded_by=message.id) for fact in (old, *derived)]
    whose = {"about": old.about, "of": old.of, "when": old.when}
    # A class that went with the old words may still be taken under another name.
    still = (
        classes_taken(clinic, [f for f in others if f not in derived], state.patient.language)
        if derived
        else []
    )
    return [*gone, *(fact.changed(**whose) for fact in new), *still]
