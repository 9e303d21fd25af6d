"""Herbs and foods, and the names that they go by."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Literal, NamedTuple

from pydantic import Field

from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.tcm.name_index import NameIndex, key, with_plurals

Nature = Literal["寒", "凉", "平", "温", "热"]

_MOST_AFFIXES = 3
_SHORTEST_PINYIN_IN_PROSE = 6
"""Shorter ones, such as "he zi" and "su ye", are too like other words."""


class Entry(Strict):
    """A herb or a food as the content files describe it."""

    en: tuple[str, ...] = Field(min_length=1)
    names: tuple[str, ...] = ()
    pinyin: tuple[str, ...] = Field(min_length=1)
    nature: Nature
    action: Literal["tonifies", "drains"] | None = None
    toxicity: Literal["slight", "moderate", "high"] | None = None
    pregnancy: Literal["caution", "forbidden"] | None = None
    food: bool = False
    listed: Literal["food", "spice"] | None = None
    """On the official food-and-medicine list. `spice`: allowed only as a seasoning."""
    same_source_as: str | None = None
    allergen: str | None = None
    groups: tuple[str, ...] = ()


class Herb(Entry):
    name: str

    @property
    def label(self) -> Localized:
        return Localized(en=self.en[0], zh=self.name)

    @property
    def tonifies(self) -> bool:
        return self.action == "tonifies"

    @property
    def drains(self) -> bool:
        return self.action == "drains"

    @property
    def source(self) -> str:
        """The same for the parts and forms of one plant or animal, which share an allergy."""
        return self.same_source_as or self.name

    @cached_property
    def traits(self) -> frozenset[str]:
        """Everything by which a rule can refer to it."""
        graded = {"nature": self.nature, "toxicity": self.toxicity, "pregnancy": self.pregnancy}
        grades = (f"{field}_{grade}" for field, grade in graded.items() if grade)
        return frozenset({self.name, "food" if self.food else "medicinal", *self.groups, *grades})


class NamedHerb(NamedTuple):
    words: str
    """As the text has it."""
    herb: Herb


class Naming(Strict):
    prefixes: list[str]
    suffixes: list[str]
    joint_names: dict[str, list[str]]
    units: list[str]
    notes: list[str]
    modified: list[str]
    not_in_prose: list[str]
    false_friends: list[str]


class Herbs:
    def __init__(self, herbs: Mapping[str, Herb], by_key: dict[str, Herb], naming: Naming) -> None:
        self.all = herbs
        self.naming = naming
        self._by_key = _by_pinyin(herbs) | by_key
        self._prefixes = tuple(map(key, naming.prefixes))
        self._suffixes = tuple(map(key, naming.suffixes))

    def find(self, name: str) -> Herb | None:
        """One name, perhaps with words for how it is processed. The least cut reading wins."""
        readings = [key(name)]
        for _ in range(_MOST_AFFIXES + 1):
            for reading in readings:
                if reading in self._by_key:
                    return self._by_key[reading]
            readings = [shorter for reading in readings for shorter in self._cut(reading)]
        return None

    def named_in(self, text: str) -> list[NamedHerb]:
        return [NamedHerb(text[start:end], herb) for start, end, herb in self._index.scan(text)]

    def _cut(self, name: str) -> Iterator[str]:
        """Suffixes go first, so that 生半夏片 is raw pinellia. One character is too little left."""
        shorter = [name.removesuffix(suffix) for suffix in self._suffixes if name.endswith(suffix)]
        shorter += [name[len(prefix) :] for prefix in self._prefixes if name.startswith(prefix)]
        return (rest for rest in shorter if len(rest) > 1)

    @cached_property
    def _index(self) -> NameIndex[Herb]:
        names = {
            name: herb
            for herb in self.all.values()
            for name in map(key, _prose_names(herb))
            if len(name) > 1 and self._by_key.get(name) is herb
        }
        for name in with_plurals(self.naming.not_in_prose):
            names.pop(key(name), None)
        return NameIndex(names, self.naming.false_friends)


def _prose_names(herb: Herb) -> Iterator[str]:
    yield from (herb.name, *herb.names, *with_plurals(herb.en))
    if not herb.food:
        yield from (name for name in herb.pinyin if len(name) >= _SHORTEST_PINYIN_IN_PROSE)


def _by_pinyin(herbs: Mapping[str, Herb]) -> dict[str, Herb]:
    """A sound that two herbs share names neither, unless it is the standard name of just one."""
    found: dict[str, Herb] = {}
    for which in (slice(1, None), slice(1)):
        sounds = [(key(name), herb) for herb in herbs.values() for name in herb.pinyin[which]]
        counts = Counter(sound for sound, _ in sounds)
        found = {sound: herb for sound, herb in (*found.items(), *sounds) if counts[sound] < 2}
    return found


@cache
def load_herbs(content: Content) -> Herbs:
    herbs: dict[str, Herb] = {}
    by_key: dict[str, Herb] = {}
    for file in ("tcm/herbs", "tcm/foods"):
        for name, entry in content.read(file, dict[str, Entry]).items():
            herb = herbs[name] = Herb(name=name, **vars(entry))
            for other in (name, *herb.names, *with_plurals(herb.en)):
                if (first := by_key.setdefault(key(other), herb)) is not herb:
                    raise content.mistake(file, name, f"{other!r} is a name of {first.name} too")
    return Herbs(herbs, by_key, content.read("tcm/herb_names", Naming))
