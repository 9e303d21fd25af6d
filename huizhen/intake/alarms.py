"""Alarms in two strengths: a warning of a plain danger, and a check on a possible one."""

from collections.abc import Sequence
from typing import NamedTuple

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.urgency import highest, rank
from huizhen.intake.passed_over import history_in, unweighed
from huizhen.intake.phrasing import find
from huizhen.intake.strength import (
    DEATH_WISH,
    DESPAIR,
    SUICIDAL,
    SURELY_MEDICAL,
    WORTH_A_CHECK,
    grounds,
    is_never_doubted,
    read_message,
)
from huizhen.intake.triage import crisis_line, emergency_numbers, screen
from huizhen.language import Language
from huizhen.reading.result import Reading
from huizhen.state.consultation import Triage
from huizhen.state.inbox import MESSAGE_CHARACTERS
from huizhen.state.opinions import Concern
from huizhen.state.requests import CHECK, NO, YES, Ask, Option
from huizhen.text.sentences import QUESTION_ENDINGS, clauses, sentences

SIGNS_NAMED = 3
BRIEF = 200
"""In bytes. In a longer message, a danger is plain only if its sentence says that it is now."""
CLEARLY_READ = 0.8
TODDLER_YEARS = 2
TOO_SOON_TO_REASSURE = 0.18
"""From this chance of needing care, home care waits for the answers on the danger signs."""
IN_MID_CONVERSATION, BEFORE_A_MODEL = 0.4, 0.7
"""The classifier knows only first messages, and reads worse than a model, so it must be surer."""


def check_for(
    clinic: Clinic,
    known: Sequence[Fact],
    doubtful: Sequence[Fact],
    language: Language,
    *,
    wording: str = "check",
) -> Ask | None:
    """The question to put if the doubtful facts would make an emergency. A no makes them past."""
    found = grounds(clinic, [*known, *doubtful]) if doubtful else []
    if not (signs := [fact for fact in found if fact.is_complaint and fact in doubtful]):
        return None
    say = clinic.voice(language)
    broader = {c for f in signs for c in clinic.vocabulary.broader[f.concept] if c != f.concept}
    names = dict.fromkeys(
        f.label if f.value is None else f"{f.label} ({f.quote})"
        for f in signs
        if f.concept not in broader
    )
    text = say(
        wording, numbers=emergency_numbers(clinic, say), signs=say.listing([*names][:SIGNS_NAMED])
    )
    options = [
        Option(
            key=NO, label=say("check.no"), facts=[f.changed(about=None, when="past") for f in signs]
        ),
        Option(key=YES, label=say("check.yes"), facts=[f.changed(about=None) for f in found]),
    ]
    return Ask(slot=CHECK, kind="check", text=text, options=options)


def check_in_words(clinic: Clinic, reading: Reading, language: Language) -> Ask | None:
    """For one message alone, whose alarming words are of unclear time or person."""
    if reading.suspected:
        return _check_on_suspicion(clinic, reading.suspected, language)
    plain = [fact for fact in reading.facts if fact.about in (None, reading.subject)]
    return check_for(clinic, plain, reading.unclear, language)


def _check_on_suspicion(clinic: Clinic, sign: Fact, language: Language) -> Ask:
    say = clinic.voice(language)
    if sign.concept == SUICIDAL:
        text = say.sentences([say("check.crisis"), crisis_line(clinic, say)])
        yes, denied = say("option.yes"), [sign.changed(status="absent")]
    else:
        text = say("check.any", signs=sign.label, numbers=emergency_numbers(clinic, say))
        yes, denied = say("check.yes"), []
    options = [
        Option(key=NO, label=say("check.no"), facts=denied),
        Option(key=YES, label=yes, facts=[sign]),
    ]
    return Ask(slot=CHECK, kind="check", text=text, options=options)


def is_too_slight(reading: Reading, *, model_reads: bool, aside: bool) -> bool:
    """Whether its check rests on a suspicion that is not worth the interruption."""
    if reading.impression is None:
        return False
    if reading.suspected is None:
        return model_reads and bool(reading.unclear) and reading.impression.danger < WORTH_A_CHECK
    # "Hopeless" or "rehomed the cat" often means no despair, which a model can tell.
    grave = (DEATH_WISH,) if model_reads else DESPAIR
    if any(fact.concept in grave and fact.is_complaint for fact in reading.facts):
        return False
    if model_reads:
        return aside or reading.impression.danger < BEFORE_A_MODEL
    guess = reading.impression
    strong = guess.danger >= IN_MID_CONVERSATION and guess.medical >= SURELY_MEDICAL
    return aside and not strong


