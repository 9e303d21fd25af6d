"""Classical formulas, as references for a practitioner. They have no doses."""

from collections.abc import Sequence
from functools import cache, cached_property

from pydantic import Field

from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.tcm.name_index import Match, NameIndex, key


class Formula(Strict):
    name: Localized
    pinyin: str
    also: tuple[str, ...] = ()
    source: str
    """The book's Chinese title."""
    ingredients: tuple[str, ...] = Field(min_length=1)
    """By their standard Chinese names."""
    action: Localized


class Formulas:
    def __init__(self, formulas: Sequence[Formula]) -> None:
        self.all = {formula.name.zh: formula for formula in formulas}
        self._by_key = {
            key(name): formula
            for formula in formulas
            for name in (formula.name.zh, formula.name.en, formula.pinyin, *formula.also)
        }

    def find(self, name: str) -> Formula | None:
        """In Chinese, pinyin or English. A modified formula (加减) is not the classical one."""
        return self._by_key.get(key(name))

    def named_in(self, text: str) -> list[Match[Formula]]:
        return self._index.scan(text)

    @cached_property
    def _index(self) -> NameIndex[Formula]:
        return NameIndex(self._by_key)


@cache
def load_formulas(content: Content) -> Formulas:
    return Formulas(content.read("tcm/formulas", list[Formula]))
