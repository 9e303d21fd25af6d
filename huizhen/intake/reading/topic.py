"""Tells health from everyday requests, and a general question from someone's own problem."""

from collections.abc import Sequence

from huizhen.intake.reading.mentions import Mentions
from huizhen.intake.reading.message import Message
from huizhen.intake.reading.periods import Period
from huizhen.intake.reading.phrases import tokens_in
from huizhen.intake.reading.references import Reference
from huizhen.intake.reading.result import SELF
from huizhen.intake.reading.roles import Marks
from huizhen.schema import Strict

_SHORTEST = 6


class Endings(Strict):
    """English word endings that give away a word the vocabulary lacks."""

    medical: list[str]
    medicine: list[str]
    exceptions: list[str]


class Morphology:
    def __init__(self, endings: Sequence[str], exceptions: Sequence[str]) -> None:
        self._endings = tuple(endings)
        self._exceptions = frozenset(exceptions)

    def find(self, keys: Sequence[str]) -> frozenset[int]:
        words = {key for key in set(keys) if len(key) >= _SHORTEST and key.endswith(self._endings)}
        words -= self._exceptions
        return (
            frozenset(index for index, key in enumerate(keys) if key in words)
            if words
            else frozenset()
        )


def set_aside_general_questions(
    message: Message, mentions: Mentions, references: Sequence[Reference], periods: Sequence[Period]
) -> None:
    """To ask "what are the signs of a stroke?" reports no stroke."""
    personal = {reference.start for reference in references if not reference.young}
    personal |= {period.start for period in periods}
    for start, _ in message.marks.spans("general_question"):
        first, last = message.clause(start)
        if not message.is_chinese(start):
            first = start  # "chest pain what is this" reports the pain
        if personal.isdisjoint(range(first, last)) and not message.marks.within(
            (first, last), "possessive"
        ):
            for mention in mentions.within(first, last):
                mention.stated = False


def is_medical(mentions: Mentions, topics: Marks, medical_endings: frozenset[int]) -> bool:
    """Weighs words of health against everyday ones. A clear symptom settles it."""
    findings = [m for m in mentions if m.kind != "demographic" and not m.qualifies]
    masked = tokens_in(topics.spans("figurative", "everyday"))
    findings = [m for m in findings if not (m.words and m.words <= masked)]
    complaints = [m for m in findings if m.is_problem and m.words]
    if any(m.kind == "symptom" and (m.about or len(m.words) > 1) for m in complaints):
        return True
    starts = {m.start for m in findings} | medical_endings
    starts |= {start for start, _ in topics.spans("medical", "medicine")}
    health = 2 * len(starts) + sum(start not in starts for start, _ in topics.spans("bodily"))
    everyday = 2 * len(topics.spans("everyday"))
    return health >= 2 and health + bool(complaints) > everyday


def is_general_question(
    message: Message, mentions: Mentions, references: Sequence[Reference]
) -> bool:
    marks = message.marks
    asks = marks.spans("question", "general_question") or marks.starting(0, "question_opener")
    if not asks or marks.spans("own_trouble"):
        return False
    told = [m for m in mentions if m.stated]
    if any(m.is_problem or m.concept == "age" or m.status != "present" for m in told):
        return False
    # "Can children take aspirin?" names nobody, while "my child" does.
    return not any(
        reference.relation in (None, SELF)
        or reference.lead < reference.start
        or (not reference.young and any(m.about == reference.relation for m in told))
        for reference in references[:8]
    )
