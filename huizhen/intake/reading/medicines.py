"""Reads "allergic to X" and "I take X", whether or not the vocabulary knows X."""

from collections.abc import Iterator

from huizhen.facts import FactKind, FactStatus
from huizhen.intake.reading.mentions import Mention, Mentions
from huizhen.intake.reading.message import Message
from huizhen.intake.reading.phrases import Span

_LONGEST_LIST = 40
_LONGEST_NAME = 4


class Medicines:
    def __init__(self, message: Message, mentions: Mentions, drug_like: frozenset[int]) -> None:
        """`drug_like` holds the tokens that look like part of a medicine's name."""
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._drug_like = drug_like | {
            index for mention in mentions if mention.kind == "medicine" for index in mention.words
        }

    def read(self) -> list[Mention]:
        allergies = list(self._allergies())
        allergens = {index for allergy in allergies for index in range(allergy.start, allergy.end)}
        for mention in self._mentions:
            if mention.kind == "medicine" and mention.start in allergens:
                mention.stated = False
        for start, end in self._marks.spans("stopped"):
            for mention in self._mentions.within(end, end + 2) + self._mentions.ending(start):
                if mention.kind == "medicine":
                    mention.when = "past"
        return allergies + [taken for taken in self._taken() if taken.start not in allergens]

    def _allergies(self) -> Iterator[Mention]:
        """Not being allergic to one drug says nothing about the others, and gives no fact."""
        marks = self._marks
        for start, end in marks.spans("allergic_to"):
            last = self._end_of_list(end)
            if last > end and self._may_be_medicine(end, last):
                denied = self._negation(start)
                yield Mention("drug_allergy", "allergy", start, last, stated=not denied)
        for start, end in marks.spans("allergy", "allergy_after"):
            first = start if marks.starting(start, "allergy") else self._start_of_name(start)
            if first < start and self._has_medicine(first, start):
                denied = self._negation(start) or self._negation(first)
                yield Mention("drug_allergy", "allergy", first, end, stated=not denied)
            elif marks.starting(start, "allergy") or self._negation(start):
                yield self._phrase("drug_allergy", "allergy", start, end)

    def _taken(self) -> Iterator[Mention]:
        marks = self._marks
        for start, end in marks.spans("takes"):
            last = self._end_of_list(end)
            if last == end or marks.ending(start, "asks_leave", "stopped"):
                continue
            any_at_all = marks.starting(marks.skip(end, "transparent"), "medicines")
            if self._has_medicine(end, last) and (any_at_all or not self._negation(start)):
                yield self._phrase("takes_medicines", "medicine", start, last)
        for start, end in marks.spans("medicines"):
            if self._negation(start):
                yield self._phrase("takes_medicines", "medicine", start, end)
            elif self._message.key(end) == ":":
                none = marks.starting(end + 1, "denied_after")
                last = end if none else self._end_of_list(end + 1)
                yield Mention("takes_medicines", "medicine", start, max(last, end))

    def _negation(self, position: int) -> Span | None:
        lead = self._marks.skip_back(position, "transparent")
        if end := self._marks.starting(position, "negation"):  # "not on" is one phrase
            return position, end
        return self._marks.ending(lead, "negation", "denial", "formal_denial")

    def _phrase(self, concept: str, kind: FactKind, start: int, end: int) -> Mention:
        negation = self._negation(start)
        status: FactStatus = "absent" if negation else "present"
        return Mention(concept, kind, start, end, context=negation, status=status)

    def _has_medicine(self, start: int, end: int) -> bool:
        return not self._drug_like.isdisjoint(range(start, end)) or bool(
            self._marks.within((start, end), "medicines")
        )

    def _may_be_medicine(self, start: int, end: int) -> bool:
        return self._has_medicine(start, end) or not self._marks.within(
            (start, end), "not_a_medicine"
        )

    def _end_of_list(self, start: int) -> int:
        """A list of names runs on over commas, and ends where a new statement begins."""
        message, marks = self._message, self._marks
        end = start
        for position in range(start, min(start + _LONGEST_LIST, len(message.keys))):
            if message.key(position) == "," or marks.starting(position, "and"):
                if not self._has_medicine(position + 1, position + 1 + _LONGEST_NAME):
                    break
            elif message.breaks_at(position) or self._starts_statement(position):
                break
            else:
                end = position + 1
        return end

    def _starts_statement(self, position: int) -> bool:
        found = self._mentions.within(position, position + 1)
        return position not in self._drug_like and bool(
            self._marks.starting(position, "new_statement", "takes", "allergic_to", "denial")
            or any(mention.kind == "symptom" for mention in found)
        )

    def _start_of_name(self, end: int) -> int:
        """Where "penicillin" of "penicillin allergy" begins, or the list in 青霉素和头孢过敏."""
        message = self._message
        chinese = message.is_chinese(end)
        first = max(message.clause(end)[0], end - (16 if chinese else 2))
        for position in range(end - 1, first - 1, -1):
            if position in self._drug_like:
                continue
            if after := self._marks.starting(position, "new_statement", "denial", "takes"):
                return min(after, end)
        return first
