"""Looks for the content's regular expressions in a message, whatever its script and width."""

import re
from collections.abc import Iterator
from typing import get_args

from huizhen.clinic import Clinic
from huizhen.language import Language
from huizhen.text.folding import folded
from huizhen.text.phrases import folded_pattern

_WINDOW, _STEP = 1000, 750


class SearchedText:
    """A folded message, searched through overlapping windows so that the work stays linear."""

    def __init__(self, text: str) -> None:
        self._folded = line = folded(text)
        # Capitals are put back, since a pattern may tell a person's name by them.
        origins = zip(line.text, line.origins or range(len(text)), strict=True)
        self._text = "".join(one.upper()[0] if text[at].isupper() else one for one, at in origins)

    def has(self, pattern: re.Pattern[str]) -> bool:
        return any(self.matches(pattern))

    def matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        for start in range(0, len(self._text), _STEP):
            is_last = start + _WINDOW >= len(self._text)
            found = pattern.finditer(self._text, start, start + _WINDOW)
            yield from (match for match in found if is_last or match.start() < start + _STEP)
            if is_last:
                return

    def quote(self, start: int, end: int) -> str:
        """A stretch of a match, as it was written."""
        return self._folded.quote(start, end)


def patterns(clinic: Clinic, name: str) -> list[re.Pattern[str]]:
    return [folded_pattern(clinic.phrases[name][one]) for one in get_args(Language)]


def find(clinic: Clinic, name: str, text: str) -> list[str] | None:
    """The first match of a phrase of language/phrases.yaml and its groups, as they were written."""
    searched = SearchedText(text)
    match = next((one for each in patterns(clinic, name) for one in searched.matches(each)), None)
    return [searched.quote(*span) for span in match.regs] if match else None
