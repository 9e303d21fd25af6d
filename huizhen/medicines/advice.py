"""Tells the medicines that a piece of advice proposes from those that it warns against."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import Literal, get_args

from huizhen.medicines.formulary import Formulary, Named
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import PhraseBook, name_key, tokens_in, without_overlaps

Listed = Literal[
    "not_against", "against", "against_after", "for_after", "example", "turn", "advises"
]
Cue = Listed | Literal["pause"]
Mark = Cue | Named

OWN_VERB_REACH = 1
"""Tokens from "do not" to the start of its own "take". A verb further on proposes afresh."""
_WARNING_REACH = 6


@cache
def _cues(formulary: Formulary) -> PhraseBook[tuple[str, Cue]]:
    """Each with its spelling, since "avoid" and "avoided" have one stem and point opposite ways."""
    lists: dict[Cue, Sequence[str]] = {
        cue: getattr(formulary.words, cue) for cue in get_args(Listed)
    }
    lists |= {"pause": (",", "and"), "turn": (*formulary.words.turn, *".;!?")}
    keys = formulary.parser.tokenizer.keys
    return PhraseBook((keys(one), (name_key(one), cue)) for cue in lists for one in lists[cue])


def proposed_in(text: str, formulary: Formulary) -> list[Named]:
    """When in doubt, a name counts as proposed, since that only leads to a check."""
    medicines = {named.start for named in formulary.named_in(text)}
    marks = _with_turns(list(_marks(text, formulary)))
    names = [
        named
        for is_turn, clause in groupby(marks, lambda mark: mark == "turn")
        if not is_turn
        for named in _advised(list(clause))
        if named.start in medicines
    ]
    distinct: list[Named] = []
    for named in sorted(names, key=lambda named: not named.ingredients):
        if not any(one.covers(named) for one in distinct):
            distinct.append(named)
    return distinct


def _marks(text: str, formulary: Formulary) -> Iterator[Mark]:
    warned_at: int | None = None
    for first, last, mark in _placed(text, formulary):
        gap = None if warned_at is None else first - warned_at
        if gap is not None and mark == "advises" and gap <= OWN_VERB_REACH:
            warned_at = last
            continue
        if gap is not None and (mark == "advises" or gap > _WARNING_REACH):
            yield "not_against"
        warned_at = last if mark == "against" else None
        yield mark


def cues_in(parsed: ParsedText, formulary: Formulary) -> list[tuple[int, int, Cue]]:
    """The words that propose, warn or divide, by token. They may overlap."""
    cues = [
        (start, end, cue)
        for start, end, meanings in _cues(formulary).every(parsed.keys)
        for spelling, cue in meanings
        if spelling == name_key(parsed.quote(start, end))
    ]
    # A Chinese negation is mostly of something else (热敷没用), so only the listed ones count.
    negations = parsed.marks.spans("negation", "denial")
    cues += [(start, end, "against") for start, end in negations if not parsed.is_chinese(start)]
    return cues


def _placed(text: str, formulary: Formulary) -> list[tuple[int, int, Mark]]:
    """Cues and names, by token. Foods count as names here, since they stand in the same lists."""
    parsed = formulary.parser.parse(text.replace("\n", ";"))
    cues = cues_in(parsed, formulary)
    names: list[tuple[int, int, Mark]] = [
        (*parsed.tokens_at(start, end), what)
        for start, end, what in formulary.pieces(text, is_list=True)
        if isinstance(what, Named)
    ]
    in_names = tokens_in((start, end) for start, end, _ in names)
    free = (cue for cue in cues if in_names.isdisjoint(range(*cue[:2])))
    return without_overlaps(sorted([*names, *free], key=lambda one: (one[0], -one[1])))


def _with_turns(marks: Sequence[Mark]) -> Iterator[Mark]:
    """A comma or "and" starts a new clause, except within a list or before an example."""
    for before, mark, after in zip(["turn", *marks], marks, [*marks[1:], "turn"], strict=False):
        if mark != "pause":
            yield mark
        elif after != "example" and not (isinstance(before, Named) and isinstance(after, Named)):
            yield "turn"


def _advised(clause: Sequence[Mark]) -> list[Named]:
    advised: list[Named] = []
    warning = False
    for before, mark in pairwise(["turn", *clause]):
        if isinstance(mark, Named):
            advised += [] if warning else [mark]
        elif mark == "for_after" and isinstance(before, Named):
            advised.append(before)
        elif mark == "against_after" and "advises" not in clause[: clause.index(mark)]:
            advised = []
        elif mark in ("against", "not_against"):
            warning = mark == "against"
    return advised
