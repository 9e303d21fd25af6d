"""Tells tests of urine and other fluids from the blood tests of the same name."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

from huizhen.labs.analytes import Analyte, convert, plausible_units
from huizhen.labs.reports.figures import Figures, Limits
from huizhen.labs.reports.lexicon import Lexicon
from huizhen.labs.reports.names import Name, identify
from huizhen.text.numbers import readings

Specimen = Literal["urine", "other_fluid", "blood"]
_TITLE = re.compile(r"(?:[^\t:\d]|\d\d?项){2,60}:?")
_SAME_RANGE = 0.4
"""Two laboratories' ranges for one test share at least this much of what they span together."""


@dataclass
class Section:
    """The rows under a title. No list holds every title, so the rows themselves can end it."""

    specimen: Specimen = "blood"
    is_routine: bool = False
    has_results: bool = False
    may_be_over: bool = False

    def pass_over(self, lexicon: Lexicon, text: str) -> None:
        """A line that holds no result may be a title that is not known."""
        words = lexicon.words
        is_other = words.subheadings.search(text) or words.details.search(text)
        is_title = _TITLE.fullmatch(text) and not is_other and not identify(lexicon, text, None)
        self.may_be_over |= self.has_results and bool(is_title)

    def specimen_of(self, lexicon: Lexicon, name: Name, figures: Figures) -> Specimen:
        self.has_results = True
        if self.specimen != "blood" and self._is_blood(lexicon, name, figures):
            self.may_be_over = True
            return "blood"
        return self.specimen

    def _is_blood(self, lexicon: Lexicon, name: Name, figures: Figures) -> bool:
        analyte, content = name.analyte, lexicon.content
        if analyte is None or analyte.urine or not figures.numbers:
            return False
        values = readings(figures.numbers[0].text).values()
        possible = [unit for value in values for unit in plausible_units(content, analyte, value)]
        if figures.ranges:
            units = [name.unit] if name.unit else possible
            return any(_is_blood_range(lexicon, analyte, figures.ranges[0], u) for u in units)
        standard = [convert(content, analyte, value, name.unit) for value in values]
        is_measured = any(one is not None and one in analyte.plausible for one in standard)
        if analyte in lexicon.in_routine_urine:  # but cells in urine are never counted in powers
            return is_measured and (self.may_be_over or "10" in (name.unit or ""))
        is_possible = is_measured if name.unit else bool(possible)
        return is_possible and (self.may_be_over or self.is_routine)


def _is_blood_range(lexicon: Lexicon, analyte: Analyte, printed: Limits, unit: str) -> bool:
    def standard(end: str | None) -> float:
        value = next(iter(readings(end or "").values()), 0)
        return convert(lexicon.content, analyte, value, unit) or 0

    low, high = standard(printed.low), standard(printed.high)
    return any(
        min(high, own.high) - max(low, own.low or 0)
        >= _SAME_RANGE * (max(high, own.high) - min(low, own.low or 0))
        for own in analyte.ranges.values()
        if own.high
    )


def specimen_in(lexicon: Lexicon, text: str) -> Specimen | None:
    """The last one that the text speaks of."""
    found = [
        (word.end(), specimen)
        for specimen in get_args(Specimen)
        for word in getattr(lexicon.words, specimen).finditer(text)
    ]
    return max(found)[1] if found else None


def section_under(lexicon: Lexicon, text: str) -> Section | None:
    """Neither "my urine is dark" nor "尿常规正常" makes what follows a urine test."""
    words, specimen = lexicon.words, specimen_in(lexicon, text)
    if specimen is None or specimen == "blood":
        return Section() if specimen else None
    is_alone = getattr(words, specimen).fullmatch(text.strip(" :#*[]"))
    is_title = is_alone or words.examination.search(text)
    if not is_title or words.unremarkable.search(text):
        return None
    return Section(specimen, is_routine=words.routine.search(text) is not None)


def in_specimen(lexicon: Lexicon, name: Name, specimen: Specimen) -> Analyte | None:
    """The "glucose" of a urine test is not blood glucose."""
    analyte = name.analyte
    if specimen == "blood" or (analyte and (analyte.urine or analyte.qualitative)):
        return analyte
    if specimen == "other_fluid":
        return None
    bare = lexicon.words.urine.sub("", name.text)
    for one in (name.text, bare, *(analyte.all_names if analyte else ())):
        found = identify(lexicon, f"urine {one}" if one.isascii() else f"尿{one}", name.unit)
        if found and found.urine:
            return found
    return None
