"""Where a list of medicines ends, though some of its names are unknown."""

from huizhen.reading.lexicon import Lexicon
from huizhen.text.mentions import Mentions
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Span, tokens_in

_LONGEST_LIST = 600
_LONGEST_ITEM = 40
_LONGEST_NAME = 4
_LONGEST_CHINESE_NAME = 8


class Lists:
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
            if self._is_item(reached, first, last):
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

    def _is_item(self, separator: int, first: int, last: int) -> bool:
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
            plain = self._lexicon.is_ordinary(name)
            return not plain and (len(name.split()) == 1 or name.istitle())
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
