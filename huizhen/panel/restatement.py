"""Restates the facts that a report rests on, in a few lines."""

from collections.abc import Iterator, Sequence

from huizhen.clinic import Clinic
from huizhen.clinical.facts import IN_OWN_WORDS, TEST_RESULT, Fact
from huizhen.intake.triage import cite
from huizhen.state.opinions import Claim
from huizhen.wording import Voice


def restate(clinic: Clinic, facts: list[Fact], say: Voice) -> Iterator[Claim]:
    facts = [fact for fact in facts if fact.kind != "question"]
    groups = {
        "present": [f for f in facts if (f.status, f.when) == ("present", "now")],
        "past": [f for f in facts if (f.status, f.when) == ("present", "past")],
        "absent": [f for f in facts if f.status == "absent"],
        "unknown": [f for f in facts if f.status == "unknown"],
    }
    for key, group in groups.items():
        yield from listed(clinic, f"told.{key}", group, say)


def listed(
    clinic: Clinic, key: str, facts: Sequence[Fact], say: Voice, *, with_denials: bool = False
) -> list[Claim]:
    """One line, or none if there are no facts."""
    name = sign_of if with_denials else name_of
    names = dict.fromkeys(
        name(clinic, fact, say, facts) for fact in facts if not _within(fact, facts)
    )
    text = say(key, facts=say("separator.facts").join(names))
    return [Claim(text=text, sources=cite(facts))] if facts else []


def sign_of(clinic: Clinic, fact: Fact, say: Voice, beside: Sequence[Fact] = ()) -> str:
    name = name_of(clinic, fact, say, beside)
    return say("cause.denied", sign=name) if fact.status == "absent" else name


def name_of(clinic: Clinic, fact: Fact, say: Voice, beside: Sequence[Fact] = ()) -> str:
    concepts = clinic.vocabulary.concepts
    label = concepts[fact.concept].label[say.language] if fact.concept in concepts else fact.label
    if fact.status == "present" and (fact.kind == "medicine" or fact.concept == TEST_RESULT):
        return fact.quote or label
    if fact.status != "present" or (fact.value is None and fact.concept not in IN_OWN_WORDS):
        return label
    differs = any(other.concept == fact.concept and other.quote != fact.quote for other in beside)
    if differs and fact.of and fact.of in concepts:
        label = say("report.detail", detail=label, symptom=concepts[fact.of].label[say.language])
    birth_date = fact.concept == "age" and fact.source and fact.source.kind == "record"
    return say("report.value", name=label, value=int(fact.value or 0) if birth_date else fact.quote)


def _within(fact: Fact, facts: Sequence[Fact]) -> bool:
    """ "Warfarin" adds nothing to "I take warfarin and aspirin"."""
    others = {other.quote for other in facts if other.kind == "medicine"} - {fact.quote}
    taken = fact.kind == "medicine" and fact.status == "present"
    return taken and any(fact.quote in quote for quote in others)
