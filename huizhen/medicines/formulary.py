"""The medicines that Huizhen knows, and where a text names them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple, get_args

from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.medicines.entries import Drug, DrugClass, Entry, Product, Words
from huizhen.medicines.phrases import Phrases, tokens_of

WordKind = Literal["other", "separator", "purpose", "stopped", "salt", "topical", "form", "filler"]
_SEPARATORS = frozenset(",;、。.\n!?")
_FORM_REACH = 8
"""How many words of strength and form may stand between a name and "cream"."""


@dataclass(frozen=True)
class Named:
    """A medicine, or a class of them, as a text names it."""

    words: str
    start: int
    end: int
    ingredients: frozenset[str]
    """Empty for a class word, such as "blood thinner"."""
    classes: frozenset[str]
    """With the broader ones. A cream or drops has only those that still act in the body."""
    prescription_only: bool
    topical: bool = False
    parts: tuple["Named", ...] = ()
    """The names inside one entry of a list, as in "amlodipine / valsartan"."""

    @property
    def tags(self) -> frozenset[str]:
        """What a rule can refer to."""
        return self.classes if self.topical else self.classes | self.ingredients

    def covers(self, other: "Named") -> bool:
        """Whether `other` may be no more than another word for this."""
        if other.ingredients:
            return (self.ingredients, self.topical) == (other.ingredients, other.topical)
        return other.classes <= self.classes


class _Meaning(NamedTuple):
    ingredients: frozenset[str]
    classes: tuple[str, ...]
    entry: Entry
    everyday: bool


class Piece(NamedTuple):
    start: int
    end: int
    what: WordKind | Named


class Formulary:
    def __init__(self, content: Content) -> None:
        ids = content.read("drugs/classes", dict[str, DrugClass])
        if any({*one.broader, one.topical} - {*ids, None} for one in ids.values()):
            # The ids are known only now. A second reading names the line.
            content.read("drugs/classes", dict[str, DrugClass], {"class": ids})
        self.classes: Mapping[str, DrugClass] = ids
        self.words = content.read("drugs/words", Words)
        self.names: list[str] = []
        self.everyday_names: set[str] = set()
        self._content = content
        self._names = Phrases[_Meaning]()
        self._words = Phrases[WordKind]()
        for kind in get_args(WordKind):
            for word in getattr(self.words, kind):
                self._words.add(word, kind)
        self.drugs = self._read_drugs()
        products = content.read("drugs/products", dict[str, Product], {"drug": self.drugs})
        for name, product in products.items():
            self._add("drugs/products", name, product, product.contains)
        for name, one in self.classes.items():
            self._add("drugs/classes", name, one, ())

    def _read_drugs(self) -> Mapping[str, Drug]:
        self.drugs = drugs = dict[str, Drug]()
        folder, known = "drugs/ingredients", {"class": self.classes}
        for file, entries in self._content.read_folder(folder, dict[str, Drug], known).items():
            drugs |= entries
            for name, drug in entries.items():
                self._add(f"{folder}/{file}", name, drug, [name])
        return drugs

    def _add(self, file: str, name: str, entry: Entry, ingredients: Sequence[str]) -> None:
        own = [one for drug in ingredients for one in self.drugs[drug].classes]
        classes = tuple(own) if ingredients else (name,)
        for everyday, phrases in ((False, entry.en + entry.zh), (True, entry.listed)):
            meaning = _Meaning(frozenset(ingredients), classes, entry, everyday)
            for phrase in phrases:
                if self._names.add(phrase, meaning).entry is not entry:
                    raise self._content.mistake(
                        file, name, f"{phrase!r} names another medicine too"
                    )
            self.names += phrases
        self.everyday_names.update(entry.listed)

    def label(self, ingredient: str, language: Language) -> str:
        return self.drugs[ingredient].chinese_or(ingredient.replace("_", " "), language)

    def with_broader(self, classes: Iterable[str]) -> frozenset[str]:
        found, queue = set[str](), list(classes)
        while queue:
            if (name := queue.pop()) not in found:
                found.add(name)
                queue += self.classes[name].broader
        return frozenset(found)

    def tags_of(self, ingredients: Collection[str]) -> frozenset[str]:
        """The ingredients with all their classes."""
        classes = (one for name in ingredients for one in self.drugs[name].classes)
        return self.with_broader(classes).union(ingredients)

    def named_in(self, text: str) -> list[Named]:
        """Exact names in any text. Everyday words, such as "iron", are left alone."""
        return [piece.what for piece in self.pieces(text, False) if isinstance(piece.what, Named)]

    def pieces(self, text: str, is_list: bool) -> list[Piece]:
        """All of a text, as names and the kinds of word between them."""
        pieces = list(self._scan(text, is_list))
        for index, (start, end, what) in enumerate(pieces):
            if isinstance(what, Named) and (what.topical or _is_topical(pieces, index)):
                pieces[index] = Piece(start, end, self._as_topical(what))
        return pieces

    def _scan(self, text: str, is_list: bool) -> Iterator[Piece]:
        tokens = tokens_of(text)
        keys = [token.key for token in tokens]
        position, after_drug = 0, False
        while position < len(keys):
            start = tokens[position].start
            stop, kind = self._words.at(keys, position) or (position, _kind_of(keys[position]))
            last, meaning = self._names.at(keys, position) or (position, None)
            if (
                meaning
                and last >= stop
                and (is_list or not meaning.everyday)
                and not (kind == "salt" and self._is_salt(keys, stop, last, after_drug))
            ):
                position, after_drug = last, not meaning.everyday
                end = tokens[last - 1].end
                yield Piece(start, end, self._named(meaning, text[start:end], start))
            else:
                position, after_drug = max(stop, position + 1), after_drug and kind == "salt"
                yield Piece(start, tokens[position - 1].end, kind)

    def _is_salt(self, keys: Sequence[str], salt_end: int, name_end: int, after_drug: bool) -> bool:
        """There is no supplement in "losartan potassium tablets" or "magnesium valproate"."""
        if name_end > salt_end:
            return after_drug and self._words.at(keys, salt_end) == (name_end, "form")
        following = self._names.at(keys, name_end) if name_end < len(keys) else None
        return after_drug or bool(following and following[1].entry.sold != "freely")

    def _named(self, meaning: _Meaning, words: str, start: int) -> Named:
        return Named(
            words=words,
            start=start,
            end=start + len(words),
            ingredients=meaning.ingredients,
            classes=self.with_broader(meaning.classes),
            prescription_only=meaning.entry.sold != "freely",
            topical=isinstance(meaning.entry, Product) and meaning.entry.topical,
        )

    def _as_topical(self, named: Named) -> Named:
        kept = [one for name in named.classes if (one := self.classes[name].topical)]
        if not kept:
            return named
        for_skin = any(self.drugs[name].sold == "for_skin" for name in named.ingredients)
        return replace(
            named,
            classes=self.with_broader(kept),
            prescription_only=named.prescription_only and not for_skin,
            topical=True,
        )


def _kind_of(key: str) -> WordKind:
    if key in _SEPARATORS:
        return "separator"
    return "other" if key[:1].isalpha() else "filler"


def _is_topical(pieces: Sequence[Piece], index: int) -> bool:
    """As in "diclofenac 1% gel" and "topical diclofenac", but not "diclofenac gel and tablets"."""
    reach = pieces[index + 1 : index + 1 + _FORM_REACH]
    after = [piece.what for piece in reach if piece.what not in ("salt", "filler")]
    if after[:1] == ["topical"]:
        rest = [what for what in after if what not in ("topical", "separator")]
        goes_with_next = any(isinstance(what, Named) for what in after[1:2])
        return not goes_with_next and not ("separator" in after[:3] and rest[:1] == ["form"])
    before = [piece.what for piece in pieces[max(index - 2, 0) : index]]
    return before[-1:] == ["topical"] and not isinstance(before[0], Named)


@cache
def load_formulary(content: Content) -> Formulary:
    return Formulary(content)
