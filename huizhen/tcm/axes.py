"""The eight principles (八纲): four axes, each of which may be mixed or undetermined."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import ConceptId, Content
from huizhen.language import Localized
from huizhen.schema import Strict

MIXED, UNDETERMINED = "mixed", "undetermined"
Side = Literal["cold", "heat", "deficiency", "excess"]
_OPPOSITES: dict[str, Side] = {
    "cold": "heat",
    "heat": "cold",
    "deficiency": "excess",
    "excess": "deficiency",
}


class Axes(Strict):
    """Where a syndrome lies on each of the four axes."""

    yin_yang: Literal["yin", "yang", "mixed", "undetermined"] = "undetermined"
    depth: Literal["exterior", "interior", "half", "mixed", "undetermined"] = "undetermined"
    temperature: Literal["cold", "heat", "mixed", "undetermined"] = "undetermined"
    strength: Literal["deficiency", "excess", "mixed", "undetermined"] = "undetermined"

    @classmethod
    def merged(cls, parts: Iterable["Axes"]) -> "Axes":
        values: dict[str, str] = {}
        for part in parts:
            for axis, value in part:
                if value != UNDETERMINED:
                    values[axis] = value if values.get(axis, value) == value else MIXED
        return cls.model_validate(values)

    def agrees_with(self, other: "Axes") -> bool:
        """No axis is on opposite sides. Mixed and undetermined agree with anything."""
        return all(
            len({mine, theirs} - {MIXED, UNDETERMINED}) < 2
            for (_, mine), (_, theirs) in zip(self, other, strict=True)
        )

    def labels(self, content: Content) -> list[Localized]:
        names = _load_principles(content).names
        return [names[axis][value] for axis, value in self]

    def contrary_signs(self, content: Content) -> set[str]:
        signs = _load_principles(content).signs
        sides = (_OPPOSITES[value] for _, value in self if value in _OPPOSITES)
        return {sign for side in sides for sign in signs.get(side, ())}


class _Principles(Strict):
    names: dict[str, dict[str, Localized]]
    signs: dict[Side, list[ConceptId]]


@cache
def _load_principles(content: Content) -> _Principles:
    return content.read("tcm/axes", _Principles, {"concept": Vocabulary.load(content).concepts})
