"""Loads content/language/ into the tables that reading uses."""

from collections.abc import Mapping, Sequence

from huizhen.clinical.facts import SELF, SOMEONE
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.labs.analytes import load_analytes
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.lists import MedicineList, read_sentence
from huizhen.reading.concepts import ConceptFinder
from huizhen.reading.lab_values import ResultFinder
from huizhen.reading.measures import load_measures
from huizhen.reading.periods import NamedTime
from huizhen.reading.references import PersonWord, ReferenceFinder
from huizhen.reading.result import Relation
from huizhen.reading.topic import Endings, Morphology
from huizhen.text.folding import fold_name, normalize
from huizhen.text.parser import load_parser
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import PhraseBook, Span, Words
from huizhen.text.spelling import Speller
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


class Lexicon:
    """Every table that the reader looks words up in."""

    def __init__(self, content: Content, vocabulary: Vocabulary) -> None:
        self.content = content
        self.parser = parser = load_parser(content)
        self._tokenizer = tokenizer = parser.tokenizer
        spelling = parser.spelling
        self.concepts = ConceptFinder(content, vocabulary, tokenizer)

        self.relations: Mapping[str, Relation] = content.read(
            "language/relations", dict[str, Relation]
        )
        if (
            missing := {SELF, SOMEONE, "relative", "child", "son", "daughter"}
            - self.relations.keys()
        ):
            path = content.files("language")["relations"]
            raise ContentError(f"{path}:1: the relation {min(missing)!r} is required")
        persons = content.read("language/persons", dict[PersonWord, Words])
        self.references = ReferenceFinder(self.relations, persons, tokenizer)

        self.numbers = parser.quantities
        self.measures = load_measures(content, vocabulary, parser.quantities.spellings)
        self.measure_words = PhraseBook(
            tokenizer.entries({name: one.words for name, one in self.measures.items()})
        )
        self.results = ResultFinder(content, tokenizer)
        times = content.read("language/times", list[NamedTime])
        self.times = PhraseBook(tokenizer.entries({(t.days, t.upper): t for t in times}))
        grades = content.read("language/severity", dict[float, Words])
        self.grades = PhraseBook(tokenizer.entries(grades))

        self._roles = parser.roles
        endings = content.read("language/endings", Endings)
        exceptions = self._keys(endings.exceptions)
        self.medicine_endings = Morphology(self._endings(endings.medicine), exceptions)
        self.medical_endings = Morphology(
            self._endings(endings.medical + endings.medicine), exceptions
        )

        self.drugs = DrugNames(content, tokenizer)

        ordinary = [*self._roles.words, *self.references.book.words, *self.drugs.words]
        ordinary += self._keys(spelling.not_misspelt)
        self._speller = Speller(self.concepts.words, ordinary)

    def _keys(self, words: list[str]) -> list[str]:
        return [key for word in words for key in self._tokenizer.keys(word)]

    def _endings(self, endings: list[str]) -> list[str]:
        """Stemmed as they would be at the end of a long word."""
        root = "abab"
        return [key.removeprefix(root) for key in self._keys([root + end for end in endings])]

    def is_ordinary(self, words: str) -> bool:
        """Whether the reader knows each of them in another sense than as a medicine."""
        books = (self._roles, self.concepts, self.times, self.references.book)
        return all(any(key in book.words for book in books) for key in self._tokenizer.keys(words))

    def parse(self, text: str) -> ParsedText:
        return self.parser.parse(text, self._speller.mend)
