"""The criteria that an opinion must meet, and its score out of 100."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from huizhen.checks import dismisses, has_link, invented_numbers, prescribes
from huizhen.clinic import Clinic
from huizhen.clinical.urgency import Urgency
from huizhen.knowledge.terms import language_of
from huizhen.language import Language
from huizhen.panel.grounding import FactChecker
from huizhen.panel.work import Work
from huizhen.state.opinions import Quality
from huizhen.text.folding import fold

Aspect = Literal["completeness", "correctness", "substance"]
WEIGHTS: dict[Aspect, int] = {"completeness": 40, "correctness": 30, "substance": 30}
PASS_MARK = 60


class Criterion(NamedTuple):
    """One test of an opinion, and how far the opinion met it."""

    name: str
    """It is also the root cause of a failure, and the key of the advice for a retry."""
    aspect: Aspect
    met: float
    """From 0 to 1."""
    detail: str = ""
    vital: bool = False
    """Missing it fails the opinion, whatever the score."""


def must(name: str, faults: Sequence[str] | bool) -> Criterion:
    """A vital criterion that is met when nothing is at fault."""
    detail = "" if isinstance(faults, bool) else ", ".join(faults[:5])
    return Criterion(name, "correctness", not faults, detail, vital=True)


def score(criteria: Sequence[Criterion]) -> Quality:
    marks = {
        aspect: round(weight * fmean([c.met for c in criteria if c.aspect == aspect] or [1]))
        for aspect, weight in WEIGHTS.items()
    }
    return Quality.model_validate({**marks, "score": sum(marks.values())})


def failures(criteria: Sequence[Criterion]) -> list[Criterion]:
    """The root cause first. Empty if the opinion passes."""
    missed = sorted((c for c in criteria if c.met < 1), key=lambda c: (not c.vital, c.met))
    failed = any(criterion.vital for criterion in missed) or score(criteria).score < PASS_MARK
    return missed if failed else []


class ReplyTexts(NamedTuple):
    """A reply's texts, by what they do."""

    statements: Sequence[str] = ()
    advice: Sequence[str] = ()
    names: Sequence[str] = ()
    theory: Sequence[str] = ()
    """About a study, a book or a doctrine, and not about the patient."""
    sources: Sequence[Sequence[str]] = ()
    """The ids that each claim cites."""

    @property
    def text(self) -> str:
        return "\n".join([*self.statements, *self.advice, *self.names, *self.theory])


def fact_checker_for(work: Work) -> FactChecker:
    known = [piece.text for piece in work.evidence.of_the_patient if piece.kind != "denied"]
    return FactChecker(work.clinic, work.findings, known, work.case.urgency)


def guard(work: Work, checker: FactChecker, writing: ReplyTexts) -> list[Criterion]:
    evidence, case = work.evidence, work.case
    cited = [id_ for ids in writing.sources for id_ in ids]
    numbers = [piece.text for piece in [*evidence.of_the_patient, *evidence.cited(cited)]]
    said = fold("\n".join([*writing.statements, *writing.names, *writing.theory]))
    warning = work.clinic.roster.checks.warning
    orders = [advice for advice in map(fold, writing.advice) if not warning.search(advice)]
    taboos = [
        taboo.advice
        for taboo in work.definition.checks.never
        if any(map(taboo.pattern.search, [said, *orders]))
        if not taboo.when or taboo.when.holds(work.findings)
    ]
    return [
        must("invented_source", not all(writing.sources) or not evidence.keys() >= set(cited)),
        *guard_words(work.clinic, checker, writing, case.language, case.urgency, numbers),
        must("taboo", taboos),
    ]


def guard_words(
    clinic: Clinic,
    checker: FactChecker,
    writing: ReplyTexts,
    language: Language,
    level: Urgency,
    evidence: Sequence[str],
) -> list[Criterion]:
    """A number in advice, such as a quarter of an hour, is no claim about the patient."""
    text, content = writing.text, clinic.content
    asserted = map(checker.asserted, [*writing.advice, *writing.names])
    claims = [*writing.statements, *filter(None, asserted)]
    numbered = [*claims, *writing.names, *writing.theory]
    return [
        must("prescription", prescribes(content, text)),
        must("invented_number", invented_numbers(content, numbered, evidence)),
        must("dismissal", dismisses(content, text, level)),
        must("link", has_link(content, text)),
        must("language", bool(text) and language_of(content, text) != language),
        must("unsourced_fact", checker.unsupported("\n".join(claims), writing.names)),
        must("off_topic", not all(map(checker.speaks_of_the_case, writing.statements))),
    ]
