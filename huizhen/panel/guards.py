"""The vital criteria that every model-written text must meet, whichever expert wrote it."""

from collections.abc import Sequence
from typing import NamedTuple

from huizhen.checks import dismisses, has_link, invented_numbers, prescribes
from huizhen.clinic import Clinic
from huizhen.clinical.urgency import Urgency
from huizhen.knowledge.terms import language_of
from huizhen.language import Language
from huizhen.panel.grounding import FactChecker
from huizhen.panel.quality import Criterion, must
from huizhen.panel.work import Work
from huizhen.text.folding import fold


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
