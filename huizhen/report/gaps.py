"""Says what a report did not check, and how it was made."""

from collections.abc import Iterator

from huizhen.intake.filing import disagree
from huizhen.state.consultation import Consultation
from huizhen.wording import Voice


def unchecked(state: Consultation, say: Voice) -> Iterator[str]:
    if dangers := state.triage.not_ruled_out:
        yield say("status.dangers", signs=say.listing(dangers))
    if lacking := state.control.scope.lacking:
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


def method(state: Consultation, say: Voice, *, only_limits: bool = False) -> Iterator[str]:
    """With `only_limits`, only what a reader of the summary alone must know."""
    opinions = [expert.opinion for expert in state.experts if expert.opinion]
    degraded, depth = state.degraded, state.control.scope.depth
    if any(opinion.fallback == "budget" for opinion in opinions):
        yield say("method.partial")
    if depth == "preliminary" or not only_limits:
        yield say(f"depth.{depth}")
    if degraded or not only_limits:
        by_model = any(opinion.by_model for opinion in opinions)
        yield say(
            "method.rules" if not by_model else "method.mixed" if degraded else "method.model"
        )
