"""Scores how well each syndrome explains a patient's signs."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from huizhen.clinical.conditions import Expression
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content
from huizhen.tcm.syndromes import Syndrome, load_syndromes

_KEY, _SUPPORTING = 2.0, 1.0
_KEY_UNTOLD, _KEY_DENIED, _CONTRARY, _AGAINST = 0.5, 1.0, 1.5, 2.5
FEWEST_SIGNS = 3
_LEAST_SCORE = 3.5

_NONE_OF_THESE = 7.0
"""The score at which a syndrome with no rival is as likely as not."""
SPREAD = 2.5
"""The lead in score that makes one syndrome e times as likely as another."""


@dataclass(frozen=True)
class Fit:
    """How well one syndrome explains the signs."""

    syndrome: Syndrome
    score: float
    signs: Sequence[Fact]
    """The patient's facts that speak for it, key signs first, one for each concept."""
    key_signs: int
    other_signs: int

    @property
    def is_enough(self) -> bool:
        count = min(self.key_signs + self.other_signs, len(distinct_quotes(self.signs)))
        return self.key_signs > 0 and count >= FEWEST_SIGNS and self.score >= _LEAST_SCORE


def distinct_quotes(facts: Sequence[Fact]) -> list[str]:
    """One phrase may be read as two concepts, as 腰酸痛 is, yet only one thing was said."""
    quotes = dict.fromkeys(fact.quote or fact.label for fact in facts)
    return [one for one in quotes if not any(one in other for other in quotes if other != one)]


def rank(content: Content, findings: Findings, beside: Fit | None = None) -> list[Fit]:
    """Best first. The signs that `beside` explains count neither for nor against."""
    explained = {fact.concept for fact in beside.signs} if beside else set()
    fits = [
        _fit(content, syndrome, findings, explained)
        for syndrome in load_syndromes(content).all.values()
        if any(map(findings.holds, syndrome.chief))
    ]
    return sorted(fits, key=lambda fit: -fit.score)


def confidence(fit: Fit, fits: Sequence[Fit]) -> float:
    """Its share of the odds, among `fits` and a syndrome that is not listed."""
    scores = [_NONE_OF_THESE, *(rival.score for rival in fits)]
    return round(1 / sum(math.exp((score - fit.score) / SPREAD) for score in scores), 2)


def _fit(content: Content, syndrome: Syndrome, findings: Findings, explained: set[str]) -> Fit:
    rarity = _rarity(content)
    signs: dict[str, Fact] = {}

    def credit(concepts: frozenset[str]) -> float:
        """Alternatives count once, and so does a fact that two signs share."""
        new = {
            fact.concept: (rarity[name], fact)
            for name in sorted(concepts)
            for fact in findings.evidence(name)
            if fact.concept not in explained and fact.concept not in signs
        }
        signs.update((name, fact) for name, (_, fact) in new.items())
        return max((weight for weight, _ in new.values()), default=0.0)

    def credits(listed: Sequence[Expression]) -> list[float]:
        return [
            weight for sign in listed if sign.holds(findings) and (weight := credit(sign.concepts))
        ]

    key, other = credits(syndrome.key), credits(syndrome.supporting)
    if chief := credit(frozenset(syndrome.chief)):
        other.append(chief)
    score = _KEY * sum(key) + _SUPPORTING * sum(other)
    score -= _doubt(content, syndrome, findings, explained | signs.keys())
    return Fit(syndrome, score, list(signs.values()), len(key), len(other))


def _doubt(content: Content, syndrome: Syndrome, findings: Findings, explained: set[str]) -> float:
    """The cost of key signs that are lacking, and of signs that point the other way."""
    verdicts = (sign.judge(findings) for sign in syndrome.key)
    lacking = sum(_KEY_UNTOLD if one.open else _KEY_DENIED for one in verdicts if not one.holds)
    costs = dict.fromkeys(syndrome.axes.contrary_signs(content) - syndrome.concepts, _CONTRARY)
    costs |= dict.fromkeys(syndrome.against, _AGAINST)
    return lacking + sum(
        cost
        for name, cost in costs.items()
        if any(fact.concept not in explained for fact in findings.evidence(name))
    )


@cache
def _rarity(content: Content) -> Mapping[str, float]:
    """A sign of few syndromes says more than a sign of many."""
    syndromes = load_syndromes(content).all.values()
    counts = Counter(name for syndrome in syndromes for name in syndrome.concepts)
    return {name: 0.5 + math.log(len(syndromes) / count) / 4 for name, count in counts.items()}
