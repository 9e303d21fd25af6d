"""Checks medicines against the patient: allergies, pregnancy, age, kidneys and conditions."""

from collections.abc import Iterator, Sequence
from typing import Literal

from huizhen.medicines.findings import Allergy, Candidate, Caution, Relation
from huizhen.medicines.formulary import Formulary, Named
from huizhen.medicines.profile import Profile
from huizhen.medicines.rules import Rules, Severity, weight

Unknown = Literal["allergy", "pregnancy", "kidney", "age"]


def find_cautions(candidate: Candidate, profile: Profile, rules: Rules) -> Iterator[Caution]:
    """The most severe on each topic, and for each condition."""
    named = candidate.named
    met = [
        (name, r) for name, r in rules.cautions.items() if r.of & named.tags and profile.meets(r)
    ]
    seen = set[object]()
    for name, rule in sorted(met, key=lambda item: -weight(item[1].severity)):
        subject = rule.when.concepts if rule.when and rule.topic == "condition" else rule.topic
        if subject not in seen:
            seen.add(subject)
            yield Caution(
                rule=name,
                severity=rule.severity,
                topic=rule.topic,
                effect=rule.effect,
                medicine=named.words,
                not_taken=() if candidate.taken else (named.words,),
                self_chosen=(named.words,) if candidate.self_chosen else (),
                proposal=candidate.proposal,
            )


def find_allergy(
    candidate: Candidate, profile: Profile, rules: Rules, formulary: Formulary
) -> Allergy | None:
    named = candidate.named
    found = [
        Allergy(
            rule=f"allergy_{likeness[0]}",
            relation=likeness[0],
            severity=likeness[1],
            allergen=allergen.words,
            medicine=named.words,
            not_taken=() if candidate.taken else (named.words,),
            proposal=candidate.proposal,
        )
        for allergen in (profile.allergens.known if profile.allergens else ())
        if (likeness := _likeness(named, allergen, rules, formulary))
    ]
    return max(found, key=lambda one: weight(one.severity), default=None)


def _likeness(
    medicine: Named, allergen: Named, rules: Rules, formulary: Formulary
) -> tuple[Relation, Severity] | None:
    # A cream can cause a reaction too, so here the form counts for nothing.
    own, feared = (
        formulary.tags_of(one.ingredients) or one.classes for one in (medicine, allergen)
    )
    if medicine.ingredients & allergen.ingredients or (not allergen.ingredients and feared <= own):
        return "same", "major"
    for family in rules.likeness.families:
        if family.members & own and family.members & feared:
            return "related", family.severity
    return ("possible", "moderate") if not medicine.ingredients and own <= feared else None


def not_known(
    medicines: Sequence[Named], profile: Profile, rules: Rules
) -> dict[Unknown, tuple[str, ...]]:
    """Each missing fact, with the medicines for which it could show a major problem."""
    facts = profile.facts
    missing: dict[Unknown, bool] = {
        "pregnancy": facts.holds("pregnant") is None and facts.can_have("pregnant"),
        "kidney": profile.egfr is None,
        "age": facts.age is None,
    }
    found: dict[Unknown, tuple[str, ...]] = {}
    if medicines and profile.allergens is None:
        found["allergy"] = tuple(one.words for one in medicines)
    for topic in filter(missing.get, missing):
        major = [r.of for r in rules.cautions.values() if (r.topic, r.severity) == (topic, "major")]
        if names := [one.words for one in medicines if any(one.tags & tags for tags in major)]:
            found[topic] = tuple(names)
    return found
