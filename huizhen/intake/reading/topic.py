"""Tells health from everyday requests, and a general question from someone's own problem."""

from collections.abc import Sequence

from huizhen.intake.reading.mentions import Mentions
from huizhen.intake.reading.message import Message
from huizhen.intake.reading.periods import Period
from huizhen.intake.reading.references import Reference
from huizhen.intake.reading.result import SELF
from huizhen.intake.reading.roles import Marks
from huizhen.schema import Strict

_SHORTEST_ROOT = 3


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
        return frozenset(
            index
            for index, key in enumerate(keys)
            if len(key) > _SHORTEST_ROOT + 2
            and key.endswith(self._endings)
            and key not in self._exceptions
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
    """Weighs words of health against everyday ones. Someone's own symptom settles it."""
    findings = [m for m in mentions if m.kind not in ("demographic", "detail")]
    if any(m.kind == "symptom" and m.is_current and m.about for m in findings):
        return True
    masked = {index for span in topics.spans("mask", "everyday") for index in range(*span)}
    starts = {m.start for m in findings if not (m.words and m.words <= masked)}
    starts |= {start for start, _ in topics.spans("medical")} | medical_endings
    health = 2 * len(starts) + sum(start not in starts for start, _ in topics.spans("bodily"))
    everyday = 2 * len(topics.spans("everyday"))
    return health >= max(2, everyday + (not any(m.is_problem for m in findings)) - 1)


def is_general_question(
    message: Message, mentions: Mentions, references: Sequence[Reference]
) -> bool:
    if not message.marks.spans("question", "general_question"):
        return False
    if any(m.is_problem or (m.concept == "age" and m.stated) for m in mentions):
        return False
    # "Can children take aspirin?" names nobody, while "my child" does.
    return not any(
        reference.relation in (None, SELF)
        or reference.lead < reference.start
        or (
            not reference.young
            and any(m.about == reference.relation and m.stated for m in mentions)
        )
        for reference in references[:8]
    )
