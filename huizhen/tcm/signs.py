"""Reads the signs of traditional Chinese medicine, with a reader that triage never uses.

In one vocabulary the terms would compete: in 胸闷刺痛, 刺痛 takes the 痛 from the chest pain.
"""

from functools import cache

from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Concept, Vocabulary
from huizhen.content.loader import ConceptId, Content
from huizhen.language import Language
from huizhen.reading.reader import Reader
from huizhen.tcm.constitution import constitution_signs
from huizhen.tcm.syndromes import load_syndromes
from huizhen.text.phrases import Words

_ALWAYS_READ = ("demographic", "detail", "measure", "pregnancy", "tcm")


@cache
def _load_words(content: Content) -> dict[str, Words]:
    known = {"concept": Vocabulary.load(content).concepts}
    return content.read("tcm/signs", dict[ConceptId, Words], known)


@cache
def load_old_words(content: Content) -> dict[str, list[str]]:
    known = {"concept": Vocabulary.load(content).concepts}
    return content.read("tcm/old_words", dict[ConceptId, list[str]], known)


@cache
def _reader(content: Content) -> Reader:
    """Knows only what differentiation weighs, which makes it quicker to build."""
    vocabulary, words = Vocabulary.load(content), _load_words(content)
    weighed = constitution_signs(content).union(
        words, *((*one.concepts, *one.against) for one in load_syndromes(content).all.values())
    )
    needed = {
        name
        for related in vocabulary.broader.values()
        if not weighed.isdisjoint(related)
        for name in related
    }
    concepts = {
        name: _with_words(concept, words.get(name, Words()))
        for name, concept in vocabulary.concepts.items()
        if name in needed or concept.kind in _ALWAYS_READ
    }
    return Reader(content, Vocabulary(concepts))


def _with_words(concept: Concept, words: Words) -> Concept:
    terms = [*concept.zh, *words.spelled_out()]
    if concept.kind == "tcm":
        terms += [concept.label.en, concept.label.zh]
    return concept.changed(zh=terms)


def read_findings(content: Content, text: str, *, confirmed: bool = False) -> Findings:
    """The signs and symptoms in a text, of the person whom it is about. Not for triage."""
    facts = _own_facts(content, text, "en")
    facts = [fact.changed(certainty="confirmed") for fact in facts] if confirmed else facts
    return Findings(facts, Vocabulary.load(content))


def read_signs(content: Content, text: str, language: Language) -> list[Fact]:
    """The facts to add to those of the ordinary reader. None of them can change an urgency."""
    signs = (fact for fact in _own_facts(content, text, language) if fact.kind == "tcm")
    return [sign.changed(about=None) for sign in signs]


def _own_facts(content: Content, text: str, language: Language) -> list[Fact]:
    reading = _reader(content).read(text, language=language)
    return [fact for fact in reading.facts if fact.about in (None, reading.subject)]
