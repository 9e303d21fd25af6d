"""Syndrome differentiation (辨证) by rules: chooses the best fit, and words the result."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from huizhen.clinical.conditions import Expression
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.statements import Statement, ToolResult, Wording
from huizhen.content.loader import Content
from huizhen.language import Language, Localized
from huizhen.schema import Frozen
from huizhen.tcm.axes import Axes
from huizhen.tcm.constitution import Constitution, estimate_constitution
from huizhen.tcm.syndromes import Syndrome, axes_of, load_syndromes

_KEY, _SUPPORTING = 2.0, 1.0
_KEY_UNTOLD, _KEY_DENIED, _CONTRARY, _AGAINST = 0.5, 1.0, 1.5, 2.5
FEWEST_SIGNS = 3
_LEAST_SCORE = 3.5

_NONE_OF_THESE = 7.0
"""The score at which a syndrome with no rival is as likely as not."""
_SPREAD = 2.5
"""The lead in score that makes one syndrome e times as likely as another."""
_MOST_ALTERNATIVES = 3
_MOST_CONSTITUTIONS_SAID = 2
_GOOD_FIT, _FAIR_FIT = 0.7, 0.4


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
    return round(1 / sum(math.exp((score - fit.score) / _SPREAD) for score in scores), 2)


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


class Candidate(Frozen):
    """A syndrome that the signs support."""

    id: str
    name: Localized
    confidence: float
    key_symptoms: tuple[Fact, ...]

    @classmethod
    def of(cls, fit: Fit, among: Sequence[Fit]) -> "Candidate":
        return cls(
            id=fit.syndrome.id,
            name=fit.syndrome.name,
            confidence=confidence(fit, among),
            key_symptoms=tuple(fit.signs),
        )


class Differentiation(ToolResult):
    """The syndromes and constitutions that a patient's signs point to."""

    syndrome: Candidate | None = None
    """None when undetermined."""
    combined_with: Candidate | None = None
    """A second syndrome, which explains signs that the first does not."""
    alternatives: tuple[Candidate, ...] = ()
    axes: Axes = Axes()
    constitutions: tuple[Constitution, ...] = ()

    @property
    def chosen(self) -> list[Candidate]:
        return [one for one in (self.syndrome, self.combined_with) if one]

    def syndromes(self, content: Content) -> list[Syndrome]:
        return [load_syndromes(content).all[one.id] for one in self.chosen]

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        statements = self._findings(wording) or [wording.say("syndromes.undetermined")]
        for one in self.constitutions[:_MOST_CONSTITUTIONS_SAID]:
            signs = _labels(one.signs, wording)
            statements.append(
                _say(wording, "constitution", one.id, name=one.name[language], signs=signs)
            )
        return statements

    def _findings(self, wording: Wording) -> list[Statement]:
        if self.syndrome is None:
            return []
        language, content, rule = wording.language, wording.content, self.syndrome.id
        syndromes = self.syndromes(content)
        statements = []
        if load_syndromes(content).care_for(syndromes).doctor_first:
            statements.append(_say(wording, "doctor_first", rule))
        for line, one, syndrome in zip(("best", "combined"), self.chosen, syndromes, strict=False):
            fields = {
                "name": one.name[language],
                "confidence": wording.text(fit_in_words(one.confidence)),
                "signs": _labels(one.key_symptoms, wording),
                "mechanism": syndrome.mechanism[language],
                "treatment": syndrome.treatment[language],
            }
            statements += [_say(wording, key, one.id, **fields) for key in (line, "meaning")]
        axes = wording.listing([label[language] for label in self.axes.labels(content)])
        statements.append(_say(wording, "axes", rule, axes=axes))
        if self.alternatives:
            names = wording.listing([one.name[language] for one in self.alternatives])
            statements.append(_say(wording, "alternatives", rule, names=names))
        return statements


def fit_in_words(confidence: float) -> str:
    """The wording's key. Confidence is not calibrated, so no reader is shown it as a chance."""
    grade = "good" if confidence >= _GOOD_FIT else "fair" if confidence >= _FAIR_FIT else "weak"
    return f"syndromes.fit.{grade}"


def _say(wording: Wording, key: str, rule: str, **fields: str) -> Statement:
    text = wording.text(f"syndromes.{key}", **fields)
    return Statement(text=text, source=f"tcm/{rule}", kind="tool")


def _labels(facts: Sequence[Fact], wording: Wording) -> str:
    """The patient's own words, since a label may name more than they said."""
    quotes = distinct_quotes(facts)
    return wording.listing([wording.text("syndromes.quoted", words=quote) for quote in quotes])


def differentiate_findings(content: Content, findings: Findings) -> Differentiation:
    constitutions = tuple(estimate_constitution(content, findings))
    fits = rank(content, findings)
    possible = [fit for fit in fits if fit.is_enough]
    if not possible:
        return Differentiation(constitutions=constitutions)
    best, *others = possible
    rest = rank(content, findings, beside=best)
    second = next((fit for fit in rest if fit.is_enough), None)
    if second:
        others = [fit for fit in others if fit.syndrome is not second.syndrome]
    return Differentiation(
        syndrome=Candidate.of(best, fits),
        combined_with=Candidate.of(second, rest) if second else None,
        alternatives=tuple(Candidate.of(fit, fits) for fit in others[:_MOST_ALTERNATIVES]),
        axes=axes_of(fit.syndrome for fit in (best, second) if fit),
        constitutions=constitutions,
    )
