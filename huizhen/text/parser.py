"""The one reader of small words, numbers and units that all the others build on."""

from collections.abc import Callable
from functools import cache, cached_property

from huizhen.content.loader import Content
from huizhen.text.numbers import NumberWords, Numerals
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Words
from huizhen.text.quantities import QuantityReader
from huizhen.text.roles import Role, RoleBook
from huizhen.text.spelling import Spelling
from huizhen.text.tokens import Tokenizer
from huizhen.text.units import load_units


class Parser:
    """The tables of content/language/, each built when it is first needed."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.spelling = content.read("language/spelling", Spelling)
        self.units = load_units(content)
        self.tokenizer = Tokenizer(self.spelling, self.units)

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self._content.read("language/numbers", NumberWords), self.tokenizer)

    @cached_property
    def quantities(self) -> QuantityReader:
        names = self._content.read("language/units", dict[str, Words])
        return QuantityReader(self.numerals, self.units, names, self.tokenizer)

    @cached_property
    def roles(self) -> RoleBook:
        files = self._content.read_folder("language/words", dict[Role, Words])
        topics = self._content.read("language/topics", dict[Role, Words])
        return RoleBook([*files.values(), topics], self.tokenizer)

    def parse(self, text: str, mend: Callable[[list[str]], list[str]] = list) -> ParsedText:
        """`mend` may correct the spelling of the tokens."""
        tokens = self.tokenizer.split(text)
        tokens.keys = mend(tokens.keys)
        return ParsedText(text, tokens, self.roles.mark(tokens.keys))

    def in_digits(self, text: str) -> str:
        """The text with its spelled-out numbers in digits, for readers that look for digits.

        One word with no unit stays, since it may be part of a name: 二氧化碳, 甘油三酯.
        """
        tokens = self.tokenizer.split(text)
        keys, pieces, done = tokens.keys, list[str](), 0
        if self.numerals.openers.isdisjoint(keys) and "点" not in keys:
            return text
        parsed = ParsedText(text, tokens, self.roles.mark(keys))
        for quantity in self.quantities.find(parsed):
            number = None if quantity.vague else self.numerals.at(keys, quantity.start)
            if number and (
                number[1] > quantity.start + 1 or (quantity.unit and not quantity.in_digits)
            ):
                start, end = parsed.place(quantity.start, number[1])
                pieces += text[done:start], f"{number[0]:.10g}"
                done = end
        return "".join([*pieces, text[done:]])


load_parser = cache(Parser)
