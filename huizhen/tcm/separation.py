"""Decides whether the signs set one syndrome apart, and finds the signs that would."""

from collections.abc import Sequence
from typing import NamedTuple

from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content
from huizhen.tcm.scoring import SPREAD, Fit, rank
from huizhen.tcm.syndromes import Syndrome

MOST_ALTERNATIVES = 3
_LEAST_LEAD = SPREAD * 0.7
"""The lead in score that makes one syndrome twice as likely as the next."""


class Verdict(NamedTuple):
    ranking: list[Fit]
    named: list[tuple[Fit, list[Fit]]]
    """None, one, or two that combine, each with the ranking that it won."""
    alternatives: list[Fit]
    """The others that could fit, or with none named, those that the choice lies between."""


def judge(content: Content, findings: Findings) -> Verdict:
    fits = rank(content, findings)
    possible = [fit for fit in fits if fit.is_enough]
    if not possible:
        return Verdict(fits, [], [])
    best, *others = possible
    rest = rank(content, findings, beside=best)
    second = next((fit for fit in rest if fit.is_enough), None)
    if second and _stands_apart(second, rest, findings):
        # Two that combine are no rivals, so each competes only for the signs that the other leaves.
        own = rank(content, findings, beside=second)
        if any(fit.syndrome is best.syndrome and _stands_apart(fit, own, findings) for fit in own):
            others = [fit for fit in others if fit.syndrome is not second.syndrome]
            return Verdict(fits, [(best, fits), (second, rest)], others[:MOST_ALTERNATIVES])
    if _stands_apart(best, fits, findings):
        return Verdict(fits, [(best, fits)], others[:MOST_ALTERNATIVES])
    # One name alone would read as the answer, so the runner-up is given even on few signs.
    others = others or [fit for fit in fits if fit is not best][:1]
    return Verdict(fits, [], [best, *others][:MOST_ALTERNATIVES])


def is_sure(fact: Fact) -> bool:
    return fact.certainty != "guessed"


def _stands_apart(fit: Fit, fits: Sequence[Fit], findings: Findings) -> bool:
    """It leads the next, by a sure sign of its own or the sure lack of a key sign of the next's."""
    sure = {fact.concept for fact in fit.signs if is_sure(fact)}
    rival = next((one for one in fits if one is not fit), None)
    if rival is None or not sure:
        return bool(sure)
    own = sure - {fact.concept for fact in rival.signs}
    denied = {f.concept for f in findings.facts if f.status == "absent" and is_sure(f)}
    keys = (sign.concepts - fit.syndrome.concepts for sign in rival.syndrome.key)
    lacking = any(key and key <= denied for key in keys)
    return (bool(own) or lacking) and fit.score - rival.score >= _LEAST_LEAD


def telling_signs(findings: Findings, syndrome: Syndrome, among: Sequence[Syndrome]) -> list[str]:
    """Its signs that the others lack, and that are neither denied nor sure, key signs first."""
    shared = frozenset[str]().union(*(one.concepts for one in among if one is not syndrome))
    signs = (name for sign in syndrome.key + syndrome.supporting for name in sorted(sign.concepts))
    return [
        name
        for name in dict.fromkeys(signs)
        if name not in shared and findings.can_have(name) and findings.holds(name) is not False
        if not any(map(is_sure, findings.evidence(name)))
    ]
