"""Estimates which of the nine constitutions (体质) a person has."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from huizhen.clinical.conditions import Condition
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.schema import Frozen, Strict

ConstitutionId = Literal[
    "balanced",
    "qi_deficient",
    "yang_deficient",
    "yin_deficient",
    "phlegm_damp",
    "damp_heat",
    "blood_stasis",
    "qi_stagnant",
    "special",
]

_KEY_POINTS = 2
_LEAST_POINTS = 3


class _Criteria(Strict):
    name: Localized
    key: tuple[Condition, ...]
    supporting: tuple[Condition, ...] = ()


class Constitution(Frozen):
    """A constitution that a patient leans to, with the signs of it."""

    id: ConstitutionId
    name: Localized
    signs: tuple[Fact, ...]


@cache
def _load(content: Content) -> dict[ConstitutionId, _Criteria]:
    known = {"concept": Vocabulary.load(content).concepts}
    return content.read("tcm/constitutions", dict[ConstitutionId, _Criteria], known)


def constitution_signs(content: Content) -> set[str]:
    signs = (sign for entry in _load(content).values() for sign in entry.key + entry.supporting)
    return {name for sign in signs for name in sign.concepts}


def estimate_constitution(content: Content, findings: Findings) -> list[Constitution]:
    """Those with enough signs, the clearest first. Empty means unknown, not balanced."""
    points: dict[ConstitutionId, int] = {}
    leanings: dict[ConstitutionId, Constitution] = {}
    for name, entry in _load(content).items():
        if key := _met(entry.key, findings):
            supporting = _met(entry.supporting, findings)
            points[name] = _KEY_POINTS * len(key) + len(supporting)
            leanings[name] = Constitution(id=name, name=entry.name, signs=(*key, *supporting))
    if list(leanings) == ["balanced"]:
        return list(leanings.values())
    clear = [name for name in leanings if name != "balanced" and points[name] >= _LEAST_POINTS]
    return [leanings[name] for name in sorted(clear, key=lambda name: -points[name])]


def _met(signs: Sequence[Condition], findings: Findings) -> list[Fact]:
    return [fact for sign in signs for fact in sign.judge(findings).evidence[:1]]
