"""The formulary's names, as the reader looks them up."""

from collections.abc import Sequence

from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.lists import MedicineList, read_sentence
from huizhen.text.folding import fold_name, normalize
from huizhen.text.phrases import PhraseBook, Span
from huizhen.text.tokens import Tokenizer


class DrugNames:
    """The names of medicines that are no everyday words, to be found among a message's tokens."""

    def __init__(self, content: Content, tokenizer: Tokenizer) -> None:
        self._formulary = formulary = load_formulary(content)
        analytes = load_analytes(content).by_id.values()
        self._tests = {fold_name(name) for analyte in analytes for name in analyte.all_names}
        is_name = dict.fromkeys(set(formulary.names) - formulary.everyday_names, True)
        is_name |= dict.fromkeys(formulary.words.other, False)
        self._book = PhraseBook(
            (keys, real) for name, real in is_name.items() for keys in formulary.spellings(name)
        )
        self._salts = PhraseBook((tokenizer.keys(salt), True) for salt in formulary.words.salt)
        self.words = self._book.words

    def find(self, keys: Sequence[str]) -> list[Span]:
        return [(start, end) for start, end, real in self._book.longest(keys) if all(real)]

    def with_salts(self, keys: Sequence[str], names: Sequence[Span]) -> list[Span]:
        """Each name with the salt before it, which is part of the word: 盐酸左氧氟沙星."""
        salts = {end: start for start, end, _ in self._salts.longest(keys)} if names else {}
        return [(salts.get(start, start), end) for start, end in names]

    def is_a_test_too(self, name: str) -> bool:
        """Vitamin D is as often a result as a tablet."""
        return fold_name(name) in self._tests

    def read(self, item: str) -> MedicineList:
        """Without the words of strength, timing and purpose."""
        return read_sentence(normalize(item), self._formulary)
