"""Fits a list of any length into a few sentences."""

import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from huizhen.clinical.statements import Statement
from huizhen.clinical.wording import MAX_LISTED, Wording

_SNOMED_TAG = re.compile(r" \((?:disorder|finding|situation|procedure|substance|regime/therapy)\)$")
_LONGEST_NAME = 90
_SENTENCE_CHARACTERS = 380


class Named(NamedTuple):
    text: str
    source: str | None


def short(name: str) -> str:
    name = _SNOMED_TAG.sub("", name)
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"


def sentences(wording: Wording, key: str, items: Sequence[Named], room: int) -> list[Statement]:
    """One item a sentence if there is room, else several, citing the first. Counts the rest."""
    each = min(ceil(len(items) / room), MAX_LISTED)
    groups: list[list[Named]] = []
    for item in items:
        last = groups[-1] if groups else []
        fits = sum(len(one.text) + 2 for one in (*last, item)) <= _SENTENCE_CHARACTERS
        if last and len(last) < each and fits:
            last.append(item)
        elif len(groups) < room:
            groups.append([item])
        else:
            break
    texts = [wording.listing([item.text for item in group]) for group in groups]
    if more := len(items) - sum(map(len, groups)):
        texts[-1] = wording.text("and_more", items=texts[-1], count=more)
    return [
        wording.say(key, group[0].source, name=text)
        for group, text in zip(groups, texts, strict=True)
    ]


def with_details(wording: Wording, name: str, *details: str | None) -> str:
    given = [detail for detail in details if detail]
    aside = wording.text("skill.aside", words=wording.text("skill.pause").join(given))
    return name + (aside if given else "")
