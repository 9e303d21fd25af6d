"""Where the experts disagree."""

from collections.abc import Iterator

from huizhen.state.consultation import Consultation
from huizhen.state.opinions import Claim
from huizhen.wording import Voice


def disagreements(state: Consultation, say: Voice) -> Iterator[Claim]:
    """Only a model's opinions can differ, since the rules are the same for everyone."""
    views = {
        expert.name[say.language]: expert.opinion
        for expert in state.experts
        if expert.opinion and expert.opinion.by_model
    }
    level = state.triage.level
    raising = {
        name: concern
        for name, opinion in views.items()
        for concern in opinion.concerns
        if concern.by_model and concern.level == level
    }
    if raising and (others := [name for name in views if name not in raising]):
        text = say(
            "disagreement.urgency",
            higher=say.listing(raising),
            others=say.listing(others),
            level=say(f"level.{level}"),
        )
        yield Claim(text=text, sources=[s for c in raising.values() for s in c.sources])

    firsts = {name: opinion.causes[0] for name, opinion in views.items() if opinion.causes}
    if len({cause.name.casefold() for cause in firsts.values()}) > 1:
        choices = (say("disagreement.choice", name=n, cause=c.name) for n, c in firsts.items())
        text = say("disagreement.cause", choices=say("separator.facts").join(choices))
        yield Claim(text=text, sources=[s for c in firsts.values() for s in c.sources])
