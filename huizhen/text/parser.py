"""The one reader of small words, numbers and units that all the others build on."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property

from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.text.folding import is_han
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
        self._neutral = frozenset(self.tokenizer.keys(" ".join(self.spelling.neutral)))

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

    def language(self, text: str) -> Language | None:
        """None when the text does not tell, as with "38.5" or "ok"."""
        return self.language_of(self.tokenizer.split(text).keys)

    def language_of(self, keys: Sequence[str]) -> Language | None:
        """Chinese writers borrow English words far more often than the other way round."""
        counts = Counter(keys)
        characters = sum(count for key, count in counts.items() if is_han(key))
        words = sum(
            count
            for key, count in counts.items()
            if "a" <= key < "{" and (len(key) > 1 or key == "i") and key not in self._neutral
        )
        if characters and characters * 1.5 >= words:
            return "zh"
        return "en" if words else None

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
            # 千万别 and 十分常见 have what looks like a unit.
            measured = quantity.unit not in (None, "wan", "points") and not quantity.in_digits
            if number and (number[1] > quantity.start + 1 or measured):
                start, end = parsed.place(quantity.start, number[1])
                pieces += text[done:start], f"{number[0]:.10g}"
                done = end
        return "".join([*pieces, text[done:]])


load_parser = cache(Parser)
