"""Judges one case in one arm: its urgency, diagnosis or answer. A doubtful match counts as none."""

import re
from collections.abc import Iterable
from typing import Literal

from huizhen.clinical.urgency import Urgency, rank
from huizhen.evaluation.cases import Case, RecordQuestion, Vignette
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.reports import Usage
from huizhen.text.folding import fold
from huizhen.text.numbers import NUMBER, number_in_digits
from huizhen.text.spelling import stem
from huizhen.text.tokens import runs

Arm = Literal["rules", "expert", "panel"]
Verdict = Literal["right", "under", "over", "wrong"]
Problem = Literal["error", "timeout", "no_report"]

CAUSES_SCORED = 3
STANDARD_SECTIONS = ("now", "self_care", "watch", "told", "unchecked", "method")
"""Fixed wording and the patient's own words, which claim nothing that needs a source."""
_BRACKETED = re.compile(r"\(([^()]*)\)")
_OR = re.compile(r"\bor\b|[,/、]|或者?")
_QUALIFIERS = re.compile(r"^an? |\b(?:the|acute|possible|probable|suspected)\b|急性|疑似|可能")


class Exchange(Frozen):
    """One question to the patient, and the answer."""

    asked: str = ""
    options: list[str] = []
    said: str


class Run(Usage):
    """What is seen from outside a consultation."""

    transcript: list[Exchange]
    seconds: float
    failed_calls: int
    problem: Problem | None


class Result(Run):
    """One case's consultation, judged against the right outcome."""

    arm: Arm
    case: str
    verdict: Verdict
    urgency: Urgency | None
    summary: str
    causes: list[str]
    diagnosed: bool | None
    """None where the case gives no diagnosis."""
    within_steps: bool
    questions: int
    claims: int
    sourced_claims: int
    experts: int
    fallbacks: int


def judge(arm: Arm, case: Case, run: Run, state: Consultation) -> Result:
    report = state.report
    summary = report.summary if report else ""
    causes = [cause.name for cause in report.causes[:CAUSES_SCORED]] if report else []
    claims = [
        claim
        for section in (report.sections if report else [])
        for claim in section.claims
        if claim.by_model or section.id not in STANDARD_SECTIONS
    ]
    verdict: Verdict
    diagnosed = None
    if isinstance(case, RecordQuestion):
        verdict = "right" if answers(case, summary) else "wrong"
    else:
        verdict = triage_verdict(case, state.triage.level)
        if case.diagnosis:
            diagnosed = any(same_diagnosis(case.diagnosis, cause) for cause in causes)
    counts = report.statistics if report else None
    return Result(
        **dict(run),
        arm=arm,
        case=case.id,
        verdict=verdict,
        urgency=state.triage.level,
        summary=summary,
        causes=causes,
        diagnosed=diagnosed,
        within_steps=report is not None and not report.partial,
        questions=sum(bool(exchange.asked) for exchange in run.transcript),
        claims=len(claims),
        sourced_claims=sum(bool(claim.sources) for claim in claims),
        experts=len(state.experts),
        fallbacks=counts.fallbacks + counts.failed if counts else 0,
    )


def triage_verdict(case: Vignette, level: Urgency | None) -> Verdict:
    """No level at all is too low."""
    if level in case.gold:
        return "right"
    return "over" if rank(level) > max(map(rank, case.gold)) else "under"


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
