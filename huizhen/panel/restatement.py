"""The facts that a report rests on, in a few lines."""

from collections.abc import Iterator

from huizhen.clinic import Clinic
from huizhen.consultation.experts import Claim
from huizhen.facts import IN_OWN_WORDS, Fact
from huizhen.intake.triage import cite
from huizhen.wording import Voice


def restate(clinic: Clinic, facts: list[Fact], say: Voice) -> Iterator[Claim]:
    groups = {
        "present": [f for f in facts if (f.status, f.when) == ("present", "now")],
        "past": [f for f in facts if (f.status, f.when) == ("present", "past")],
        "absent": [f for f in facts if f.status == "absent"],
        "unknown": [f for f in facts if f.status == "unknown"],
    }
    for key, group in groups.items():
        if names := dict.fromkeys(_name(clinic, fact, group, say) for fact in group):
            listing = say("separator.facts").join(names)
            yield Claim(text=say(f"told.{key}", facts=listing), sources=cite(group))


def _name(clinic: Clinic, fact: Fact, group: list[Fact], say: Voice) -> str:
    concepts = clinic.vocabulary.concepts
    label = concepts[fact.concept].label[say.language] if fact.concept in concepts else fact.label
    if fact.status != "present" or (fact.value is None and fact.concept not in IN_OWN_WORDS):
        return label
    differs = any(other.concept == fact.concept and other.quote != fact.quote for other in group)
    if differs and fact.of and fact.of in concepts:
        label = say("report.detail", detail=label, symptom=concepts[fact.of].label[say.language])
    birth_date = fact.concept == "age" and fact.source and fact.source.kind == "record"
    return say("report.value", name=label, value=int(fact.value or 0) if birth_date else fact.quote)
