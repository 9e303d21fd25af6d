"""The values that a request for a score states in passing."""

import re
import unicodedata

from huizhen.calculators.given import Given
from huizhen.content.loader import Content
from huizhen.labs.analytes import load_analytes
from huizhen.labs.reports.sheet import parse_text

_DIGITS = str.maketrans("一二两三四五六七八九零’′”″", "12234567890''\"\"")
_START = r"(?<![\d.])"
_CENTIMETRES = re.compile(rf"{_START}((?:1\d|2[0-4])\d(?:\.\d)?) ?(?:cm|centimet|厘米|公分)")
_METRES = re.compile(rf"{_START}([12])(?:[.,](\d\d?) ?(?:m\b|met|米)|[m米](\d\d?))", re.ASCII)
_FEET = re.compile(rf"{_START}([3-7]) ?(?:'|ft\b|foot|feet)(?: ?(1[01]|\d)(?!\d))?")


def written_in(content: Content, text: str) -> dict[str, Given]:
    """By the id of the analyte."""
    ids = {analyte.label.en: name for name, analyte in load_analytes(content).by_id.items()}
    values = {
        ids[row.analyte.label.en]: Given(f"{row.value} {row.unit or ''}".strip(), row.analyte)
        for row in parse_text(content, text).rows
        if row.analyte and not row.comparator
    }
    return values | {"height": Given(height)} if (height := height_in(text)) else values


def height_in(text: str) -> str | None:
    """A height needs no name: 175 cm, 1.75 m, 一米七五, 5'9"."""
    text = unicodedata.normalize("NFKC", text.translate(_DIGITS)).lower()
    if found := _CENTIMETRES.search(text):
        return f"{found[1]} cm"
    if found := _METRES.search(text):
        return f"{found[1]}.{found[2] or found[3]} m"
    found = _FEET.search(text)
    return f"{int(found[1]) * 12 + int(found[2] or 0)} in" if found else None
