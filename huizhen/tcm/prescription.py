"""Reads a prescription, or one item of a list, into its herbs. Doses and directions are dropped."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from huizhen.content.loader import Content
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herbs import Herb, load_herbs
from huizhen.tcm.name_index import key, plain

_NUMBER = r"(?<!\d)\d+(?:\.\d+)?"
# The 七 of 三七 begins no dose: 三七十克 is ten grams of notoginseng.
_CHINESE_NUMBER = (
    r"(?!(?<=三)七)(?:[二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九半])"
)
_STRETCH = re.compile(r"[^\W_]+(?:(?:[ '’-]|\. ?(?=john))[^\W_]+)*")
_WORD = re.compile(r"[a-z]+|[^\W_a-z]+")
_MOST_WORDS = 6
_LONGEST_CHINESE_NAME = 10
_SHORTEST_SENTENCE = 5
"""Anything shorter is one unknown name, and a herb's name inside it (土人参) means nothing."""
_FORMULA_HERBS = 3


class Ingredient(NamedTuple):
    given: str
    """As it was written. For a classical formula's ingredient, that is the formula's name."""
    herb: Herb | None


class PrescriptionReader:
    def __init__(self, content: Content) -> None:
        self._herbs = load_herbs(content)
        self._formulas = load_formulas(content)
        naming = self._herbs.naming
        self._notes = set(map(key, naming.notes + naming.prefixes + naming.modified))
        self._prefixes = set(map(key, naming.prefixes))
        self._modified = tuple(map(key, naming.modified))
        units = "|".join(sorted(map(re.escape, naming.units), key=len, reverse=True))
        self.dose = re.compile(
            rf"(?:各 ?)?(?:{_NUMBER} ?|{_CHINESE_NUMBER})(?:{units})(?![a-z])半?"
        )

    def without_doses(self, text: str) -> str:
        for dose in reversed(list(self.dose.finditer(plain(text)))):
            text = text[: dose.start()] + text[dose.end() :]
        return " ".join(text.split())

    def item(self, given: str) -> list[Ingredient]:
        """Everything in one item of a list, under that item's name."""
        herbs = self._named(given) or [one.herb for one in self.read(given)] or [None]
        return [Ingredient(given, herb) for herb in herbs]

    def read(self, text: str) -> list[Ingredient]:
        text = unicodedata.normalize("NFKC", text)
        text = "".join(one for one in text if unicodedata.category(one) != "Cf")
        names = self.dose.sub(_blank, plain(text))
        names = re.sub(_NUMBER, _blank, names)
        found: list[Ingredient] = []
        for stretch in _STRETCH.finditer(names):
            bracketed = names.endswith("(", 0, stretch.start())
            if bracketed and found and found[-1].herb and stretch[0] in self._prefixes:
                # 半夏(生) is 生半夏.
                given, herb = found.pop()
                found.append(Ingredient(given, self._herbs.find(stretch[0] + given) or herb))
            else:
                found += self._stretch(text, list(_WORD.finditer(names, *stretch.span())))
        if len({one.given for one in found}) == 1 and any(m in key(text) for m in self._modified):
            # 四君子汤加减 with no list after it: what was added is unknown.
            found.append(Ingredient(text.strip(), None))
        return found

    def _stretch(self, text: str, words: list[re.Match[str]]) -> Iterator[Ingredient]:
        """Words with only spaces between them: the longest run that is a name is taken first."""
        at, unknown = 0, list[re.Match[str]]()
        while at < len(words):
            length, found = self._longest(text, words[at : at + _MOST_WORDS])
            if found is None:
                unknown.append(words[at])
            if unknown and (found or at + length == len(words) or not words[at][0].isascii()):
                yield from self._unknown(text[unknown[0].start() : unknown[-1].end()])
                unknown = []
            yield from found or ()
            at += length

    def _longest(
        self, text: str, words: list[re.Match[str]]
    ) -> tuple[int, list[Ingredient] | None]:
        for length in range(len(words), 0, -1):
            given = text[words[0].start() : words[length - 1].end()]
            if length > 1 and not words[0][0].isascii() and len(key(given)) > length:
                continue  # Chinese names are joined only if spaced out, as in 甘 草.
            if (found := self._whole(given)) is not None:
                return length, found
        word = words[0]
        return 1, None if word[0].isascii() else self._unspaced(text[word.start() : word.end()])

    def _unspaced(self, text: str) -> list[Ingredient] | None:
        """Splits 桂枝白芍甘草水煎服 into the fewest pieces, if every piece is a name or a note."""
        best: dict[int, tuple[int, int, list[Ingredient]]] = {0: (0, 0, [])}
        for end in range(1, len(text) + 1):
            ways = [
                (best[start][0] + 1, start, found)
                for start in range(max(0, end - _LONGEST_CHINESE_NAME), end)
                if start in best and (found := self._piece(text[start:end])) is not None
            ]
            if ways:
                best[end] = min(ways, key=lambda way: way[:2])
        if (end := len(text)) not in best:
            return None
        pieces = []
        while end:
            _, end, found = best[end]
            pieces.append(found)
        ingredients = [one for piece in reversed(pieces) for one in piece]
        opens_with_a_note = not pieces[-1]
        if ingredients and opens_with_a_note and len(text) < _SHORTEST_SENTENCE:
            return None  # 天丁香 is not the note 天 and a clove.
        return ingredients

    def _piece(self, text: str) -> list[Ingredient] | None:
        if len(text) == 1:
            return [] if key(text) in self._notes else None
        return self._whole(text)

    def _whole(self, given: str) -> list[Ingredient] | None:
        """Empty for a note, and None for what is not known."""
        if herbs := self._named(given):
            return [Ingredient(given, herb) for herb in herbs]
        return [] if key(given) in self._notes else None

    def _named(self, name: str) -> list[Herb | None]:
        if herb := self._herbs.find(name):
            return [herb]
        formula = self._formulas.find(name)
        names = (
            formula.ingredients if formula else self._herbs.naming.joint_names.get(key(name), ())
        )
        return [self._herbs.find(one) for one in names]

    def _unknown(self, given: str) -> Iterable[Ingredient]:
        """It stays unchecked, yet the herbs that a sentence or a product's name mentions count."""
        inside = self._herbs.named_in(given) if len(given) >= _SHORTEST_SENTENCE else []
        return [Ingredient(given, None), *(Ingredient(*named) for named in inside)]


def _blank(match: re.Match[str]) -> str:
    return "," * len(match[0])


load_reader = cache(PrescriptionReader)


def looks_like_a_formula(content: Content, text: str, *, asked_about: bool = False) -> bool:
    """Several herbs, or two with doses. Foods alone are a meal, unless they are asked about."""
    named = {one.herb.name: one.herb for one in load_herbs(content).named_in(text)}
    medicinal = sum(not herb.food for herb in named.values())
    doses = len(load_reader(content).dose.findall(plain(text)))
    return medicinal >= _FORMULA_HERBS or (
        (medicinal >= 1 or asked_about) and min(len(named), doses) >= 2
    )
