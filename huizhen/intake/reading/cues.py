"""Reads what a message does in the conversation: answer, correct, ask how it is going, leave."""

from collections.abc import Sequence
from typing import get_args

from huizhen.intake.reading.mentions import Mentions
from huizhen.intake.reading.message import PUNCTUATION, Message
from huizhen.intake.reading.numbers import Quantity
from huizhen.intake.reading.phrases import Span
from huizhen.intake.reading.result import Cue

_LONGEST_REMARK = 16
_LONGEST_ASIDE = 24
CUES: tuple[Cue, ...] = get_args(Cue)
_ANSWERS: tuple[Cue, ...] = ("unsure", "no", "yes")
_ABOUT_THE_CONVERSATION: tuple[Cue, ...] = ("status", "withdrawal", "small_talk")


def find_cues(message: Message, quantities: Sequence[Quantity], mentions: Mentions) -> list[Cue]:
    found: set[Cue | None] = {_answer(message)}
    for cue in CUES:
        spans = message.marks.spans(cue)
        if cue in _ABOUT_THE_CONVERSATION:
            if any(_fills_clause(message, span) for span in spans):
                found.add(cue)
        elif spans and cue not in _ANSWERS:
            found.add(cue)
    if len(quantities) > 1 and any(quantity.retracted for quantity in quantities):
        found.add("correction")
    if len(message.keys) > _LONGEST_ASIDE and any(mention.is_problem for mention in mentions):
        found -= {"status", "withdrawal", "record"}  # an account of an illness is none of these
    return [cue for cue in CUES if cue in found]


def _answer(message: Message) -> Cue | None:
    """The answer that the message opens with. "No fever" is a finding, and "no, never" is one."""
    marks = message.marks
    position = 0
    for _ in range(6):
        if marks.starting(position, "plain_yes"):
            return "yes"
        for cue in _ANSWERS:
            if end := marks.starting(position, cue):
                goes_on = not message.is_chinese(position) and marks.starting(end, "consequence")
                if goes_on or _fills_clause(message, (position, end)):
                    return cue
        if message.key(position) in PUNCTUATION:
            position += 1
        elif end := marks.starting(position, "filler", "small_talk"):
            position = end
        else:
            break
    return None


def _fills_clause(message: Message, span: Span) -> bool:
    """Whether only empty words stand beside it: "stop", but not "the bleeding won't stop"."""
    marks = message.marks
    first, last = message.clause(span[0])
    if last - first > _LONGEST_REMARK:
        return False
    start = marks.skip_back(span[0], "filler", "contrast", *CUES)
    end = marks.skip(span[1], "filler", *CUES)
    return start <= first and not any(key[0].isalnum() for key in message.keys[end:last])
