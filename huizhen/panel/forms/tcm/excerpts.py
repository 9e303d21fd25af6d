"""Finds, by rules, the lines of retrieved classics that bear on a pattern."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from huizhen.panel.evidence import EvidenceItem
from huizhen.panel.forms.tcm.case import formulas_of, pattern_of, syndromes_of
from huizhen.panel.forms.tcm.literature import passages
from huizhen.panel.work import Work
from huizhen.tcm.prose import Teaching, cannot_be_checked, load_marks, remedies_in
from huizhen.tcm.signs import load_old_words

SHORTEST_QUOTATION, LONGEST_QUOTATION = 6, 60
_SENTENCE = re.compile(r"[^。]+。")
_PAIR = re.compile(r"(?=([一-鿿]{2}))")


def old_signs(work: Work) -> list[list[str]]:
    """The books' words for each key symptom."""
    words = load_old_words(work.clinic.content)
    return [words[fact.concept] for fact in pattern_of(work).key_symptoms if fact.concept in words]


def at_hand(work: Work) -> dict[Teaching, tuple[EvidenceItem, str]]:
    """For each kind that the passages hold, the words that come nearest to this pattern."""
    syndromes, signs = syndromes_of(work), old_signs(work)
    aims = _pairs(one.treatment.zh for one in syndromes)
    theory = aims | _pairs(text.zh for one in syndromes for text in (one.name, one.mechanism))
    nearest: dict[Teaching, tuple[int, EvidenceItem, str]] = {}
    for passage in passages(work).values():
        for kind, words in _excerpts(work, passage.text, formulas_of(work)):
            shown = sum(any(word in words for word in sign) for sign in signs)
            shared = shown + len(_pairs([words]) & theory)
            # One shared word makes no likeness: a case needs a sign too, and a method an aim.
            alike = {
                "case": shown and shared > 1,
                "method": _pairs([words]) & aims and shared > 1,
                "formula": remedies_in(work.clinic.content, words),
            }
            if alike[kind] and shared > nearest.get(kind, (-1,))[0]:
                nearest[kind] = (shared, passage, words)
    return {kind: (passage, words) for kind, (_, passage, words) in sorted(nearest.items())}


def _pairs(texts: Iterable[str]) -> set[str]:
    return set(_PAIR.findall(" ".join(texts)))


def _excerpts(work: Work, text: str, formulas: Sequence[str]) -> Iterator[tuple[Teaching, str]]:
    """Each line's opening sentences, up to where it starts to prescribe something else."""
    content = work.clinic.content

    def quotable(sentence: str) -> bool:
        others = set(remedies_in(content, sentence)) - set(formulas)
        return not others and not cannot_be_checked(content, sentence)

    for line in text.splitlines():
        words = "".join(takewhile(quotable, _SENTENCE.findall(line[:LONGEST_QUOTATION])))
        if len(words.replace(" ", "")) >= SHORTEST_QUOTATION:
            marks = load_marks(content).classics
            yield from ((kind, words) for kind, mark in marks.items() if mark.search(words))
