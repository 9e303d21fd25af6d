"""The words of lab reports, and the spelling in which they are looked for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from huizhen.content.loader import Content
from huizhen.labs.analytes import Analyte, Analytes, load_analytes
from huizhen.schema import Strict
from huizhen.text.folding import HAN, fold, fold_name, normalize
from huizhen.text.phrases import Patterns

Role = Literal[
    "name", "code", "value", "unit", "range", "low", "high", "mark",
    "date", "specimen", "person", "serial", "remark", "earlier",
]  # fmt: skip

_SPACED_POINT = re.compile(r"(?<=\d) ?\. ?(?=\d)")
_CHINESE = re.compile(f"[{HAN}]+")


def simplified(text: str) -> str:
    """Folds only the Chinese, since case tells Mg from mg."""
    return text if text.isascii() else _CHINESE.sub(lambda run: fold(run[0]), text)


def cell_text(text: str) -> str:
    """A cell as the words of reports.yaml are looked for in it."""
    # Between digits, either apostrophe groups thousands.
    narrow = normalize(text.replace("'", "’")).replace("、", ", ")
    return " ".join(simplified(narrow).split())


def printed_script(text: str) -> dict[int, str]:
    """A table for `str.translate` that gives words from this text their own script back."""
    characters = "".join(_CHINESE.findall(text))
    simple = fold(characters)
    return {} if simple == characters else dict(zip(map(ord, simple), characters, strict=False))


def mended(text: str) -> str:
    """Undoes two habits of OCR: an l for the I of IU, and a space beside a decimal point."""
    return _SPACED_POINT.sub(".", text.replace("lU/", "IU/"))


def _in_either_script(patterns: object) -> object:
    return [simplified(str(one)) for one in patterns] if isinstance(patterns, list) else patterns


_Patterns = Annotated[Patterns, BeforeValidator(_in_either_script)]


class ReportWords(Strict):
    """The patterns of reports.yaml, which explains each."""

    high: _Patterns
    low: _Patterns
    normal: _Patterns
    other_marks: _Patterns
    labels: _Patterns
    remarks: _Patterns | None = None
    negative: _Patterns
    positive: _Patterns
    other_units: _Patterns
    range: _Patterns
    below: _Patterns
    at_most: _Patterns
    above: _Patterns
    at_least: _Patterns
    male: _Patterns
    female: _Patterns
    numbered: _Patterns
    qualifiers: _Patterns
    urine: _Patterns
    other_fluid: _Patterns
    blood: _Patterns
    examination: _Patterns
    routine: _Patterns
    subheadings: _Patterns
    unremarkable: _Patterns
    notes: _Patterns
    details: _Patterns
    categories: _Patterns
    not_measured: _Patterns
    ordinary_words: _Patterns | None = None
    new_clause: _Patterns
    thresholds: _Patterns
    before_name: _Patterns
    after_name: _Patterns
    became: _Patterns
    changed_from: _Patterns
    lately: _Patterns
    newer: _Patterns


class _File(Strict):
    columns: dict[Role, list[str]]
    urgent_if_positive: list[str]
    in_routine_urine: list[str]
    words: ReportWords


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The words of reports.yaml, with the tests that a report may name."""

    content: Content
    analytes: Analytes
    words: ReportWords
    roles: Mapping[str, Role]
    """Of a column, by its folded heading."""
    urgent_if_positive: frozenset[Analyte]
    in_routine_urine: frozenset[Analyte]


@cache
def load_lexicon(content: Content) -> Lexicon:
    file = content.read("reports", _File)
    analytes = load_analytes(content)
    roles = {fold_name(word): role for role, words in file.columns.items() for word in words}
    urgent, routine = (
        frozenset(filter(None, map(analytes.by_id.get, names)))
        for names in (file.urgent_if_positive, file.in_routine_urine)
    )
    return Lexicon(content, analytes, file.words, roles, urgent, routine)
