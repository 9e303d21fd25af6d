"""Checks that a model's medical text must pass before a patient sees it."""

import re
from collections.abc import Iterable
from functools import cache

from huizhen.clinical.urgency import Urgency, rank
from huizhen.content.loader import ConceptId, Content
from huizhen.medicines.formulary import load_formulary
from huizhen.schema import Strict
from huizhen.text.folding import fold
from huizhen.text.numbers import NUMBER, number_in_digits
from huizhen.text.parser import load_parser
from huizhen.text.phrases import WORD_EDGE, FoldedPattern
from huizhen.text.sentences import clauses

_FIGURE = re.compile(rf"(?<![a-z\d.^])(?<![a-z]-)(?:{NUMBER}|\d{{1,15}})")
"""A number that is no part of a name, as those of B12 and COVID-19 are."""
_NOT_MEASURED = (None, "other", "times", "points", "wan")
"""Units that follow a numeral in ordinary words too: 十分常见, 千万."""
SMALL_COUNT = 3
"""Up to this, a whole number is a name or a count ("type 2"), and not a measurement."""


class Checks(Strict):
    """The patterns of checks.yaml."""

    doses: list[FoldedPattern]
    changes: list[FoldedPattern]
    not_an_order: FoldedPattern
    warning: FoldedPattern
    leaves_as_it_is: FoldedPattern
    dismissing: list[FoldedPattern]
    delaying: FoldedPattern
    links: FoldedPattern
    hedge: FoldedPattern
    verdict: FoldedPattern
    turn: FoldedPattern
    assertion: FoldedPattern
    examined: FoldedPattern
    grades: list[ConceptId]


@cache
def load_checks(content: Content) -> Checks:
    return content.read("checks", Checks)


def prescribes(content: Content, text: str) -> bool:
    """Whether a text gives a dose, or starts, stops or changes a medicine."""
    checks, masked = load_checks(content), _masked(content, text)
    # A lone numeral stays a word there, as in "six puffs". Any size counts, so any digit will do.
    parser = load_parser(content)
    numeral = f"{WORD_EDGE}(?:{parser.numerals.numeral}){WORD_EDGE}"
    forms = {masked, re.sub(numeral, "1", parser.in_digits(masked))}
    return any(pattern.search(form) for pattern in checks.doses for form in forms) or any(
        not checks.not_an_order.search(clause[: change.end()])
        for clause in clauses(masked)
        for pattern in checks.changes
        if (change := pattern.search(clause))
    )


def dismisses(content: Content, text: str, level: Urgency | None) -> bool:
    """Whether words would lower an urgency that the model may not."""
    patterns = load_checks(content).dismissing
    return rank(level) > rank("self_care") and any(p.search(fold(text)) for p in patterns)


def has_link(content: Content, text: str) -> bool:
    return load_checks(content).links.search(fold(text)) is not None


def is_unsafe(content: Content, text: str) -> bool:
    """For a text that is written with no knowledge of the case."""
    return (
        prescribes(content, text) or dismisses(content, text, "routine") or has_link(content, text)
    )


def invented_numbers(content: Content, claims: Iterable[str], evidence: Iterable[str]) -> list[str]:
    """The numbers in claims about the patient that the evidence does not hold, even rounded."""
    parser = load_parser(content)
    told, said = "\n".join(evidence), parser.parse("\n".join(claims))
    stated = _figures(said.text) | {
        said.quote(one.start, one.end): one.value
        for one in parser.quantities.find(said)
        if not (one.in_digits or one.vague or one.unit in _NOT_MEASURED)
    }
    known = set(_figures(told).values())
    for one in parser.quantities.find(parser.parse(told)):
        if one.unit or not one.in_digits:
            known |= {one.value, one.upper or one.value}
    known |= {rounded for n in known for rounded in (round(n, 1), round(n), int(n))}
    known |= set(range(SMALL_COUNT + 1))
    return [written for written, number in stated.items() if number not in known]


def _figures(text: str) -> dict[str, float]:
    """The numbers in digits, by their spelling. 2026.03.04 and 4,5,6 are three each."""
    figures: dict[str, float] = {}
    for written in _FIGURE.findall(fold(text)):
        if (number := number_in_digits(written)) is not None:
            figures[written] = number
        else:
            figures |= {part: int(part) for part in re.findall(r"\d+", written)}
    return figures


def _masked(content: Content, text: str) -> str:
    for named in reversed(load_formulary(content).named_in(text)):
        text = text[: named.start] + ("℞" if named.prescription_only else "⊕") + text[named.end :]
    return fold(text)
