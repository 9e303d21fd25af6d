"""Reads "allergic to X" and "I take X", whether or not the vocabulary knows X."""

from collections.abc import Iterator

from huizhen.reading.lexicon import Lexicon
from huizhen.text.mentions import FactKind, FactStatus, Mention, Mentions
from huizhen.text.negation import DENIALS, negation_before
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Span, tokens_in

_LONGEST_LIST = 600
_LONGEST_ITEM = 40
_LONGEST_NAME = 4
_LONGEST_CHINESE_NAME = 8
_REACH = 3
_EXCEPTION_REACH = 12
_LONGEST_SUBJECT = 8  # can [my 18 month old baby girl] take


class Medicines:
    """Finds the medicines that one message says are taken, stopped or not tolerated."""

    def __init__(
        self, message: ParsedText, mentions: Mentions, lexicon: Lexicon, names: list[Span]
    ) -> None:
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._drugs = lexicon.drugs
        self._lists = _Lists(message, mentions, lexicon, names)
        self.drug_like = self._lists.drug_like
        self._not_taken: list[Span] = []
        self._bare: list[Mention] = []

    def read(self, expecting: str | None) -> list[Mention]:
        allergies = list(self._allergies())
        allergies += list(self._exceptions(allergies, asked=expecting == "drug_allergy"))
        allergens = tokens_in((allergy.start, allergy.end) for allergy in allergies)
        for mention in self._mentions:
            if mention.kind == "medicine" and mention.start in allergens:
                mention.stated = False
        for start, end in self._marks.spans("stopped"):
            first = self._marks.skip(end, "takes", "possessive")
            if first in self._lists.drug_like:
                self._not_taken.append((first, self._lists.end(first)))
            for mention in self._mentions.within(end, end + 2) + self._mentions.ending(start):
                if mention.kind == "medicine":
                    mention.when = "past"
        phrases = allergies + [taken for taken in self._taken() if taken.start not in allergens]
        self._bare = list(self._named_alone(tokens_in((m.start, m.end) for m in phrases)))
        return phrases + self._bare

    def drop_denied(self) -> None:
        """Not taking one medicine says nothing about the others."""
        for mention in self._bare:
            mention.stated &= mention.status == "present"

    def _allergies(self) -> Iterator[Mention]:
        """Not being allergic to one drug says nothing about the others, and gives no fact."""
        marks = self._marks
        for start, end in marks.spans("allergic_to"):
            last = self._lists.end(end)
            if last > end and self._may_be_medicine(end, last):
                denied = self._negation(start)
                yield Mention("drug_allergy", "allergy", start, last, stated=not denied)
        for start, end in marks.spans("allergy", "allergy_after"):
            first = start if marks.starting(start, "allergy") else self._start_of_name(start)
            if first < start and self._lists.has_medicine(first, start):
                denied = self._negation(start) or self._negation(first)
                yield Mention("drug_allergy", "allergy", first, end, stated=not denied)
            elif marks.starting(start, "allergy") or self._negation(start):
                phrase = self._phrase("drug_allergy", "allergy", start, end)
                # "No other allergies" takes back none that was told.
                phrase.stated = not (phrase.context and marks.within(phrase.quoted, "other"))
                yield phrase

    def _exceptions(self, allergies: list[Mention], *, asked: bool) -> Iterator[Mention]:
        """As in "no allergies except penicillin", and "none but penicillin" when asked."""
        marks, lists = self._marks, self._lists
        told = tokens_in((one.start, one.end) for one in allergies if one.is_current)
        for start, end in marks.spans("except", "only") if asked or allergies else ():
            last = lists.end(end)
            if negation := marks.within((end, last), *DENIALS, "no"):
                last = marks.skip_back(negation[0], "filler")
            is_a_name = last > end and (end in lists.drug_like or lists.is_item(end, end, last))
            denial = is_a_name and end not in told and self._denial_beside(start, last, asked=asked)
            if not denial:
                continue
            # "But penicillin" is one, and "but ibuprofen helps" is not.
            is_alone = marks.starting(start, "contrast") and last - 1 in lists.drug_like
            is_meant = is_alone or marks.starting(start, "except") or marks.within(denial, "other")
            between = min(denial[1], last), max(denial[0], start)
            if (asked or is_meant) and not marks.within(between, "takes", "medicines"):
                yield Mention("drug_allergy", "allergy", end, last)

    def _denial_beside(self, start: int, end: int, *, asked: bool) -> Span | None:
        """The "no allergies" that these words qualify. A bare answer has it by its opening."""
        message = self._message
        first, last = message.sentence(start)
        opens = start == first or message.breaks_at(start - 1)
        before = range(start - 1, max(first, start - _EXCEPTION_REACH) - 1, -1)
        after = range(end, min(last, end + _EXCEPTION_REACH)) if opens else ()
        for position in (*before, *after):
            stop = self._marks.starting(position, "allergy", "allergy_after")
            if stop and (negation := self._negation(position)):
                return negation[0], stop
        return (first, first) if asked else None

    def _named_alone(self, in_phrases: frozenset[int]) -> Iterator[Mention]:
        """As in "a cough since amlodipine", and "can I take it with my warfarin?"."""
        not_taken = tokens_in(self._not_taken)
        for start, end in self._lists.names:
            if start in in_phrases or self._drugs.is_a_test_too(self._message.quote(start, end)):
                continue
            clause = self._message.clause(start)
            if self._marks.within((end, min(end + _REACH, clause[1])), "stopped"):
                continue
            if self._marks.within((max(start - _REACH, clause[0]), start), "stopped"):
                continue
            in_doubt = start in not_taken or self._is_only_spoken_of(start)
            if not in_doubt or self._marks.ending(start, "possessive"):
                words = frozenset(range(start, end))
                yield Mention("takes_medicines", "medicine", start, end, words)

    def _is_only_spoken_of(self, start: int) -> bool:
        clause, sentence = self._message.clause(start), self._message.sentence(start)
        if self._message.in_question(start):
            return True
        if self._marks.within(clause, "considers", "allergy_after"):
            return True
        # A name that stands alone before a question is part of it: "warfarin, aspirin: safe?"
        tells_more = any(mention.is_problem for mention in self._mentions.within(*clause))
        return not tells_more and self._message.in_question(sentence[1] - 1)

    def _is_considered(self, start: int) -> bool:
        message, marks = self._message, self._marks
        first = message.clause(start)[0]
        asks = start - first <= _LONGEST_SUBJECT and marks.starting(first, "question_opener")
        if asks and message.quote(start, start + 1) in ("take", "use"):  # "can grandma take"
            return True
        before = max(first, start - _LONGEST_SUBJECT), start
        asks_leave = message.is_chinese(start) and marks.within(before, "asks_leave")
        if asks_leave and message.in_question(start):  # 能不能先给他吃
            return True
        lead = marks.skip_back(start, "addition", "transparent", most=2)
        return any(marks.ending(at, "asks_leave", "considers") for at in (start, lead))

    def _taken(self) -> Iterator[Mention]:
        marks = self._marks
        for start, end in marks.spans("takes"):
            last = self._lists.end(end)
            if last == end:
                continue
            any_at_all = marks.starting(marks.skip(end, "transparent"), "medicines")
            denied = self._negation(start) and not any_at_all
            if denied or self._is_considered(start) or marks.ending(start, "stopped"):
                self._not_taken.append((end, last))
            elif self._lists.has_medicine(end, last) or self._takes_a_brand(start, end, last):
                yield self._phrase("takes_medicines", "medicine", start, last)
        for start, end in marks.spans("medicines"):
            if self._negation(start):
                yield self._phrase("takes_medicines", "medicine", start, end)
            elif self._message.key(end) == ":":
                none = marks.starting(end + 1, "denied_after")
                last = end if none else self._lists.end(end + 1)
                yield Mention("takes_medicines", "medicine", start, max(last, end))

    def _negation(self, position: int) -> Span | None:
        return negation_before(self._message, position)

    def _phrase(self, concept: str, kind: FactKind, start: int, end: int) -> Mention:
        negation = self._negation(start)
        status: FactStatus = "absent" if negation else "present"
        return Mention(concept, kind, start, end, context=negation, status=status)

    def _takes_a_brand(self, start: int, end: int, last: int) -> bool:
        """Only beside other words of health, since one also takes an Uber."""
        clinical = any(mention.kind != "demographic" for mention in self._mentions)
        bare = self._message.key(start) == "take" and not self._marks.starting(end, "article")
        return bare and clinical and self._lists.is_brand(end, last)

    def _may_be_medicine(self, start: int, end: int) -> bool:
        return self._lists.has_medicine(start, end) or not self._marks.within(
            (start, end), "not_a_medicine"
        )

    def _start_of_name(self, end: int) -> int:
        """Where "penicillin" of "penicillin allergy" begins, or the list in 青霉素和头孢过敏."""
        message = self._message
        chinese = message.is_chinese(end)
        first = max(message.clause(end)[0], end - (16 if chinese else 2))
        for position in range(end - 1, first - 1, -1):
            if position in self._lists.drug_like:
                continue
            if after := self._marks.starting(position, "new_statement", "denial", "takes"):
                return min(after, end)
        return first


