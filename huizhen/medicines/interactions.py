"""Checks medicines against each other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from huizhen.language import Localized
from huizhen.medicines.findings import Candidate, Interaction
from huizhen.medicines.formulary import Formulary, Named
from huizhen.medicines.rules import InteractionRule, Rules, Severity, weight


def find_interactions(
    candidates: Sequence[Candidate], rules: Rules, formulary: Formulary
) -> Iterator[Interaction]:
    """One for each pair: the most severe, and a shared ingredient before any other."""
    taken = frozenset[str]().union(*(one.named.tags for one in candidates if one.taken))

    @cache
    def touching(tags: frozenset[str]) -> dict[str, InteractionRule]:
        return {name: r for name, r in rules.interactions.items() if tags & (r.of | r.others)}

    for first, second in _pairs(candidates):
        tags = first.named.tags, second.named.tags
        found: list[tuple[str, Severity, Localized | None]] = [
            (name, rule.severity, rule.effect)
            for name, rule in touching(tags[0]).items()
            if rule.joins(*tags) and rule.among <= taken.union(*tags)
        ]
        if shared := first.named.ingredients & second.named.ingredients:
            severity = _of_duplicate(first.named, second.named, rules, formulary)
            found.insert(0, ("duplicate", severity, None))
        if first.in_record and second.in_record and first.named.covers(second.named):
            # A record often holds two strengths of one medicine, which make up one dose.
            found = [("duplicate", "moderate", None)] if shared else []
        if found:
            name, severity, effect = max(found, key=lambda one: weight(one[1]))
            yield Interaction(
                rule=name,
                severity=severity,
                effect=effect,
                between=(first.named.words, second.named.words),
                shared=tuple(sorted(shared)),
                not_taken=tuple(one.named.words for one in (first, second) if not one.taken),
                self_chosen=tuple(one.named.words for one in (first, second) if one.self_chosen),
                with_food=any(
                    one.self_chosen and "food" in one.named.classes for one in (first, second)
                ),
                proposal=second.proposal,
            )


def _pairs(candidates: Sequence[Candidate]) -> Iterator[tuple[Candidate, Candidate]]:
    for first, second in combinations(candidates, 2):
        # Proposals come last. Two of them are more often alternatives than a pair.
        if first.proposal is None:
            yield first, second
    for one in candidates:
        yield from combinations([replace(one, named=part) for part in one.named.parts], 2)


def _of_duplicate(first: Named, second: Named, rules: Rules, formulary: Formulary) -> Severity:
    if first.topical or second.topical:
        return "minor"

    def severity(ingredient: str) -> Severity:
        tags = formulary.tags_of([ingredient])
        listed = rules.likeness.duplicates.items()
        return next((severity for severity, members in listed if members & tags), "moderate")

    return max(map(severity, first.ingredients & second.ingredients), key=weight)
