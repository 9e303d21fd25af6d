"""Finds the words that stand for people."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from huizhen.clinical.facts import SELF, SOMEONE, Sex
from huizhen.reading.result import Relation
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import PhraseBook, Words, tokens_in
from huizhen.text.tokens import Tokenizer

PersonWord = Literal[
    "my", "aged", "he", "she", "his", "man", "woman", "boy", "girl", "speaker", "mask"
]
_SEXES: Mapping[str, Sex] = {
    **dict.fromkeys(["he", "man", "boy"], "male"),
    **dict.fromkeys(["she", "woman", "girl"], "female"),
}
_LONGEST_DESCRIPTION = 7  # my [3 year old little] son


@dataclass(slots=True)
class Reference:
    start: int
    end: int
    relation: str | None
    """None for a pronoun."""
    sex: Sex | None = None
    young: bool = False
    lead: int = 0
    """Where the phrase begins, with its "my"."""

    retracted: bool = False
    """The wrong person of a correction: "it is me, not my mother"."""

    @property
    def named(self) -> bool:
        return self.relation not in (None, SELF)


class ReferenceFinder:
    def __init__(
        self,
        relations: Mapping[str, Relation],
        words: Mapping[PersonWord, Words],
        tokenizer: Tokenizer,
    ) -> None:
        self._relations = relations
        self.book = PhraseBook[str]([*tokenizer.entries(relations), *tokenizer.entries(words)])

    def find(self, message: ParsedText, in_terms: frozenset[int]) -> list[Reference]:
        found: list[Reference] = []
        owner: list[str] = []
        phrases = self.book.longest(message.keys)
        remarks = tokens_in(message.marks.spans("unsure", "status"))
        used = {meanings[0] for _, _, meanings in phrases}
        narrated = bool(used & {"he", "she"}) and not used & {"my", SELF}
        for index, (start, end, meanings) in enumerate(phrases):
            reference = self._reference(start, end, meanings)
            # The baby of "baby is not moving" is part of a finding.
            if reference is None or (
                reference.named and "aged" not in meanings and {start, end - 1} <= in_terms
            ):
                continue
            if start in remarks:  # the "I" of "I am not sure" is nobody's patient
                continue
            owned = reference.named and found and self._owns(message, found[-1], owner, reference)
            if "aged" in meanings:
                # "My 3 year old" is a child, unless a noun follows to say otherwise.
                if any(self._is_noun_of(message, end, p) for p in phrases[index + 1 : index + 2]):
                    continue
                if not (owned and "my" in owner):
                    thing = message.marks.starting(end, "aged_thing")
                    if thing or not (narrated or _has_article(message, start)):
                        continue
                    reference, owned = Reference(start, end, SOMEONE, lead=start), False
            if owned:
                self._take_over(found.pop(), reference, "my" in owner)
            found.append(reference)
            owner = meanings
        for reference in found:
            end = reference.end
            if message.marks.ending(reference.lead, "retraction"):
                closes = message.breaks_at(end) or message.marks.starting(end, "is")
                reference.retracted = bool(closes) and reference.relation is not None
        return found

    def _is_noun_of(
        self, message: ParsedText, end: int, phrase: tuple[int, int, list[str]]
    ) -> bool:
        noun = self._reference(*phrase)
        return bool(noun and noun.named and noun.start <= end + 1 and not message.breaks_at(end))

    def _take_over(self, previous: Reference, noun: Reference, mine: bool) -> None:
        noun.lead = previous.lead
        if previous.relation != SELF and self._is_unique(noun):
            noun.relation = "relative"  # his mother is not the user's mother
        elif previous.named and noun.relation == SOMEONE:  # my baby boy
            noun.relation, noun.young = previous.relation, previous.young or noun.young
            noun.sex = noun.sex or previous.sex
        elif mine and noun.relation == SOMEONE and noun.young:
            noun.relation = "son" if noun.sex == "male" else "daughter"

    def _reference(self, start: int, end: int, meanings: list[str]) -> Reference | None:
        word = "child" if "aged" in meanings else meanings[0]
        if word in self._relations:
            relation = self._relations[word]
            return Reference(start, end, word, relation.sex, relation.young, start)
        if word in ("speaker", "mask"):
            return None
        who = SELF if word == "my" else None if word in ("he", "she") else SOMEONE
        return Reference(start, end, who, _SEXES.get(word), word in ("boy", "girl"), start)

    def _is_unique(self, reference: Reference) -> bool:
        relation = self._relations.get(reference.relation or "")
        return relation is not None and relation.unique

    def _owns(
        self, message: ParsedText, first: Reference, words: list[str], noun: Reference
    ) -> bool:
        """Whether `first` only leads up to the noun: my son, 我5岁的儿子, my friend's baby."""
        if first.end == noun.start:
            return noun.start not in message.pauses
        between = range(first.end, noun.start)
        if len(between) > _LONGEST_DESCRIPTION or not {"my", "his"} & set(words):
            return False
        marks = message.marks
        if message.is_chinese(first.start) and not marks.ending(noun.start, "small"):
            return False
        return not any(map(message.breaks_at, between)) and not marks.within(
            (first.end, noun.start), "and", "is", "new_statement", "aside"
        )


def _has_article(message: ParsedText, start: int) -> bool:
    """Whether "a" and a number stand before "year old"."""
    return any(message.marks.starting(start - back, "article") for back in (2, 3))
