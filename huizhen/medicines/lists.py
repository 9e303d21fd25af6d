"""Reads a list of medicines, or a sentence about them, and keeps what it does not recognise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from huizhen.medicines.formulary import Formulary, Named, Piece

_AROUND = ("filler", "purpose", "stopped")


@dataclass(frozen=True)
class Regimen:
    known: list[Named] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    """As they were written."""


class _Item(NamedTuple):
    """A stretch between two separators."""

    known: list[Named]
    unknown: list[str]
    stopped: bool


def read_sentence(text: str, formulary: Formulary) -> Regimen:
    """Each medicine is called by its name alone."""
    return _joined(_items(text, formulary))


def read_taken(text: str, formulary: Formulary) -> Regimen:
    """The same, without a medicine that is said to have been stopped."""
    read = Regimen()
    for names, unknown, stopped in _items(text, formulary):
        if not (stopped and len(names) == 1):
            read.unknown.extend(unknown)
            read.known.extend(
                [_as_one(names, text, names[0].start, names[-1].end)] if names else []
            )
    return read


def read_entry(text: str, formulary: Formulary) -> Regimen:
    """One line of a list. If it is one medicine, that is called by the whole line."""
    items = _items(text, formulary)
    read = _joined(items)
    if not read.known and (len(items) < 2 or text.isalnum()):
        return Regimen([], [text] if text.strip() else [])
    if len(items) > 1:
        return read
    return Regimen([_as_one(read.known, text, 0, len(text))], read.unknown)


def _as_one(names: Sequence[Named], text: str, start: int, end: int) -> Named:
    return Named(
        words=text[start:end],
        start=start,
        end=end,
        ingredients=frozenset().union(*(name.ingredients for name in names)),
        classes=frozenset().union(*(name.classes for name in names)),
        prescription_only=any(name.prescription_only for name in names),
        topical=all(name.topical for name in names),
        parts=tuple(names) if len(names) > 1 else (),
    )


def _items(text: str, formulary: Formulary) -> list[_Item]:
    groups = groupby(formulary.pieces(text, is_list=True), lambda piece: piece.what == "separator")
    stretches = [list(group) for is_separator, group in groups if not is_separator]
    items = [
        _Item(_distinct(one), list(_unknown(text, one)), any(p.what == "stopped" for p in one))
        for one in stretches
    ]
    return [item for item in items if item.known or item.unknown]


def _joined(items: Sequence[_Item]) -> Regimen:
    known = [named for item in items for named in item.known]
    return Regimen(known, [name for item in items for name in item.unknown])


def _distinct(item: Sequence[Piece]) -> list[Named]:
    """There is one medicine in "Diazepam [Valium]", and in "an NSAID like ibuprofen"."""
    names = [piece.what for piece in item if isinstance(piece.what, Named)]
    kept: list[Named] = []
    for name in sorted(names, key=lambda name: (-len(name.ingredients), not name.topical)):
        same = replace(name, topical=True)
        if not any(
            one.covers(name) or one.covers(same) or frozenset() < name.ingredients < one.ingredients
            for one in kept
        ):
            kept.append(name)
    return sorted(kept, key=lambda name: name.start)


def _unknown(text: str, item: Sequence[Piece]) -> Iterator[str]:
    kinds = [piece.what for piece in item]
    if "purpose" in kinds and _names_something(item[: kinds.index("purpose")]):
        item = item[: kinds.index("purpose")]
    for run in _runs(text, item):
        if any(piece.what == "other" for piece in run):
            yield text[run[0].start : run[-1].end]


def _names_something(pieces: Sequence[Piece]) -> bool:
    return any(piece.what == "other" or isinstance(piece.what, Named) for piece in pieces)


def _runs(text: str, item: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Stretches that could be one name, with no filler at either end.

    Chinese has no spaces, so a known name there may be only a part of an unknown one: 头孢呋新.
    """

    def stands_alone(piece: Piece) -> bool:
        return isinstance(piece.what, Named) and text[piece.start].isascii()

    for _, group in groupby(item, stands_alone):
        run = list(group)
        inner = [index for index, piece in enumerate(run) if piece.what not in _AROUND]
        if inner:
            yield run[inner[0] : inner[-1] + 1]
