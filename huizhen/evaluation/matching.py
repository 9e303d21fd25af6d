"""Judges whether a report has the right diagnosis or the right answer. Doubt counts as no."""

import re
from collections.abc import Iterable

from huizhen.evaluation.cases import RecordQuestion
from huizhen.text.folding import fold
from huizhen.text.numbers import NUMBER, number_in_digits
from huizhen.text.spelling import stem
from huizhen.text.tokens import runs

_BRACKETED = re.compile(r"\(([^()]*)\)")
_OR = re.compile(r"\bor\b|[,/、]|或者?")
_QUALIFIERS = re.compile(r"^an? |\b(?:the|acute|possible|probable|suspected)\b|急性|疑似|可能")


def same_diagnosis(right: Iterable[str], cause: str) -> bool:
    """Whole names must be equal, so a cold is no cold sore, and 感冒 is not 流行性感冒."""
    right = [fold(name) for name in right]
    wanted, also_called = _keys(right), _keys(other for name in right for other in _asides(name))
    # A report may offer two in one line. A right name is never split: "viral" is no diagnosis.
    cause = fold(cause)
    offered = _keys([cause, *_OR.split(_BRACKETED.sub(" ", cause))])
    # Two asides never match each other, since both may be "(severe)".
    return bool(offered & (wanted | also_called) or _keys(_asides(cause)) & wanted)


def answers(question: RecordQuestion, said: str) -> bool:
    complete = all(any(_holds(said, way) for way in ways) for ways in question.answer)
    return complete and not any(_holds(said, wrong) for wrong in question.wrong or [])


def _asides(name: str) -> list[str]:
    return [other for inside in _BRACKETED.findall(name) for other in _OR.split(inside)]


def _keys(names: Iterable[str]) -> set[str]:
    """Each name reduced to what tells it from another."""
    bare = (_QUALIFIERS.sub(" ", _BRACKETED.sub(" ", name).strip()) for name in names)
    return {"".join(map(stem, runs(name))) for name in bare} - {""}


def _holds(text: str, part: str) -> bool:
    """Not inside a longer word, number or date: 7.2 is not in 17.2, nor 12 in 2026-12-01."""
    text, part = (" ".join(re.sub(NUMBER, _shortest, fold(one)).split()) for one in (text, part))
    if not part:
        return False
    before = r"(?<!\d)(?<!\d[.-])" if part[0].isdigit() else r"(?<![a-z])" * part[0].isascii()
    after = r"(?!\.?\d)" if part[-1].isdigit() else r"(?![a-z])" * part[-1].isascii()
    return re.search(before + re.escape(part) + after, text) is not None


def _shortest(written: re.Match[str]) -> str:
    """7.20 and 7,2 are both 7.2. The 03 of a date stays."""
    number = None if written[0].isdigit() else number_in_digits(written[0])
    return written[0] if number is None else f"{number:.15g}"
