"""Says how a report was made: what went unchecked, by which method, and at what cost."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from huizhen.intake.uploads import disagree
from huizhen.state.consultation import Consultation
from huizhen.state.experts import Expert
from huizhen.state.reports import ExpertStatistics, Statistics, Usage
from huizhen.state.requests import UNSURE, Request
from huizhen.wording import Voice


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


def unchecked(state: Consultation, say: Voice) -> Iterator[str]:
    for question in state.lead.questions:
        if not question.answered:
            yield say("unchecked.question", quote=question.quote)
    for request in state.requests:
        if request.reminders and request.choice == UNSURE and _was_typed(request):
            yield say("unchecked.answer", question=request.text, answer=request.answer)
    if dangers := state.triage.not_ruled_out:
        yield say("status.dangers", signs=say.listing(dangers))
    if (lacking := state.control.scope.lacking) and not state.lead.conclusion:
        yield say("unchecked.lacking", parts=say.listing(say(f"lacking.{p}") for p in lacking))
    for attachment in state.patient.attachments:
        if attachment.problem:
            yield say("unread_file", name=attachment.name, problem=attachment.problem)
        elif attachment.usable and disagree(attachment.holder, state.patient.known):
            yield say("unchecked.holder", name=attachment.name)
    if state.patient.has("record"):
        yield say("unchecked.record")
    for expert in state.experts:
        if expert.opinion:
            yield from expert.opinion.unchecked
        elif expert.outcome:
            yield say("unchecked.expert", name=expert.name[say.language])


def _was_typed(request: Request) -> bool:
    return all(option.label != request.answer for option in request.options)


def method(
    state: Consultation, say: Voice, model_failed: bool, *, only_limits: bool = False
) -> Iterator[str]:
    """With `only_limits`, only what a reader of the summary alone must know."""
    opinions = [expert.opinion for expert in state.experts if expert.opinion]
    degraded, depth = state.degraded or model_failed, state.control.scope.depth
    led = state.lead.conclusion is not None
    if any(opinion.fallback == "budget" for opinion in opinions):
        yield say("method.partial")
    if not led and (depth == "preliminary" or not only_limits):
        yield say(f"depth.{depth}")
    if degraded or not only_limits:
        by_model = led or any(opinion.by_model for opinion in opinions)
        yield say(
            "method.rules" if not by_model else "method.mixed" if degraded else "method.model"
        )
