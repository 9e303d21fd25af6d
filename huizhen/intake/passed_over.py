"""What a message tells that the rules cannot weigh, and the urgency that this calls for."""

from collections.abc import Iterator, Sequence

from huizhen.clinic import Clinic
from huizhen.clinical.facts import HISTORY, Fact
from huizhen.intake.answers import QUOTE_CHARACTERS
from huizhen.intake.phrasing import find
from huizhen.intake.triage import cite
from huizhen.language import Language
from huizhen.reading.result import Reading
from huizhen.state.impression import Impression
from huizhen.state.opinions import Concern
from huizhen.text.sentences import clauses, sentences

CHARACTERS_SEARCHED = 2000


def history_in(clinic: Clinic, text: str, reading: Reading, language: Language) -> Iterator[Fact]:
    """A named diagnosis, an abnormal result or a failed treatment, in the patient's words."""
    text = text[:CHARACTERS_SEARCHED]
    denied = [f.quote for f in reading.facts if f.status == "absent" or f.when == "past"]
    for phrase in filter(clinic.phrases.__contains__, HISTORY):
        spans_clauses = phrase == "told_treatment"
        for words in (
            (sentences if spans_clauses else clauses)(text) if find(clinic, phrase, text) else ()
        ):
            settled = any(quote in words for quote in denied) or find(clinic, "not_told", words)
            if (found := find(clinic, phrase, words)) and not settled:
                quote = found[0] if spans_clauses else words.strip(" \n,，.。;；!！?？")
                yield clinic.vocabulary.fact(phrase, language, "present", quote[:QUOTE_CHARACTERS])
                break


def unweighed(
    clinic: Clinic, impression: Impression | None, facts: Sequence[Fact], language: Language
) -> list[Concern]:
    """Not understood is not harmless, so with no model each of these needs a doctor."""
    say = clinic.voice(language)
    concerns = [
        Concern(
            level="routine",
            text=say(f"unweighed.{fact.concept}", quote=fact.quote),
            sources=cite([fact]),
        )
        for fact in facts
        if fact.concept in HISTORY and fact.status == "present"
    ]
    if impression and impression.unread and impression.urgency != "self_care":
        text = say(f"unweighed.{impression.urgency}")
        concerns.append(Concern(level=impression.urgency, text=text))
    return concerns
