"""The formulary's names, as the reader looks them up."""

import unicodedata
from collections.abc import Sequence

from huizhen.content.loader import Content
from huizhen.labs.analytes import fold, load_analytes
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.lists import Regimen, read_sentence
from huizhen.reading.phrases import PhraseBook, Span
from huizhen.reading.tokens import Tokenizer


class DrugNames:
    def __init__(self, content: Content, tokenizer: Tokenizer) -> None:
        self._formulary = formulary = load_formulary(content)
        analytes = load_analytes(content).by_id.values()
        self._tests = {fold(name) for analyte in analytes for name in analyte.all_names}
        is_name = dict.fromkeys(set(formulary.names) - formulary.everyday_names, True)
        is_name |= dict.fromkeys(formulary.words.other, False)
        self._book = PhraseBook((tokenizer.keys(name), real) for name, real in is_name.items())
        self.words = self._book.words

    def find(self, keys: Sequence[str]) -> list[Span]:
        return [(start, end) for start, end, real in self._book.longest(keys) if all(real)]

    def is_a_test_too(self, name: str) -> bool:
        """Vitamin D is as often a result as a tablet."""
        return fold(name) in self._tests

    def read(self, item: str) -> Regimen:
        """Without the words of strength, timing and purpose."""
        return read_sentence(unicodedata.normalize("NFKC", item), self._formulary)
