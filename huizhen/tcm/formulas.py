"""Classical formulas, as references for a practitioner. They have no doses."""

from collections.abc import Sequence
from functools import cache, cached_property

from pydantic import Field

from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.text.phrases import Name, NameBook, name_key


class Formula(Strict):
    """A classical formula."""

    name: Localized
    pinyin: str
    also: tuple[str, ...] = ()
    source: str
    """The book's Chinese title."""
    ingredients: tuple[str, ...] = Field(min_length=1)
    """By their standard Chinese names."""
    action: Localized


class Formulas:
    """Every known formula, by all its names."""

    def __init__(self, formulas: Sequence[Formula]) -> None:
        self.all = {formula.name.zh: formula for formula in formulas}
        self._by_key = {
            name_key(name): formula
            for formula in formulas
            for name in (formula.name.zh, formula.name.en, formula.pinyin, *formula.also)
        }

    def find(self, name: str) -> Formula | None:
        """In Chinese, pinyin or English. A modified formula (加减) is not the classical one."""
        return self._by_key.get(name_key(name))

    def named_in(self, text: str) -> list[Name[Formula]]:
        return self._book.find(text)

    @cached_property
    def _book(self) -> NameBook[Formula]:
        return NameBook(self._by_key)


@cache
def load_formulas(content: Content) -> Formulas:
    return Formulas(content.read("tcm/formulas", list[Formula]))
