"""Counts the experts, model calls and time that a consultation took."""

from collections import Counter
from datetime import datetime

from huizhen.state.consultation import Consultation
from huizhen.state.experts import Expert
from huizhen.state.reports import ExpertStatistics, Statistics, Usage


def statistics(state: Consultation, usage: Usage, now: datetime) -> Statistics:
    experts = [_of(expert) for expert in state.experts]
    outcomes = Counter(expert.outcome for expert in experts)
    # With no model there was nothing to fall back from.
    reasons = [expert.opinion.fallback for expert in state.experts if expert.opinion]
    began = state.patient.inputs[0].at if state.patient.inputs else now
    return Statistics(
        **dict(usage),
        total=len(experts),
        completed=outcomes["ok"] + outcomes["degraded"],
        failed=outcomes["failed"],
        skipped=outcomes["skipped"],
        degraded=outcomes["degraded"],
        fallbacks=sum(reason not in (None, "no_model") for reason in reasons),
        attempts=sum(expert.attempts for expert in experts),
        duration_seconds=round((now - began).total_seconds(), 3),
        complexity=state.control.scope.complexity,
        experts=experts,
    )


def _of(expert: Expert) -> ExpertStatistics:
    retries = sum(s.reflection.action == "retry" for s in expert.steps if s.reflection)
    return ExpertStatistics(
        id=expert.id,
        status=expert.status,
        outcome=expert.outcome,
        attempts=expert.attempts + retries,
        quality=expert.quality,
    )
