"""Reads a prescription, or one item of a list, into its herbs. Doses and directions are dropped."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from huizhen.content.loader import Content
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herbs import Herb, herbs_meant, load_herbs
from huizhen.text.folding import Folded, fold, folded, normalize
from huizhen.text.parser import load_parser
from huizhen.text.phrases import WORD_EDGE, Span, either, name_key, tokens_in

_STRETCH = re.compile(r"[^\W_]+(?:(?:[ '’-]|\. ?(?=john))[^\W_]+)*")
_WORD = re.compile(r"[a-z]+|[^\W_a-z]+")
_MOST_WORDS = 6
_LONGEST_CHINESE_NAME = 10
_SHORTEST_SENTENCE = 5
"""Anything shorter is one unknown name, and a herb's name inside it (土人参) means nothing."""
_FORMULA_HERBS = 3


class Ingredient(NamedTuple):
    """One thing in a prescription. Its herb is None if the name is not known."""

    given: str
    """As it was written. For a classical formula's ingredient, that is the formula's name."""
    herb: Herb | None


class PrescriptionReader:
    """Reads prescriptions in any layout, and keeps what it does not know."""

    def __init__(self, content: Content) -> None:
        self._herbs = load_herbs(content)
        self._formulas = load_formulas(content)
        naming = self._herbs.naming
        self._notes = set(map(name_key, naming.notes + naming.prefixes + naming.modified))
        self._prefixes = set(map(name_key, naming.prefixes))
        self._modified = tuple(map(name_key, naming.modified))
        self._content = content
        units = either(naming.units)
        numerals = load_parser(content).numerals
        amount = f"{WORD_EDGE}(?:{numerals.pattern}){WORD_EDGE}"
        self._dose = re.compile(rf"(?:各 ?)?{amount} ?(?:{units})(?![a-z])半?")
        # The numerals of 三七, 百合 and 半夏 are no part of a dose: 三七十克 is ten grams of 三七.
        ends = numerals.openers | {"半"}
        numbered = (name for name in self._herbs.by_key if name[0] in ends or name[-1] in ends)
        self._numbered = re.compile(either(numbered))

    def doses(self, line: str) -> list[Span]:
        """Where they lie in a folded text."""
        return [dose.span() for dose in self._dose.finditer(self._numbered.sub(_blank, line))]

    def without_doses(self, text: str) -> str:
        line = folded(text)
        doses = tokens_in(line.span(*dose) for dose in self.doses(line.text))
        return " ".join("".join(one for at, one in enumerate(text) if at not in doses).split())

    def item(self, given: str) -> list[Ingredient]:
        """Everything in one item of a list, under that item's name."""
        herbs = self._named(given) or [one.herb for one in self.read(given)] or [None]
        return [Ingredient(given, herb) for herb in herbs]

    def read(self, text: str) -> list[Ingredient]:
        line = folded(text := normalize(text))
        doses = tokens_in(self.doses(line.text))
        names = "".join(
            "," if at in doses or one.isdigit() else one for at, one in enumerate(line.text)
        )
        found: list[Ingredient] = []
        for stretch in _STRETCH.finditer(names):
            bracketed = names.endswith("(", 0, stretch.start())
            if bracketed and found and found[-1].herb and stretch[0] in self._prefixes:
                # 半夏(生) is 生半夏.
                given, herb = found.pop()
                found.append(Ingredient(given, self._herbs.find(stretch[0] + given) or herb))
            else:
                found += self._stretch(line, list(_WORD.finditer(names, *stretch.span())))
        if len({one.given for one in found}) == 1 and any(
            m in name_key(text) for m in self._modified
        ):
            # 四君子汤加减 with no list after it: what was added is unknown.
            found.append(Ingredient(text.strip(), None))
        return found

    def _stretch(self, line: Folded, words: list[re.Match[str]]) -> Iterator[Ingredient]:
        """Words with only spaces between them: the longest run that is a name is taken first."""
        at, unknown = 0, list[re.Match[str]]()
        while at < len(words):
            length, found = self._longest(line, words[at : at + _MOST_WORDS])
            if found is None:
                unknown.append(words[at])
            if unknown and (found or at + length == len(words) or not words[at][0].isascii()):
                yield from self._unknown(line.quote(unknown[0].start(), unknown[-1].end()))
                unknown = []
            yield from found or ()
            at += length

    def _longest(
        self, line: Folded, words: list[re.Match[str]]
    ) -> tuple[int, list[Ingredient] | None]:
        for length in range(len(words), 0, -1):
            given = line.quote(words[0].start(), words[length - 1].end())
            if length > 1 and not words[0][0].isascii() and len(name_key(given)) > length:
                continue  # Chinese names are joined only if spaced out, as in 甘 草.
            if (found := self._whole(given)) is not None:
                return length, found
        word = words[0]
        return 1, None if word[0].isascii() else self._unspaced(line.quote(*word.span()))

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
            return [] if name_key(text) in self._notes else None
        return self._whole(text)

    def _whole(self, given: str) -> list[Ingredient] | None:
        """Empty for a note, and None for what is not known."""
        if herbs := self._named(given):
            return [Ingredient(given, herb) for herb in herbs]
        return [] if name_key(given) in self._notes else None

    def _named(self, name: str) -> list[Herb | None]:
        if herb := self._herbs.find(name):
            return [herb]
        formula = self._formulas.find(name)
        names = (
            formula.ingredients
            if formula
            else self._herbs.naming.joint_names.get(name_key(name), ())
        )
        return [self._herbs.find(one) for one in names]

    def _unknown(self, given: str) -> Iterable[Ingredient]:
        """It stays unchecked, yet the herbs that a sentence or a product's name mentions count."""
        inside = herbs_meant(self._content, given) if len(given) >= _SHORTEST_SENTENCE else []
        return [Ingredient(given, None), *(Ingredient(given[a:b], herb) for a, b, herb in inside)]


def _blank(match: re.Match[str]) -> str:
    return "," * len(match[0])


load_reader = cache(PrescriptionReader)


def looks_like_a_formula(content: Content, text: str, *, asked_about: bool = False) -> bool:
    """Several herbs, or two with doses. Foods alone are a meal, unless they are asked about."""
    named = {herb.name: herb for *_, herb in herbs_meant(content, text)}
    medicinal = sum(not herb.food for herb in named.values())
    doses = len(load_reader(content).doses(fold(text))) if named else 0
    return medicinal >= _FORMULA_HERBS or (
        (medicinal >= 1 or asked_about) and min(len(named), doses) >= 2
    )
