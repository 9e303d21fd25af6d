"""Reads what a message does in the conversation: answer, correct, ask how it is going, leave."""

from collections.abc import Sequence
from typing import get_args

from huizhen.reading.references import Reference
from huizhen.text.mentions import Mentions
from huizhen.text.parsing import PUNCTUATION, ParsedText
from huizhen.text.phrases import Span
from huizhen.text.quantities import Quantity
from huizhen.text.roles import Cue

_LONGEST_REMARK = 16
_LONGEST_ASIDE = 24
_NEGATION_REACH = 4
CUES: tuple[Cue, ...] = get_args(Cue)
_ANSWERS: tuple[Cue, ...] = ("unsure", "no", "yes")
_ABOUT_THE_CONVERSATION: tuple[Cue, ...] = ("status", "withdrawal", "small_talk")


def find_cues(
    message: ParsedText,
    quantities: Sequence[Quantity],
    mentions: Mentions,
    references: Sequence[Reference],
) -> list[Cue]:
    found: set[Cue | None] = {_answer(message)}
    for cue in CUES:
        spans = message.marks.spans(cue)
        if cue in _ABOUT_THE_CONVERSATION:
            if any(_fills_clause(message, span) for span in spans):
                found.add(cue)
        elif cue in ("better", "worse"):
            found.update("same" if _is_negated(message, span) else cue for span in spans)
        elif spans and cue not in _ANSWERS:
            found.add(cue)
    if len(quantities) > 1 and any(quantity.retracted for quantity in quantities):
        found.add("correction")
    long_past = any(_is_long_past(message, quantity) for quantity in quantities)
    if long_past or any(reference.retracted for reference in references):
        found.add("correction")
    if any(_fills_clause(message, span) for span in message.marks.spans("same_alone")):
        found.add("same")
    if len(message.keys) > _LONGEST_ASIDE and any(mention.is_problem for mention in mentions):
        found -= {"status", "withdrawal", "record"}  # an account of an illness is none of these
    return [cue for cue in CUES if cue in found]


def _answer(message: ParsedText) -> Cue | None:
    """The answer that the message opens with. "No fever" is a finding, and "no, never" is one."""
    marks = message.marks
    position = 0
    murmured: Cue | None = None  # 嗯 is a yes, unless a real answer follows it
    for _ in range(6):
        if marks.starting(position, "plain_yes"):
            return "yes"
        for cue in _ANSWERS:
            if (end := marks.starting(position, cue)) and _is_answer(message, position, end):
                if marks.starting(position, "filler") != end:
                    return cue
                murmured = cue
        if message.key(position) in PUNCTUATION:
            position += 1
        elif end := marks.starting(position, "filler", "small_talk"):
            position = end
        else:
            break
    return murmured


def _is_answer(message: ParsedText, start: int, end: int) -> bool:
    """As in "no I don't", but not in "it is my chest" or "a bit better"."""
    marks = message.marks
    if end == start + 1 and not message.is_chinese(start) and marks.starting(end, "consequence"):
        return True
    graded = marks.starting(marks.skip(end, "filler"), "worse", "same", "better")
    return not graded and _fills_clause(message, (start, end))


def _is_negated(message: ParsedText, span: Span) -> bool:
    """As in "I don't feel any better", but not in "no better, in fact worse"."""
    start = span[0]
    before = (max(message.clause(start)[0], start - _NEGATION_REACH), start)
    if message.is_chinese(start) or message.marks.within(before, "contrast", "and", "same"):
        return False
    # In "I do not" and "it is not", the negation is part of the answer `no`.
    ends = range(before[0] + 1, start + 1)
    return any(message.marks.ending(end, "negation", "no") for end in ends)


def _is_long_past(message: ParsedText, quantity: Quantity) -> bool:
    marks = message.marks
    lead = marks.skip_back(quantity.start, "about", most=2)
    dated = quantity.unit in ("year", "month") and marks.starting(quantity.end, "ago")
    return bool(dated and marks.ending(lead, "that_was"))


def _fills_clause(message: ParsedText, span: Span) -> bool:
    """Whether only empty words stand beside it: "stop", but not "the bleeding won't stop"."""
    marks = message.marks
    first, last = message.clause(span[0])
    if last - first > _LONGEST_REMARK:
        return False
    start = marks.skip_back(span[0], "filler", "contrast", *CUES)
    end = marks.skip(span[1], "filler", *CUES)
    return start <= first and not message.has_words(end, last)
