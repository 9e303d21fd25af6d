"""Finds a value that is followed by a newer one: "13.5 -> 6.1", "fell from 13.5 to 6.1"."""

import re
from functools import cache

from huizhen.labs.reports.lexicon import Lexicon

_VALUE = r"\d(?: ?(?:[×x*]?10\^\d\d?)?[a-zμ%/]{1,10}?)??"
"""Its last digit, and any unit."""
_ARROW = re.compile(r"(?:-{1,2}>|[→⟶⇒➔➜➝➞➡↘↗])\s?(?=[<>]?\d)")
_ARROW_ALONE = re.compile(r"\s*(?:\(?[^()]{0,20}\))?\s*→\s*")


def with_arrows(lexicon: Lexicon, text: str) -> str:
    """Spells each change as →, which is neither the dash of a range nor the > of a limit."""
    for pattern in _changes(lexicon):
        text = pattern.sub(r"\1 → ", text)
    return _ARROW.sub(" → ", text)


def is_change(lead: str) -> bool:
    """Nothing stands between two values but the arrow, and perhaps a remark in brackets."""
    return _ARROW_ALONE.fullmatch(lead) is not None


@cache
def _changes(lexicon: Lexicon) -> list[re.Pattern[str]]:
    words = lexicon.words
    patterns = (
        rf"({_VALUE})[\s,]{{0,3}}{words.became.pattern}\s?(?=\d)",
        rf"({words.changed_from.pattern} [\d.,]{{0,12}}{_VALUE}) to (?=\d)",
    )
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]