class _Lists:
    """Finds where a list of medicines ends, though some of its names are unknown."""

    def __init__(
        self, message: ParsedText, mentions: Mentions, lexicon: Lexicon, names: list[Span]
    ) -> None:
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._lexicon = lexicon
        self._drugs = lexicon.drugs
        self.names = names
        self.drug_like = tokens_in([*self.names, *message.marks.spans("medicine")]).union(
            lexicon.medicine_endings.find(message.keys),
            *(mention.words for mention in mentions if mention.kind == "medicine"),
        )
        """The tokens that look like part of a medicine's name."""

    def has_medicine(self, start: int, end: int) -> bool:
        return not self.drug_like.isdisjoint(range(start, end)) or bool(
            self._marks.within((start, end), "medicines")
        )

    def is_brand(self, start: int, end: int) -> bool:
        """One unknown word with a capital."""
        match self._drugs.read(self._message.quote(start, end)).unknown:
            case [name]:
                return name.isalpha() and name.istitle() and not self._lexicon.is_ordinary(name)
        return False

    def end(self, start: int) -> int:
        """A list runs on over commas and lines, and ends where a new statement begins."""
        end = reached = self._end_of_item(start)
        doubtful = 0
        while start < reached < start + _LONGEST_LIST and doubtful < 2:
            first = self._after_separator(reached)
            if first is None or (last := self._end_of_item(first)) == first:
                break
            if self._message.clause(first)[0] >= reached and self._message.in_question(first):
                break
            if self.is_item(reached, first, last):
                end, doubtful = last, 0
            elif self._mentions.within(first, last):
                break
            else:  # It belongs to the list if a medicine follows it.
                doubtful += 1
            reached = last
        return end

    def _after_separator(self, position: int) -> int | None:
        message = self._message
        if self._marks.starting(position, "purpose"):
            ahead = range(position, position + _LONGEST_NAME + 1)
            ends = (at for at in ahead if message.breaks_at(at) or self._marks.starting(at, "and"))
            position = next(ends, position)
        after = self._marks.skip(position + (message.key(position) == ","), "and")
        return after if after > position or position in message.pauses else None

    def _end_of_item(self, start: int) -> int:
        message = self._message
        for position in range(start, start + _LONGEST_ITEM):
            inside = position in self.drug_like and position - 1 in self.drug_like
            joins = self._marks.starting(position, "and") and not inside
            opens_a_line = position == start and position in message.pauses
            breaks = message.breaks_at(position) and not (opens_a_line and message.key(position))
            if joins or breaks or self._starts_statement(position):
                return position
        return start + _LONGEST_ITEM

    def is_item(self, separator: int, first: int, last: int) -> bool:
        message = self._message
        if self._marks.starting(last, "takes", "asks_leave"):  # the 晚上 of 晚上吃…
            return not self.drug_like.isdisjoint(range(first, last))
        if self.has_medicine(first, min(first + _LONGEST_NAME, last)):
            return True
        found = self._mentions.within(first, last)
        if any(mention.kind != "condition" or mention.start == first for mention in found):
            return False
        if self._marks.within((first, last), "small_talk", "negation", "not_a_medicine"):
            return False
        if self.has_medicine(first, last):
            return True
        read = self._drugs.read(message.quote(first, last))
        if read.known or len(read.unknown) != 1:
            return bool(read.known)
        name = read.unknown[0]
        if name.isascii():
            ordinary = self._lexicon.is_ordinary(name)
            return not ordinary and (len(name.split()) == 1 or name.istitle())
        # A Chinese comma starts a new statement more often than a new item.
        listed = first > separator and message.quote(separator, separator + 1) not in ",，"
        return listed and len(name) <= _LONGEST_CHINESE_NAME

    def _starts_statement(self, position: int) -> bool:
        marks = self._marks
        if position in self.drug_like:
            return False
        leave = marks.starting(position, "asks_leave")
        return bool(
            marks.starting(
                position, "new_statement", "takes", "allergic_to", "denial", "stopped", "considers"
            )
            or (leave and (self._message.is_chinese(position) or leave > position + 1))
            or any(m.kind == "symptom" for m in self._mentions.within(position, position + 1))
        )
