"""What came of one case in one arm."""

from typing import Literal

from huizhen.clinical.urgency import Urgency, rank
from huizhen.evaluation.cases import Case, RecordQuestion, Vignette
from huizhen.evaluation.matching import answers, same_diagnosis
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.reports import Usage

Arm = Literal["rules", "expert", "panel"]
Verdict = Literal["right", "under", "over", "wrong"]
Problem = Literal["error", "timeout", "no_report"]

CAUSES_SCORED = 3
STANDARD_SECTIONS = ("now", "self_care", "watch", "told", "unchecked", "method")
"""Fixed wording and the patient's own words, which claim nothing that needs a source."""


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
