"""What a report says of the case, apart from fixed wording, which no model need write."""

import re
from collections.abc import Iterable
from functools import cache
from string import Formatter

from bench.baseline.state import Report as BaselineReport
from huizhen.clinic import Clinic
from huizhen.language import Language
from huizhen.state.reports import Report

BY_CODE = ("now", "told", "unchecked", "method", "disagreement")
"""Sections that either side can fill in from what the others hold."""
SHORTEST_FIXED_TEXT = 18
"""In bytes. Shorter pieces of wording are labels, which a model would write too."""


def particular(clinic: Clinic, language: Language, lines: Iterable[str]) -> list[str]:
    whole = {line[language] for line in clinic.voice(language).lines.values()}
    rests = (_fixed_text(clinic, language).sub("", line) for line in lines if line not in whole)
    return [rest for line in rests if re.search(r"\w", rest := line.strip(" .。"))]


def differences(clinic: Clinic, ours: Report, theirs: BaselineReport) -> set[str]:
    """The lines that only one of the two reports holds."""
    own = [c.text for section in ours.sections if section.id not in BY_CODE for c in section.claims]
    other = [line for name, ls in theirs.sections.items() if name not in BY_CODE for line in ls]
    first, second = (set(particular(clinic, ours.language, lines)) for lines in (own, other))
    return (first ^ second) | ({ours.urgency} ^ {theirs.urgency})


@cache
def _fixed_text(clinic: Clinic, language: Language) -> re.Pattern[str]:
    lines = clinic.voice(language).lines.items()
    templates = [line[language] for key, line in lines if key.startswith(("tcm", "syndromes."))]
    pieces = {piece for template in templates for piece, *_ in Formatter().parse(template)}
    long = [piece for piece in pieces if len(piece.encode()) >= SHORTEST_FIXED_TEXT]
    return re.compile("|".join(map(re.escape, sorted(long, key=len, reverse=True))))
