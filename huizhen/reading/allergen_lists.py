"""Finds the names on either side of a word for allergy, though some of them are unknown."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from huizhen.clinical.allergens import AllergenKind, allergens_named
from huizhen.reading.lexicon import Lexicon
from huizhen.text.mentions import Mentions
from huizhen.text.negation import DENIALS
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import tokens_in
from huizhen.text.roles import Role

_PADDING: tuple[Role, ...] = (
    *("small", "filler", "transparent", "article", "possessive", "new_statement", "addition"),
    *("contrast", "except", "only", "eats", "yes"),
)
REACH = 3
_LONGEST_NAME = 2
_LONGEST_CHINESE_NAME = 5
_LONGEST_LIST = 30


class Item(NamedTuple):
    """One entry in a list of allergens."""

    start: int
    end: int
    kind: AllergenKind | Literal["medicine", "unknown"]


@dataclass
class AllergenLists:
    """The lists of one message. Each begins with the item nearest to the word for allergy."""

    message: ParsedText
    mentions: Mentions
    lexicon: Lexicon
    drug_like: frozenset[int]

    @cached_property
    def drugs(self) -> frozenset[int]:
        """The tokens of the medicines that are named, which the word "medicine" does not do."""
        general = tokens_in(self.message.marks.spans("medicines"))
        own = self.drug_like - general
        return own.union(at for at in self.drug_like if {at - 1, at + 1} & own)

    @cached_property
    def _padding(self) -> frozenset[int]:
        return tokens_in(self.message.marks.spans(*_PADDING))

    @cached_property
    def _names(self) -> list[Item]:
        """A food inside a medicine's longer name is none."""
        message, drugs = self.message, self.drugs
        found = allergens_named(self.lexicon.content, message.text)
        names = [Item(*message.tokens_at(start, end), one.kind) for start, end, one in found]
        names = [
            name
            for name in names
            if not ({name.start - 1, name.start} <= drugs or {name.end - 1, name.end} <= drugs)
        ]
        rest = sorted(drugs - tokens_in(name[:2] for name in names))
        starts = [at for at in rest if at - 1 not in rest]
        ends = [at + 1 for at in rest if at + 1 not in rest]
        return sorted([*names, *(Item(*at, "medicine") for at in zip(starts, ends, strict=True))])

    @cached_property
    def _in_names(self) -> frozenset[int]:
        return tokens_in(name[:2] for name in self._names)

    def _divides(self, position: int) -> bool:
        message = self.message
        joins = message.marks.starting(position, "and", "or") and position not in self._in_names
        return bool(joins) or message.breaks_at(position)

    def piece_end(self, start: int) -> int:
        ahead = range(start + 1, len(self.message.keys))
        return next(filter(self._divides, ahead), len(self.message.keys))

    def _piece_start(self, end: int) -> int:
        message = self.message
        for at in range(end - 1, max(-1, end - _LONGEST_LIST), -1):
            if message.key(at) == "对" or self._divides(at):
                opens = at in message.pauses and message.key(at).isalnum() and not self._joins(at)
                return at if opens and message.key(at) != "对" else at + 1
        return max(0, end - _LONGEST_LIST)

    def _joins(self, position: int) -> int | None:
        """The end of the comma or the "and" that stands here."""
        after = self.message.marks.skip(position + (self.message.key(position) == ","), "and", "or")
        return after if after > position else None

    def is_marked(self, position: int) -> bool:
        """对 opens the list, as in 对虾和蟹过敏."""
        return self.message.key(position - 1) == "对"

    def is_eaten(self, item: Item) -> bool:
        return bool(self.message.marks.ending(item.start, "eats"))

    def after(self, start: int) -> list[Item]:
        end = self.piece_end(start)
        inside = [name for name in self._names if start <= name.start < end]
        if inside and inside[0].start - start <= REACH - 1:
            items = _run(inside)
        else:
            items = list(filter(None, [self.alone(start, end)]))
        while items and len(items) < _LONGEST_LIST and (start := self._joins(end) or 0):
            end = self.piece_end(start)
            if not (item := self.alone(start, end) or self._opening(start, end)):
                break
            items.append(item)
        return items

    def before(self, end: int, reach: int) -> list[Item]:
        start = self._piece_start(end)
        inside = [name for name in self._names if start <= name.start and name.end <= end]
        if inside and self.message.marks.skip_back(end, *_PADDING) - inside[-1].end <= reach:
            items = _run(inside[::-1])
            start = start if self.alone(start, items[-1].end) else 0
        else:
            items = list(filter(None, [self.alone(start, end)]))
        while items and len(items) < _LONGEST_LIST and not self.is_marked(start):
            joint = next((at for at in range(start - REACH, start) if self._joins(at) == start), 0)
            if joint <= 0:
                break
            start = self._piece_start(joint)
            item = self.alone(start, joint)
            # Across a comma stands a statement of its own: 喝了蜂蜜，青霉素过敏.
            apart = self.message.key(joint) == ","
            if not item or (apart and (item.kind == "unknown" or self.is_eaten(item))):
                break
            items.append(item)
        return items

    def _opening(self, start: int, end: int) -> Item | None:
        """A list's last name, with words that only qualify it: "and shrimp since childhood"."""
        marks = self.message.marks
        name = next((name for name in self._names if name.start == start), None)
        verb = name and marks.within((name.end, end), "is", "normal", "provokes", *DENIALS)
        return name if name and not verb and marks.starting(name.end, *_PADDING) else None

    def alone(self, start: int, end: int) -> Item | None:
        """The one name that these tokens hold, if they say no more."""
        message, marks = self.message, self.message.marks
        words = [
            at
            for at in range(start, end)
            if at in self._in_names
            or (at not in self._padding and message.key(at).isalnum() and message.key(at) != "对")
        ]
        if not words:
            return None
        span, chinese = (words[0], words[-1] + 1), message.is_chinese(words[0])
        others = [at for at in words if at not in self._in_names]
        spoken: tuple[Role, ...] = (*DENIALS, "no", "normal", "unsure", "question", "small_talk")
        spoken += ("medicines", "allergy", "allergy_after", "allergic_to", "provokes", "cannot_eat")
        if any(marks.starting(at, "takes", *spoken) for at in others):
            return None
        if names := [name for name in self._names if span[0] <= name.start < span[1]]:
            # One word may go before a name, as in "raw honey". One after it may be a verb.
            fits = len(others) <= 1 and (chinese or span[1] == names[-1].end)
            return Item(names[0].start, names[-1].end, names[-1].kind) if fits else None
        short = span[1] - span[0] <= (_LONGEST_CHINESE_NAME if chinese else _LONGEST_NAME)
        quote = message.quote(*span)
        known = any(one.words for one in self.mentions.within(*span))
        known = known or bool(marks.within(span, "not_a_medicine", "unnamed"))
        ordinary = len(quote) < 2 or not quote[0].isalpha()
        ordinary = ordinary or (not chinese and self.lexicon.is_ordinary(quote))
        return Item(*span, "unknown") if short and not (known or ordinary) else None


def _run(names: list[Item]) -> list[Item]:
    """The first name, and those that follow with nothing between: 鱼虾蟹."""
    run = names[:1]
    for name in names[1:]:
        if name.start != run[-1].end and name.end != run[-1].start:
            break
        run.append(name)
    return run
