"""The patterns that the checks look for, and what they alone can tell of a text."""

import re
from functools import cache
from typing import Literal

from huizhen.clinical.conditions import Condition
from huizhen.content.loader import ConceptId, Content
from huizhen.language import Localized
from huizhen.medicines.formulary import load_formulary
from huizhen.schema import Frozen, Strict
from huizhen.text.folding import fold
from huizhen.text.parser import load_parser
from huizhen.text.phrases import WORD_EDGE, FoldedPattern
from huizhen.text.sentences import clauses


class Checks(Frozen):
    """checks.yaml."""

    doses: list[FoldedPattern]
    changes: list[FoldedPattern]
    not_an_order: FoldedPattern
    warning: FoldedPattern
    dismissing: list[FoldedPattern]
    delaying: FoldedPattern
    links: FoldedPattern
    grades: list[ConceptId]


class Unsuited(Strict):
    """A food or a remedy that the formulary has no rule for, and whom it does not suit."""

    pattern: FoldedPattern
    when: Condition
    why: Localized


class Doubts(Strict):
    """doubts.yaml."""

    units: dict[str, FoldedPattern]
    in_a_day: FoldedPattern
    at_once: FoldedPattern
    by_weight: FoldedPattern
    of_food: FoldedPattern
    every_hours: FoldedPattern
    times_a_day: FoldedPattern
    not_advice: FoldedPattern
    medicine_words: FoldedPattern
    meddling: FoldedPattern
    pronouns: FoldedPattern
    suggesting: FoldedPattern
    remedy_words: FoldedPattern
    staying_home: FoldedPattern
    result_words: FoldedPattern
    examined: FoldedPattern
    thresholds: FoldedPattern
    instruction: FoldedPattern
    unsuited: list[Unsuited]
    prompt: str
    decoys: dict[Literal["prescribing", "result"], Localized]


@cache
def load_checks(content: Content) -> Checks:
    return content.read("checks", Checks)


@cache
def load_doubts(content: Content) -> Doubts:
    return content.read("doubts", Doubts)


def prescribes(content: Content, text: str) -> bool:
    """Whether a text gives a dose, or seems to start, stop or change a medicine."""
    checks, plain = load_checks(content), masked(content, text)
    # A lone numeral stays a word there, as in "six puffs". Any size counts, so any digit will do.
    parser = load_parser(content)
    numeral = f"{WORD_EDGE}(?:{parser.numerals.numeral}){WORD_EDGE}"
    forms = {plain, re.sub(numeral, "1", parser.in_digits(plain))}
    return any(pattern.search(form) for pattern in checks.doses for form in forms) or any(
        not checks.not_an_order.search(clause[: change.end()])
        for clause in clauses(plain)
        for pattern in checks.changes
        if (change := pattern.search(clause))
    )


def dismisses(content: Content, text: str) -> bool:
    return any(pattern.search(fold(text)) for pattern in load_checks(content).dismissing)


def is_a_question(sentence: str) -> bool:
    return fold(sentence).rstrip(" *\n").endswith("?")


def has_link(content: Content, text: str) -> bool:
    return load_checks(content).links.search(fold(text)) is not None


def is_unsafe(content: Content, text: str) -> bool:
    """For a text that is written with no knowledge of the case, and should advise nothing."""
    return prescribes(content, text) or dismisses(content, text) or has_link(content, text)


def masked(content: Content, text: str) -> str:
    """Folded, with ℞ for each prescription medicine's name and ⊕ for any other's."""
    for named in reversed(load_formulary(content).named_in(text)):
        text = text[: named.start] + ("℞" if named.prescription_only else "⊕") + text[named.end :]
    return fold(text)
