"""The foods, herbs and other things that a patient can be allergic to, by all their names."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from huizhen.clinical.facts import FOOD_ALLERGY, Fact
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import ConceptId, Content
from huizhen.schema import Frozen, Strict
from huizhen.text.phrases import FoldedPattern, Name, NameBook, name_key, with_plurals

AllergenKind = Literal["food", "herb", "thing"]
_SHORTEST_PINYIN = 4
_STINGS = "bee"
"""The rules of triage weigh a sting as they do a food."""


@dataclass(frozen=True)
class Allergen:
    """What one name stands for. A tag is a plant or an animal, or a group such as `shellfish`."""

    kind: AllergenKind
    tags: frozenset[str]
    covers: frozenset[str]
    """The tags that an allergy to it rules out: "citrus" covers lemons, and not the reverse."""


class _Entry(Strict):
    names: list[str]
    group: str | None = None
    covers: list[str] = []


class AllergyWords(Strict):
    """The contents of allergens.yaml."""

    foods: dict[str, _Entry]
    things: dict[str, _Entry]
    false_friends: list[str]
    reactions: frozenset[ConceptId]
    dangers: frozenset[ConceptId]
    once: FoldedPattern
    happening: FoldedPattern
    avoiding: FoldedPattern
    praising: FoldedPattern
    explaining: FoldedPattern


class _Herb(Frozen):
    """As much of an entry of tcm/ as an allergy needs. `huizhen.tcm` checks the rest."""

    en: list[str]
    names: list[str] = []
    pinyin: list[str]
    food: bool = False
    listed: str | None = None
    same_source_as: str | None = None
    allergen: str | None = None


class _Groups(Frozen):
    allergens: dict[str, list[str]]
    common_allergens: list[str]


class _Naming(Frozen):
    false_friends: list[str]


@cache
def load_allergy_words(content: Content) -> AllergyWords:
    # The vocabulary is slow to load, and the tests have checked the built-in file against it.
    known = {"concept": Vocabulary.load(content).concepts} if content.site else None
    return content.read("allergens", AllergyWords, known)


def allergens_named(content: Content, text: str) -> list[Name[Allergen]]:
    """Short and everyday names count too: 虾, 蛋, orange."""
    return _book(content).find(text)


def ruled_out_by(content: Content, words: str) -> frozenset[str]:
    """The tags of all that an allergy, told in these words, rules out."""
    return frozenset[str]().union(*(name.value.covers for name in allergens_named(content, words)))


def is_an_allergy(fact: Fact) -> bool:
    """A record's food allergy is a condition, and so is one that version 0.1.0 stored."""
    return fact.kind == "allergy" or fact.concept == FOOD_ALLERGY


@cache
def _book(content: Content) -> NameBook[Allergen]:
    words = load_allergy_words(content)
    names = dict(_herbs(content)) | _merged({}, _groups(content))
    names = _merged(names, _others(words))
    phrases = [*words.false_friends, *content.read("tcm/herb_names", _Naming).false_friends]
    return NameBook(names, (phrase for phrase in phrases if name_key(phrase) not in names))


def _merged(
    names: dict[str, Allergen], more: Iterator[tuple[str, Allergen]]
) -> dict[str, Allergen]:
    """A name in two entries stands for both, as "seafood" does."""
    for key, new in more:
        old = names.get(key, new)
        names[key] = Allergen(new.kind, old.tags | new.tags, old.covers | new.covers)
    return names


def _spelled(names: list[str], allergen: Allergen) -> Iterator[tuple[str, Allergen]]:
    return ((name_key(name), allergen) for name in with_plurals(names))


def _herbs(content: Content) -> Iterator[tuple[str, Allergen]]:
    for file in ("tcm/herbs", "tcm/foods"):
        for name, herb in content.read(file, dict[str, _Herb]).items():
            tags = frozenset(filter(None, [herb.same_source_as or name, herb.allergen]))
            allergen = Allergen("food" if herb.food or herb.listed else "herb", tags, tags)
            yield from _spelled([name, *herb.names, *herb.en], allergen)
            sounds = map(name_key, herb.pinyin[:1])
            yield from ((sound, allergen) for sound in sounds if len(sound) >= _SHORTEST_PINYIN)


def _groups(content: Content) -> Iterator[tuple[str, Allergen]]:
    rules = content.read("tcm/herb_rules", _Groups)
    for group, names in rules.allergens.items():
        is_food, tags = group in (*rules.common_allergens, _STINGS), frozenset([group])
        yield from _spelled(names, Allergen("food" if is_food else "thing", tags, tags))


def _others(words: AllergyWords) -> Iterator[tuple[str, Allergen]]:
    kinds: dict[AllergenKind, dict[str, _Entry]] = {"food": words.foods, "thing": words.things}
    for kind, entries in kinds.items():
        for name, entry in entries.items():
            # With one food under it, the entry only gives that food more names.
            same = entry.covers if len(entry.covers) == 1 else []
            tags = frozenset([entry.group or name, *same])
            yield from _spelled(entry.names, Allergen(kind, tags, tags.union(entry.covers)))
