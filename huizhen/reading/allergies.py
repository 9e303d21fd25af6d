"""Reads an allergy to a food or anything else that is no medicine, and one told by its reaction."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from huizhen.clinical.allergens import load_allergy_words
from huizhen.clinical.facts import FOOD_ALLERGY, OTHER_ALLERGY
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.reading.allergen_lists import REACH, AllergenLists, Item
from huizhen.text.folding import fold
from huizhen.text.mentions import Mention, Mentions
from huizhen.text.negation import DENIALS, negation_before, read_negation
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Span, tokens_in

DRUG_ALLERGY = "drug_allergy"
_EATEN = ("ate_common_allergen", "allergen_exposure")
_REACTION_REACH = 5
_LEAD = 2


class _Statement(NamedTuple):
    items: list[Item]
    """The one beside the cue comes first."""
    cue: Span
    """The words that make it an allergy, with the reaction if one is told."""
    by_reaction: bool = False


@dataclass
class Allergies:
    """Adds to what `Medicines` has read, which takes any name that it lacks for a medicine's."""

    message: ParsedText
    mentions: Mentions
    vocabulary: Vocabulary
    lists: AllergenLists
    expecting: str | None

    def read(self) -> list[Mention]:
        """The mentions that these replace are no longer `stated`."""
        denial = self._denial
        found: dict[Item, Mention] = {}
        for statement in [*self._by_word(), *self._by_reaction(), *self._bare_answers()]:
            for item in statement.items:
                if item not in found and (mention := self._mention(statement, item, denial)):
                    found[item] = mention
        allergies = self._reconciled(found)
        foods = [found[item] for item in found if item.kind == "food"]
        # The rules of triage know a food allergy as a condition.
        implied = [Mention(FOOD_ALLERGY, "condition", one.start, one.end) for one in foods]
        return [*allergies, *implied, *self._answer(allergies, denial)]

    @property
    def _asked(self) -> bool:
        return self.expecting == DRUG_ALLERGY

    # What is said.

    def _by_word(self) -> Iterator[_Statement]:
        """ "Allergic to honey", "a nut allergy", 对山药过敏."""
        marks = self.message.marks
        refusals = marks.spans("cannot_eat") if self._asked else []
        for cue in [*marks.spans("allergic_to"), *refusals]:
            if items := self.lists.after(cue[1]):
                yield from self._if_affirmed(_Statement(items, cue))
        for cue in [*marks.spans("allergy_after"), *refusals]:
            items = self.lists.before(cue[0], REACH if self.message.is_chinese(cue[0]) else 0)
            # 对 marks the word after it as a name, and nothing does so in "a bad allergy".
            if items and (items[0].kind != "unknown" or self.lists.is_marked(items[-1].start)):
                yield from self._if_affirmed(_Statement(items, cue))

    def _by_reaction(self) -> Iterator[_Statement]:
        """ "Yam gives me hives", "I get a rash from shrimp", 吃山药就起疹子."""
        message, marks = self.message, self.message.marks
        for start, end in marks.spans("provokes") if self._signs else ():
            limit = min(end + _REACTION_REACH, message.clause(start)[1])
            signs = [sign for sign in self._signs if sign.end > end and sign.start < limit]
            items = self.lists.before(start, 1) if signs else []
            eaten = items and (self.lists.is_eaten(items[-1]) or marks.within((start, end), "eats"))
            named = items and items[0].kind != "unknown"
            # 就 and 会 follow any word, so by themselves they do not make it a name.
            if items and (eaten or named or not message.is_chinese(start)):
                cue = start, max(sign.end for sign in signs)
                yield from self._if_affirmed(_Statement(items, cue, by_reaction=True))
        for start, end in marks.spans("provoked_by", "whenever") if self._signs else ():
            first, last = message.sentence(start)
            loose = marks.starting(start, "whenever")
            signs = [
                s for s in self._signs if s.end == start or (loose and first <= s.start < last)
            ]
            items = self.lists.after(end) if signs else []
            if items and (items[0].kind != "unknown" or marks.within((start, end), "eats")):
                sign = min(signs, key=lambda one: abs(one.start - start))
                yield _Statement(items, (min(start, sign.start), max(end, sign.end)), True)

    def _bare_answers(self) -> Iterator[_Statement]:
        """Under the question, a name by itself is enough."""
        position = 0
        while self._asked and position < len(self.message.keys):
            end = self.lists.piece_end(position)
            item = self.lists.alone(position, end)
            if item and self._is_an_answer(item, position):
                yield _Statement([item], (item.start, item.end))
            position = max(end, position + 1)
            position = self.message.marks.skip(position, "and", "or")

    def _is_an_answer(self, item: Item, opening: int) -> bool:
        marks, before = self.message.marks, (opening, item.start)
        if self.message.in_question(item.start):
            return False
        if item.kind == "medicine":
            return not marks.within(before, "takes")
        # After "no medicines", a word that is not known is a name only as an exception.
        excepted = marks.within(before, "only", "except")
        return item.kind != "unknown" or bool(excepted) or not self._denial

    def _if_affirmed(self, statement: _Statement) -> Iterator[_Statement]:
        message, marks = self.message, self.message.marks
        start, end = _around(statement.cue, *statement.items)
        probe = Mention("", "allergy", start, end, words=tokens_in([(start, end)]))
        read_negation(message, Mentions([probe]))
        lead = marks.skip_back(start - self.lists.is_marked(start), "eats", most=1)
        gap = statement.items[0].end, statement.cue[0]
        denied = negation_before(message, lead) or marks.within(gap, *DENIALS, "fear")
        if not marks.starting(statement.cue[0], "cannot_eat"):
            denied = denied or negation_before(message, statement.cue[0])
        asks = marks.starting(message.clause(start)[0], "question_opener")
        asks = asks and message.in_question(start) and start - message.clause(start)[0] <= REACH
        asks = asks or (message.is_chinese(end) and message.key(end) in "吗么")
        if probe.is_current and not (denied or asks or marks.ending(lead, "fear")):
            yield statement
        elif denied and statement.items[0].kind in ("food", "thing") and not statement.by_reaction:
            # 牛奶不过敏 tells of no allergy to a food, and denies none to a medicine.
            for one in self.mentions.within(start, end):
                one.stated &= one.concept not in (DRUG_ALLERGY, FOOD_ALLERGY)

    @cached_property
    def _signs(self) -> list[Mention]:
        signs = [one for one in self.mentions if one.kind == "symptom" and one.status == "present"]
        reactions = load_allergy_words(self.lists.lexicon.content).reactions
        return [one for one in signs if self._asked or self._is_a(one, reactions)]

    def _is_a(self, mention: Mention, concepts: frozenset[str]) -> bool:
        return not concepts.isdisjoint(self.vocabulary.broader.get(mention.concept, ()))

    # What follows from it.

    def _mention(self, statement: _Statement, item: Item, denial: Span | None) -> Mention | None:
        marks = self.message.marks
        start, end = _around(statement.cue, item) if item == statement.items[0] else item[:2]
        eaten = self.lists.is_eaten(item) or bool(marks.within(statement.cue, "eats"))
        if item.kind == "unknown":
            # Where it may be either, it is a medicine, since the check of medicines reports those.
            said_so = denial or (eaten and not self.message.is_chinese(item.start))
            spoken = marks.starting(statement.cue[0], "allergic_to")
            is_a_drug = bool(self._asked or spoken) and not said_so
        else:
            is_a_drug = item.kind in ("medicine", "herb")
        if statement.by_reaction and is_a_drug and not self._asked:
            return None  # A rash from a medicine is a complaint, and the medicine is being taken.
        if item == statement.items[0] and (self._asked or eaten or item.kind != "unknown"):
            self._set_aside((start, end), reaction=statement.by_reaction)
        name = self.message.quote(*item[:2]) if item.kind == "unknown" else ""
        start = (marks.ending(start, "eats") or (start, end))[0] if end > item.end else start
        concept = DRUG_ALLERGY if is_a_drug else OTHER_ALLERGY
        return Mention(concept, "allergy", start, end, name=name)

    def _set_aside(self, span: Span, *, reaction: bool) -> None:
        """What a food always does is no symptom of today's, unless it may be doing so now."""
        message, words = self.message, load_allergy_words(self.lists.lexicon.content)
        first = max(message.clause(span[0])[0], span[0] - _LEAD)
        last = self.lists.piece_end(span[1] - 1)
        inside = [
            one
            for one in self.mentions
            if one.start < (last if reaction else span[1]) and one.end > span[0]
            if one.concept in _EATEN or (reaction and one in self._signs)
        ]
        present = (one for one in self.mentions if one.is_current)
        danger = any(self._is_a(one, words.dangers) and one not in inside for one in present)

        def says(pattern: re.Pattern[str], text: str) -> bool:
            return bool(pattern.search(fold(text)))

        once = not self._asked and says(words.once, message.quote(first, last))
        complaint = self.expecting == "complaint"
        if not (danger or once or complaint or says(words.happening, message.text)):
            for one in inside:
                one.stated = False

    def _reconciled(self, found: dict[Item, Mention]) -> list[Mention]:
        """A list of medicines alone stays as `Medicines` read it. A mixed one is split."""
        if not self._asked and all(one.concept == DRUG_ALLERGY for one in found.values()):
            return []
        if self._asked and all(self._is_a_plain_drug(*pair) for pair in found.items()):
            return []
        others = tokens_in(item[:2] for item, one in found.items() if one.concept == OTHER_ALLERGY)
        named, kept = tokens_in(item[:2] for item in found), set[int]()
        for old in self.mentions:
            span = set(range(old.start, old.end))
            if old.concept == DRUG_ALLERGY and old.is_current:
                # One that holds a medicine which no item accounts for must not be lost.
                old.stated = not span & others or bool(span & self.lists.drugs - named)
                kept |= span if old.stated else set()
            elif (old.kind == "medicine" or old.concept == FOOD_ALLERGY) and span & named:
                old.stated &= old.status != "present"
        return [
            one for item, one in found.items() if one.concept != DRUG_ALLERGY or item[0] not in kept
        ]

    def _is_a_plain_drug(self, item: Item, mention: Mention) -> bool:
        """`answer` keeps such a reply whole, unless a reaction in it would pass for a symptom."""
        told = any(mention.start <= sign.start < mention.end for sign in self._signs)
        return mention.concept == DRUG_ALLERGY and not told and item.kind != "herb"

    @cached_property
    def _denial(self) -> Span | None:
        """Under the question, "no medicines" denies an allergy, and not that any is taken."""
        message, marks = self.message, self.message.marks
        if not self._asked:
            return None
        for one in self.mentions:
            if (one.concept, one.status) == (DRUG_ALLERGY, "absent"):
                return one.quoted
        for start, end in marks.spans("medicines"):
            first, last = message.clause(start)
            denial = marks.within((first, last), *DENIALS, "no", "denied_after")
            if denial and not marks.within((first, end), "takes", "unsure", "doubt"):
                for one in self.mentions.within(start, end):
                    one.stated &= one.concept != "takes_medicines"
                if not marks.within((first, last), "other", "unsure"):
                    stop = max(end, denial[1])
                    return min(start, denial[0]), marks.starting(stop, "allergy_after") or stop
        return None

    def _answer(self, allergies: list[Mention], denial: Span | None) -> Iterator[Mention]:
        """Whoever is asked for their allergies and names only foods has none to a medicine."""
        stated = [one for one in [*self.mentions, *allergies] if one.stated]
        if not (self._asked and (allergies or denial)):
            return
        if any(one.concept == DRUG_ALLERGY for one in stated):
            return
        taken = tokens_in((m.start, m.end) for m in stated if m.kind == "medicine" and not m.words)
        told = tokens_in((one.start, one.end) for one in allergies)
        if self.lists.drugs - taken - told:
            return  # `answer` takes that medicine for the allergy
        unsure = not denial and self.message.marks.spans("unsure", "doubt")
        span = denial or (0, len(self.message.keys))
        yield Mention(DRUG_ALLERGY, "allergy", *span, status="unknown" if unsure else "absent")


def _around(cue: Span, *items: Item) -> Span:
    return min(cue[0], *(one.start for one in items)), max(cue[1], *(one.end for one in items))
