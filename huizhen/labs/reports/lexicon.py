"""The words of lab reports, and the plain spelling in which they are looked for."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator

from huizhen.content.loader import Content
from huizhen.labs.analytes import Analyte, Analytes, load_analytes
from huizhen.schema import Strict
from huizhen.text.folding import fold_name

Role = Literal[
    "name", "code", "value", "unit", "range", "low", "high", "mark",
    "date", "specimen", "person", "serial", "remark", "earlier",
]  # fmt: skip

_WORD_EDGE = r"(?:(?<![a-z])|(?![a-z]))"
_POWER = re.compile("(?<=10)(?=[³⁶⁹¹])")
_GROUP_SPACE = re.compile(r"(?<=\d)[\u00a0\u2009\u202f'’](?=\d{3}(?!\d))")
_SPACED_POINT = re.compile(r"(?<=\d) ?\. ?(?=\d)")
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff\ufe0f\u00ad", "")
    | {"，": ", ", "、": ", ", "〜": "~", "∼": "~", "’": "'", "【": "[", "】": "]"}
    | {chr(circled): " " for circled in range(ord("①"), ord("⒛") + 1)}
)


def plain(text: str) -> str:
    """Keeps what NFKC would lose: 10⁹ is not 109, and a Chinese comma is no decimal sign."""
    if not text.isascii():
        text = _GROUP_SPACE.sub("", _POWER.sub("^", text)).translate(_PLAIN)
        text = unicodedata.normalize("NFKC", text)
    return " ".join(text.split())


def mended(text: str) -> str:
    """Undoes two habits of OCR: an l for the I of IU, and a space beside a decimal point."""
    return _SPACED_POINT.sub(".", text.replace("lU/", "IU/"))


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    try:
        return re.compile(f"{_WORD_EDGE}(?:{'|'.join(patterns)}){_WORD_EDGE}", re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"this is not a regular expression: {error}") from error


_Words = Annotated[re.Pattern[str], BeforeValidator(_any_of)]


class Words(Strict):
    """reports.yaml explains each."""

    high: _Words
    low: _Words
    normal: _Words
    other_marks: _Words
    labels: _Words
    negative: _Words
    positive: _Words
    other_units: _Words
    range: _Words
    below: _Words
    at_most: _Words
    above: _Words
    at_least: _Words
    male: _Words
    female: _Words
    numbered: _Words
    qualifiers: _Words
    urine: _Words
    other_fluid: _Words
    blood: _Words
    examination: _Words
    routine: _Words
    subheadings: _Words
    unremarkable: _Words
    notes: _Words
    details: _Words
    categories: _Words
    not_measured: _Words
    new_clause: _Words
    thresholds: _Words
    before_name: _Words
    after_name: _Words
    became: _Words
    changed_from: _Words
    lately: _Words
    newer: _Words


class _File(Strict):
    columns: dict[Role, list[str]]
    urgent_if_positive: list[str]
    in_routine_urine: list[str]
    words: Words


@dataclass(frozen=True, eq=False)
class Lexicon:
    content: Content
    analytes: Analytes
    words: Words
    columns: Mapping[Role, list[str]]
    urgent_if_positive: list[str]
    in_routine_urine: list[str]

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        return {fold_name(word): role for role, words in self.columns.items() for word in words}

    def is_urgent_if_positive(self, analyte: Analyte | None) -> bool:
        tests = map(self.analytes.by_id.get, self.urgent_if_positive)
        return analyte is not None and analyte in tests

    def is_in_routine_urine(self, analyte: Analyte) -> bool:
        return analyte in map(self.analytes.by_id.get, self.in_routine_urine)


@cache
def load_lexicon(content: Content) -> Lexicon:
    file = content.read("reports", _File)
    analytes = load_analytes(content)
    return Lexicon(
        content, analytes, file.words, file.columns, file.urgent_if_positive, file.in_routine_urine
    )
