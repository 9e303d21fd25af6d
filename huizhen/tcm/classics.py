"""Finds, by rules, the lines of the old books that bear on a patient's syndromes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from huizhen.clinical.facts import Fact
from huizhen.content.loader import Content
from huizhen.tcm.prose import Teaching, cannot_be_checked, load_prose_patterns, remedies_in
from huizhen.tcm.signs import load_old_words
from huizhen.tcm.syndromes import Syndrome
from huizhen.text.folding import fold, is_han
from huizhen.text.sentences import sentences

SHORTEST_QUOTATION, LONGEST_QUOTATION = 6, 60


def old_signs(content: Content, signs: Iterable[Fact]) -> list[list[str]]:
    """The books' words for each sign."""
    words = load_old_words(content)
    return [words[fact.concept] for fact in signs if fact.concept in words]


def excerpts(content: Content, text: str, formulas: Sequence[str]) -> Iterator[str]:
    """Each line's opening sentences, up to where it prescribes anything but these formulas."""

    def quotable(sentence: str) -> bool:
        others = set(remedies_in(content, sentence)) - set(formulas)
        return not others and not cannot_be_checked(content, sentence)

    for line in text.splitlines():
        words = "".join(takewhile(quotable, sentences(line[:LONGEST_QUOTATION])))
        words = words[: words.rfind("。") + 1]
        if len(words.replace(" ", "")) >= SHORTEST_QUOTATION:
            yield words


def likeness(
    content: Content, words: str, syndromes: Sequence[Syndrome], signs: Iterable[Fact]
) -> dict[Teaching, int]:
    """For each kind of teaching that an excerpt is, how much it shares with this case."""
    line = fold(words)
    aims = _pairs(one.treatment.zh for one in syndromes)
    theory = aims | _pairs(text.zh for one in syndromes for text in (one.name, one.mechanism))
    shown = sum(any(word in line for word in sign) for sign in old_signs(content, signs))
    shared = shown + len(_pairs([line]) & theory)
    # One shared word makes no likeness: a case needs a sign too, and a method an aim.
    alike = {
        "case": shown and shared > 1,
        "method": _pairs([line]) & aims and shared > 1,
        "formula": remedies_in(content, words),
    }
    kinds = load_prose_patterns(content).classics.items()
    return {kind: shared for kind, pattern in kinds if alike[kind] and pattern.search(line)}


def _pairs(texts: Iterable[str]) -> set[tuple[str, str]]:
    return {pair for pair in pairwise(" ".join(texts)) if all(map(is_han, pair))}
