"""Reads a message, and sets apart each danger that is not plainly happening now."""

from collections.abc import Sequence

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import GENERAL
from huizhen.clinical.urgency import rank
from huizhen.intake.impression import impression_of
from huizhen.intake.phrasing import find
from huizhen.intake.triage import rate, screen
from huizhen.language import Language
from huizhen.reading.concepts import AMBULANCE
from huizhen.reading.result import Reading
from huizhen.state.impression import Impression
from huizhen.text.sentences import clauses

UNNAMED_DANGER, SUICIDAL = "unnamed_danger", "suicidal_thoughts"
LOW_MOOD = "low_mood"
DEATH_WISH = "death_wish"
DESPAIR = (DEATH_WISH, "hopelessness", "farewell")
TERSE = 60
"""In bytes. Nobody tells an old story in so few."""
SURELY_MEDICAL = 0.9
WORTH_A_CHECK = 0.12
"""The classifier's score from which a message gets one, though the rules see no danger."""
WORTH_A_WARNING = 0.44
"""Below this, a danger that the rules see among unread words must be said to be now."""
WORTH_A_WARNING_IF_FEARED = 0.7


def read_message(
    clinic: Clinic, text: str, expecting: str | None = None, language: Language = "en"
) -> Reading:
    reading = clinic.reader.read(text, expecting=expecting, language=language)
    if not text.strip():
        return reading
    screening, language = screen(clinic, reading, "en"), reading.language or language
    impression = impression_of(clinic, text, reading, screening)
    medical = reading.medical or impression.medical >= SURELY_MEDICAL
    reading = reading.changed(impression=impression, medical=medical)
    if cries := _mere_cries(clinic, reading):
        label = clinic.voice(language)("check.cry")
        return reading.changed(
            facts=[fact for fact in reading.facts if fact not in cries],
            unclear=[fact.changed(label=label) for fact in cries],
        )
    if screening.triage.level == "emergency":
        return _doubted(clinic, text, reading, impression)
    return reading.changed(suspected=_suspected(clinic, reading, impression, language))


def _doubted(clinic: Clinic, text: str, reading: Reading, impression: Impression) -> Reading:
    """The reading with its dangers as `unclear`, unless one of them is plain."""
    aside, doubtful = None, []
    if not find(clinic, "happening_now", text):
        aside = find(clinic, "not_an_alarm", text)
        doubtful = [one for one in clauses(text) if aside or find(clinic, "comes_and_goes", one)]
    if impression.danger < WORTH_A_WARNING_IF_FEARED:
        doubtful += [one for one in clauses(text) if find(clinic, "feared", one)]
    unlikely = impression.danger < WORTH_A_WARNING
    undated = [one for one in clauses(text) if unlikely and not find(clinic, "happening_now", one)]
    rambles = impression.unread and len(text.encode()) > TERSE
    if unlikely and rambles and not find(clinic, "case_note", text):
        # In the story of an illness that is being treated, even "suddenly" may be months ago.
        doubtful += [text] if impression.kind != "symptom" else undated

    def is_doubtful(fact: Fact) -> bool:
        places = [*doubtful, *(undated if fact.concept in clinic.reader.diagnoses else [])]
        return fact.is_complaint and any(fact.quote in one for one in places)

    plain, unclear = reading.facts, list[Fact]()
    while found := grounds(clinic, [f for f in plain if f.about in (None, reading.subject)]):
        signs = list(filter(is_doubtful, found))
        if not signs or is_never_doubted(clinic, found):
            return reading
        plain, unclear = [fact for fact in plain if fact not in signs], [*unclear, *signs]
    if aside and impression.medical < SURELY_MEDICAL / 2:  # a joke
        return reading.changed(facts=plain, medical=False)
    return reading.changed(facts=plain, unclear=unclear)


def _suspected(
    clinic: Clinic, reading: Reading, impression: Impression, language: Language
) -> Fact | None:
    """What to ask about when nothing that was read is an emergency, but the message may be one."""
    findings, nearest = Findings(reading.facts, clinic.vocabulary), impression.protocols[0]
    # Of what they have mostly read, the rules are about to ask the danger signs themselves.
    least = WORTH_A_CHECK if impression.unread else 2 * WORTH_A_CHECK
    scores = impression.danger >= least and reading.medical and not reading.fully_read
    dark = impression.danger >= 2 * WORTH_A_CHECK
    if any(map(findings.holds, DESPAIR)) or (scores and nearest == LOW_MOOD and dark):
        asked = clinic.vocabulary.fact(SUICIDAL, language, "present", "")
        return None if findings.told(SUICIDAL) else asked.changed(quote=asked.label)
    if not scores or nearest == LOW_MOOD:
        return None
    signs = (clinic.emergency_signs.get(nearest) or clinic.emergency_signs[GENERAL])[language]
    return clinic.vocabulary.fact(UNNAMED_DANGER, language, "present", signs).changed(label=signs)


def _mere_cries(clinic: Clinic, reading: Reading) -> list[Fact]:
    """救命 before a complaint that is no danger is more often an exclamation than a call."""
    calls = [fact for fact in reading.facts if fact.concept == AMBULANCE]
    if not calls or not all(find(clinic, "exclamation", fact.quote) for fact in calls):
        return []
    rest = [fact for fact in reading.facts if fact not in calls]
    level = screen(clinic, reading.changed(facts=rest), "en").triage.level
    mild = rank(level) < rank("urgent") and any(fact.kind == "symptom" for fact in rest)
    return calls if mild else []


def is_never_doubted(clinic: Clinic, facts: Sequence[Fact]) -> bool:
    """A dangerous value, a call for help, or anything that shows a crisis line."""
    told = any(fact.kind == "measure" or fact.concept == AMBULANCE for fact in facts)
    return told or _is_a_crisis(clinic, facts)


def _is_a_crisis(clinic: Clinic, facts: Sequence[Fact]) -> bool:
    findings, flags = Findings(facts, clinic.vocabulary), clinic.guidelines.red_flags.values()
    return any(flag.when.holds(findings) for flag in flags if flag.crisis)


def grounds(clinic: Clinic, facts: Sequence[Fact]) -> list[Fact]:
    """Those of the facts that an emergency would rest on."""
    numbered = [fact.changed(id=str(n)) for n, fact in enumerate(facts)]
    triage = rate(clinic, Findings(numbered, clinic.vocabulary), "en")
    ids = {id_ for one in triage.concerns if one.level == "emergency" for id_ in one.facts}
    return [fact for n, fact in enumerate(facts) if str(n) in ids]