def unclear_danger(clinic: Clinic, reading: Reading, language: Language) -> Concern | None:
    """With no model to tell what was meant, it needs a doctor even if it is not happening now."""
    if not (reading.unclear and reading.impression):
        return None
    say = clinic.voice(language)
    signs = say.listing(dict.fromkeys(fact.label for fact in reading.unclear))
    level = highest("routine", reading.impression.urgency)
    return Concern(level=level, text=say("check.unclear", signs=signs))


class Alarm(NamedTuple):
    """One message's rating, which holds any warning, and else the words of any check."""

    triage: Triage = Triage()
    check: str | None = None


def screen_text(
    clinic: Clinic, text: str, *, model_reads: bool = False, aside: bool = False
) -> Alarm:
    """Rates a message's words with no model, no database and nothing known of the patient.

    If a model is about to read them, a check costs only seconds, so a warning needs plainer words.
    An `aside`, which is said in mid-conversation, needs the plainest.
    """
    text = text[:MESSAGE_CHARACTERS]
    reading = read_message(clinic, text)
    alarm, language = alarm_for(clinic, text, reading), reading.language or "en"
    if is_too_slight(reading, model_reads=model_reads, aside=aside):
        return Alarm(alarm.triage)
    if not (model_reads and alarm.triage.warning):
        return alarm
    theirs = screen(clinic, reading, language).facts
    if aside and _suits_a_toddler(clinic, theirs):
        check = check_for(clinic, [], theirs, language, wording="check.if_adult")
    elif _is_plain(clinic, text, reading.changed(facts=theirs), aside=aside):
        return alarm
    else:
        check = check_for(clinic, [], theirs, language)
    return Alarm(check=check.text) if check else alarm


def _is_plain(clinic: Clinic, text: str, reading: Reading, *, aside: bool) -> bool:
    """A danger is left once all that may be feared, supposed or long past is set aside."""
    if is_never_doubted(clinic, grounds(clinic, reading.facts)):
        return True
    chatty = aside and (len(sentences(text)) > 1 or text.rstrip().endswith(QUESTION_ENDINGS))
    grave = reading.impression is not None and reading.impression.danger >= BEFORE_A_MODEL
    clear = grave or reading.share_read >= CLEARLY_READ
    brief = reading.fully_read or (len(text.encode()) <= BRIEF and clear and not chatty)
    brief = brief and not find(clinic, "has_passed", text)
    unsure = [one for one in clauses(text) if find(clinic, "perhaps_not", one)]
    undated = [one for one in sentences(text) if not find(clinic, "happening_now", one)]

    def is_sure(fact: Fact) -> bool:
        # A disease is as often named for a relative's history as for what is going on.
        named = fact.concept in clinic.reader.diagnoses and not reading.fully_read
        doubtful = unsure if brief and not named else [*unsure, *undated]
        return not (fact.is_complaint and any(fact.quote in one for one in doubtful))

    return bool(grounds(clinic, list(filter(is_sure, reading.facts))))


def _suits_a_toddler(clinic: Clinic, facts: Sequence[Fact]) -> bool:
    """The age was told earlier, and thirty breaths a minute are an emergency only in an adult."""
    if any(fact.concept == "age" for fact in facts):
        return False
    age = Fact(concept="age", label="", kind="demographic", value=TODDLER_YEARS)
    measured = any(fact.kind == "measure" for fact in grounds(clinic, facts))
    return measured and not grounds(clinic, [*facts, age])


def alarm_for(clinic: Clinic, text: str, reading: Reading) -> Alarm:
    """For a first message, from which alone the rules and the classifier must judge."""
    language = reading.language or "en"
    triage = screen(clinic, reading, language).triage
    if triage.warning:
        return Alarm(triage)
    history = list(history_in(clinic, text, reading, language))
    concerns = [*triage.concerns, *unweighed(clinic, reading.impression, history, language)]
    concerns += filter(None, [unclear_danger(clinic, reading, language)])
    guess, level = reading.impression, triage.level or "routine"
    least = TOO_SOON_TO_REASSURE * (1 if guess and guess.unread else 2)
    if guess and guess.pressing >= least and not reading.fully_read:
        unasked = Concern(level="routine", text=clinic.voice(language)("unweighed.unasked"))
        concerns = concerns or [unasked]
    elif guess and guess.kind != "symptom" and guess.urgency == "self_care" and not concerns:
        level = "self_care" if reading.asks else level  # a request for information needs no visit
    concerns.sort(key=lambda concern: -rank(concern.level))
    level = highest(level, *(concern.level for concern in concerns))
    check = check_in_words(clinic, reading, language)
    return Alarm(triage.changed(level=level, concerns=concerns), check.text if check else None)
