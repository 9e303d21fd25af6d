"""Marks what is clearly over or long ago. When in doubt, a finding is present."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from huizhen.reading.periods import Period
from huizhen.text.mentions import Mention, Mentions
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Span
from huizhen.text.scope import Scope

_YEAR = re.compile(r"(19|20)[0-9]{2}")
_ADULT_AGE = re.compile(r"2[5-9]|[3-9][0-9]")


class Tense:
    """The judge of which mentions in one message are in the past."""

    def __init__(
        self,
        message: ParsedText,
        mentions: Mentions,
        periods: Sequence[Period],
        diagnoses: frozenset[str],
    ) -> None:
        self._diagnoses = diagnoses
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._periods = periods
        marks = message.marks
        joints = [
            start for start, end in marks.spans("and") if marks.starting(end, "new_statement")
        ]
        nows = [start for start, _ in marks.spans("now")]
        self._turns = sorted([0, *joints, *nows, len(message.keys)])
        self._recent = {index for p in periods if not p.is_long for index in range(p.start, p.end)}

    def judge(self) -> None:
        for mention in (*self._histories(), *self._dated(), *self._at_an_age(), *self._ended()):
            if mention.kind != "demographic" and not self._goes_on(mention):
                mention.when = "past"

    def _histories(self) -> Iterator[Mention]:
        scope = Scope(self._message, self._mentions)
        lengths = {period.end for period in self._periods}
        for start, end in self._marks.spans("history"):
            if start not in lengths:  # "a 3-day history of fever" is the present complaint
                yield from self._mentions.within(start, end)
                yield from scope.after(end, spare=2, formal=True)
        for start, _ in self._marks.spans("history_after"):
            yield from self._mentions.ending(start)

    def _dates(self) -> Iterator[Span]:
        marks = self._marks
        words = self._mentions.words
        yield from (span for span in marks.spans("long_ago") if span[0] not in words)
        yield from ((p.start, p.end) for p in self._periods if p.ago and p.is_long)
        for start, end in marks.spans("in_year"):
            if _YEAR.fullmatch(
                self._message.key(start - 1 if self._message.is_chinese(start) else end)
            ):
                yield start, end

    def _dated(self) -> Iterator[Mention]:
        for start, end in self._dates():
            first, last = self._statement(start)
            if self._marks.within((first, last), "ongoing"):
                continue
            before, after = self._mentions.within(first, start), self._mentions.within(end, last)
            if after and (not before or self._message.is_chinese(end - 1)):
                yield from after
            elif before and not self._has_later_value(before[-1], start):
                # In "chest pain and a stent in 2010", the date is the stent's alone.
                yield from (mention for mention in before if mention.end > before[-1].start)

    def _at_an_age(self) -> Iterator[Mention]:
        """An event "at 50", but not at 10 o'clock or at 50 miles an hour."""
        message = self._message
        for start, end in self._marks.spans("at_age"):
            closes = message.breaks_at(end + 1) or self._marks.starting(end + 1, "and")
            if closes and _ADULT_AGE.fullmatch(message.key(end)):
                yield from (m for m in self._mentions.ending(start) if m.concept in self._diagnoses)

    def _has_later_value(self, mention: Mention, date: int) -> bool:
        """In "haemoglobin 9 (14 last year)" the date is the second number's."""
        between = self._message.keys[mention.end : date]
        return mention.value is not None and any(key[0].isdigit() for key in between)

    def _ended(self) -> Iterator[Mention]:
        """What passed an hour ago may still be an emergency, so it stays present."""
        for start, _ in self._marks.spans("over"):
            if self._recent.isdisjoint(range(*self._message.sentence(start))):
                yield from self._mentions.ending(start)

    def _statement(self, position: int) -> Span:
        """The clause, up to any turn to the present or to a new subject."""
        first, last = self._message.clause(position)
        index = bisect_right(self._turns, position)
        return max(first, self._turns[index - 1]), min(last, self._turns[index])

    def _goes_on(self, mention: Mention) -> bool:
        if mention.kind != "symptom":
            return False
        sentence_end = self._message.sentence(mention.start)[1]
        return bool(
            self._marks.within((mention.end, sentence_end + 8), "recurrence")
            or self._marks.starting(mention.end, "ongoing", "arose")
            or self._marks.within((mention.start - 4, mention.start), "arose")
            or not self._recent.isdisjoint(range(*self._statement(mention.start)))
        )
