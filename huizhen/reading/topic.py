"""Tells health from everyday requests."""

from collections.abc import Sequence

from huizhen.schema import Strict
from huizhen.text.mentions import Mentions
from huizhen.text.phrases import tokens_in
from huizhen.text.roles import Marks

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
    if topics.spans("question") and not topics.spans("addressee"):
        starts |= {start for start, _ in topics.spans("medical_if_asked")}
    weak = topics.spans("bodily", "medical_if_asked")
    health = 2 * len(starts) + sum(start not in starts for start, _ in weak)
    health += 2 * len(medical_endings)  # a technical term outweighs a passing everyday word
    everyday = 2 * len(topics.spans("everyday"))
    return health >= 2 and health + bool(complaints) > everyday
