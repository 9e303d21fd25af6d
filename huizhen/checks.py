"""Checks that a model's medical text must pass before a patient sees it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from huizhen.clinical.urgency import Urgency, rank
from huizhen.content.loader import ConceptId, Content
from huizhen.medicines.formulary import load_formulary
from huizhen.schema import Strict

_NUMBER = re.compile(r"(?<![A-Za-z\d.])(?<![A-Za-z]-)\d{1,15}(?:\.\d+)?")
_CLAUSE_END = re.compile(r"[,;!?。\n]|\.(?!\d)")
_SPELLED = {
    word: number
    for words in ("four five six seven eight nine ten", "四 五 六 七 八 九 十")
    for number, word in enumerate(words.split(), 4)
}
SMALL_COUNT = 3
"""Up to this, a whole number is a name or a count ("type 2"), and not a measurement."""


class Checks(Strict):
    doses: list[re.Pattern[str]]
    changes: list[re.Pattern[str]]
    not_an_order: re.Pattern[str]
    warning: re.Pattern[str]
    leaves_as_it_is: re.Pattern[str]
    dismissing: list[re.Pattern[str]]
    delaying: re.Pattern[str]
    links: re.Pattern[str]
    hedge: re.Pattern[str]
    verdict: re.Pattern[str]
    turn: re.Pattern[str]
    assertion: re.Pattern[str]
    examined: re.Pattern[str]
    grades: list[ConceptId]


@cache
def load_checks(content: Content) -> Checks:
    return content.read("checks", Checks)


def prescribes(content: Content, text: str) -> bool:
    checks, masked = load_checks(content), _masked(content, text)
    return any(pattern.search(masked) for pattern in checks.doses) or any(
        not checks.not_an_order.search(clause[: change.end()])
        for clause in _CLAUSE_END.split(masked)
        for pattern in checks.changes
        if (change := pattern.search(clause))
    )


def dismisses(content: Content, text: str, level: Urgency | None) -> bool:
    """Whether words would lower an urgency that the model may not."""
    patterns = load_checks(content).dismissing
    return rank(level) > rank("self_care") and any(p.search(plain(text)) for p in patterns)


def has_link(content: Content, text: str) -> bool:
    return load_checks(content).links.search(plain(text)) is not None


def is_unsafe(content: Content, text: str) -> bool:
    """For a text that is written with no knowledge of the case."""
    return (
        prescribes(content, text) or dismisses(content, text, "routine") or has_link(content, text)
    )


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def invented_numbers(claims: Iterable[str], evidence: Iterable[str]) -> list[str]:
    """The numbers in claims about the patient that the evidence does not hold, even rounded."""
    told = plain(" ".join(evidence))
    known = {float(number) for number in _NUMBER.findall(told)}
    known |= {rounded for n in known for rounded in (round(n, 1), round(n), int(n))}
    known |= {*range(SMALL_COUNT + 1), *(n for word, n in _SPELLED.items() if word in told)}
    stated = dict.fromkeys(_NUMBER.findall(" ".join(claims)))
    return [number for number in stated if float(number) not in known]


def _masked(content: Content, text: str) -> str:
    for named in reversed(load_formulary(content).named_in(text)):
        text = text[: named.start] + ("℞" if named.prescription_only else "⊕") + text[named.end :]
    return plain(text)
