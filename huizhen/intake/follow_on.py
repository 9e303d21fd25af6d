"""Questions about a record that lean on an earlier message."""

import re
from datetime import date
from functools import cache

from huizhen.clinic import Clinic
from huizhen.content.loader import Content
from huizhen.intake.phrasing import patterns
from huizhen.records.queries.planning import QuestionWords, plan
from huizhen.state.consultation import Consultation
from huizhen.text.folding import fold
from huizhen.text.parser import load_parser
from huizhen.text.periods import PeriodReader

LONGEST_FOLLOW_ON = 60


def awaiting_a_record(clinic: Clinic, state: Consultation) -> str:
    """The question that was just answered with "attach a record", or nothing."""
    last = [] if state.started else state.patient.inputs[-1:]
    return next((one.text for one in last if plan(clinic.content, one.text, one.at.date())), "")


def in_full(clinic: Clinic, state: Consultation, text: str, today: date) -> str:
    """ "And last year?" is the last question about the record, for another period."""
    asked = [fact.quote for fact in state.patient.known if fact.concept == "question"]
    if not asked or state.control.mode != "record" or len(text) > LONGEST_FOLLOW_ON:
        return text
    rest = _without_periods(clinic.content, text, today)
    if rest == fold(" ".join(text.split())):
        return text
    for pattern in patterns(clinic, "and_then"):
        rest = pattern.sub("", rest)
    if re.search(r"\w", rest):
        return text
    earlier = _without_periods(clinic.content, asked[-1], today)
    return f"{earlier.rstrip(' ?.。!')} {text}"


def _without_periods(content: Content, text: str, today: date) -> str:
    text = fold(" ".join(text.split()))
    for spoken in reversed(_periods(content).find(text, today)):
        text = text[: spoken.start] + text[spoken.end :]
    return text


@cache
def _periods(content: Content) -> PeriodReader:
    return PeriodReader(
        content.read("record_questions", QuestionWords).periods, load_parser(content).numerals
    )
