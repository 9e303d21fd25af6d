"""Decides what follows a reply that failed its checks."""

from collections.abc import Callable, Sequence
from typing import Literal

from huizhen.panel.quality import Criterion
from huizhen.panel.work import Work
from huizhen.state.experts import Reflection

MOST_RETRIES = 2
FAULTS_NAMED = 3
TRIES_TO_JUDGE_BY = 20
HOPELESS = 0.1

Experience = Callable[[str, str], Sequence[bool]]
"""For an expert and a cause: whether each of the latest retries mended it."""


def reflect(
    work: Work, faults: Sequence[Criterion], score: int | None, experience: Experience
) -> Reflection:
    cause, earlier = faults[0].name, work.assignment.reflections
    retries = experience(work.assignment.expert, cause)
    rate = sum(retries) / len(retries) if retries else None
    # A patient should not wait for a retry that this model has all but never got right.
    hopeless = rate is not None and len(retries) >= TRIES_TO_JUDGE_BY and rate < HOPELESS
    action: Literal["retry", "skip", "fallback"] = "retry"
    if hopeless or len(earlier) >= MOST_RETRIES:
        action = "skip" if work.definition.may_skip else "fallback"
    return Reflection(
        cause=cause,
        action=action,
        advice=_advice(work, faults, earlier),
        score=score,
        success_rate=rate,
    )


def _advice(work: Work, faults: Sequence[Criterion], earlier: Sequence[Reflection]) -> str:
    mend = work.clinic.prompts.mend
    lines = [mend[fault.name].format(detail=fault.detail) for fault in faults[:FAULTS_NAMED]]
    if any(reflection.cause == faults[0].name for reflection in earlier):
        lines.insert(0, mend["again"])
    elif earlier:
        lines.append(mend["keep"])
    return " ".join(filter(None, dict.fromkeys([*lines, work.definition.checks.hint])))
