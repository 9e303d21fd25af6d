"""The words that a query is read with: which mean the same, and which are only chatter."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from huizhen.clinical.vocabulary import Concept, Vocabulary
from huizhen.content.loader import Content
from huizhen.knowledge.terms import phrase_key, search_words, stem, tokens
from huizhen.schema import Frozen, Strict
from huizhen.text.phrases import PhraseBook

_PATTERN_SYNTAX = re.compile(r"\.\.|>>|[~$]")


class SearchWords(Strict):
    """The shape of search.yaml."""

    chatter: list[str]
    weak: list[str]
    same: list[list[str]]


class Glossary(Frozen):
    """The phrases that a search knows, each held by its `phrase_key`."""

    chatter: frozenset[str]
    """Unstemmed, since "evening" is no chatter though "even" is."""
    weak: frozenset[str]
    synonyms: dict[str, list[str]]
    """For each phrase, its other names in both languages."""
    related: dict[str, list[str]]
    """For each term of the vocabulary, its concept: "stent" points to heart disease."""
    words: frozenset[str]
    """The English words of all names: these are never taken for misspellings."""

    @classmethod
    def compile(cls, content: Content) -> "Glossary":
        listed = content.read("search", SearchWords)
        concepts = Vocabulary.load(content).concepts.values()
        labels = [[concept.label.en, concept.label.zh] for concept in concepts]
        groups = [*listed.same, *labels, *_tests_and_drugs(content)]
        synonyms = _by_phrase(zip(groups, groups, strict=True))
        related = _by_phrase(zip(map(_literal_terms, concepts), labels, strict=True))
        names = [name for names in synonyms.values() for name in names]
        return cls(
            chatter=frozenset(" ".join(tokens(word)) for word in _split(listed.chatter)),
            weak=frozenset(map(phrase_key, _split(listed.weak))),
            synonyms=synonyms,
            related=related,
            words=frozenset(word for name in names for word in name.split() if word.isascii()),
        )

    def phrases(self, words: Sequence[str]) -> Iterator[Sequence[str]]:
        """Cuts tokens into the longest known phrase at each place, or else one token."""
        stems, start = list(map(stem, words)), 0
        while start < len(words):
            known = self._names.at(stems, start), self._chatter.at(words, start)
            end = max(phrase[0] if phrase else start + 1 for phrase in known)
            yield words[start:end]
            start = end

    @cached_property
    def _names(self) -> PhraseBook[bool]:
        return PhraseBook(
            (key.split(), True) for key in (*self.weak, *self.synonyms, *self.related)
        )

    @cached_property
    def _chatter(self) -> PhraseBook[bool]:
        return PhraseBook((phrase.split(), True) for phrase in self.chatter)


def _split(lines: list[str]) -> list[str]:
    return [word for line in lines for word in line.split()]


def _by_phrase(entries: Iterable[tuple[list[str], list[str]]]) -> dict[str, list[str]]:
    table: dict[str, dict[str, None]] = defaultdict(dict)
    for phrases, names in entries:
        folded = dict.fromkeys(" ".join(search_words(name)) for name in names)
        for phrase in phrases:
            table[phrase_key(phrase)] |= folded
    return {key: list(filter(None, names)) for key, names in table.items()}


def _literal_terms(concept: Concept) -> list[str]:
    literal = [term for term in concept.en + concept.zh if not _PATTERN_SYNTAX.search(term)]
    return [phrase for term in literal for phrase in term.split("|")]


def _tests_and_drugs(content: Content) -> Iterator[list[str]]:
    from huizhen.labs.analytes import load_analytes
    from huizhen.medicines.formulary import load_formulary

    yield from ([*drug.en, *drug.zh] for drug in load_formulary(content).drugs.values())
    for analyte in load_analytes(content).by_id.values():
        # In running text, K and Mg are seldom potassium and magnesium.
        yield [name for name in analyte.all_names if len(name) > 2 or not name.isascii()]
