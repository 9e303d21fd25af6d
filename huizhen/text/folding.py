"""Folds the ways of writing a text into one: script, width, case and accents."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache

from opencc import OpenCC

HAN = "\u3400-\u9fff"
"""The Chinese characters, for use inside a regular expression's brackets."""

_SIGNS = (
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("’‘`′", "'")
    | dict.fromkeys("“”″", '"')
    | dict.fromkeys("〜∼", "~")
    | dict.fromkeys("®™", "")
    | {"【": "[", "】": "]"}
    | {chr(circled): " " for circled in range(ord("①"), ord("⒛") + 1)}
)
# Forms that OpenCC leaves apart, mostly in the names of herbs.
_OLD_FORMS = {"μ": "u", "乾": "干", "朮": "术", "蔘": "参", "藷": "薯", "葠": "参", "苽": "瓜"}

# What a sign means beside digits, where folding it alone would change the number.
_IN_NUMBERS = re.compile(
    r"(?P<power>(?<=10)[³⁶⁹¹])"
    r"|(?P<grouping>(?<=\d)[\u00a0\u2009\u202f’](?=\d{3}(?!\d)))"
    # A Chinese comma is a decimal sign only before a concentration, as in 6，85mmol/L.
    r"|(?P<comma>(?<=[0-9])[，、](?=[0-9])(?![0-9]{1,2} ?[A-Za-zμ]{1,5}/[A-Za-z]))"
)
_MAY_BE_IN_A_NUMBER = re.compile("[³⁶⁹¹\u00a0\u2009\u202f’，、](?<=\\d.)")
_NOT_IN_A_NAME = re.compile(r"[\s\-_.,:'*★☆▲△◆◇●※]")
_MOST_CHARACTERS = 30_000


class _Table(dict[int, str]):
    """A table for `str.translate` that works each character out when it first meets it."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        if len(self) < _MOST_CHARACTERS:
            self[code] = converted
        return converted


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def _narrow(character: str) -> str:
    if unicodedata.category(character) in ("Cf", "Cs") or character == "\ufe0f":
        return ""
    plain = _SIGNS.get(character, unicodedata.normalize("NFKC", character))
    return "".join(_SIGNS.get(one, one) for one in plain)


def _simple(character: str) -> str:
    letters = unicodedata.normalize("NFD", character) if character.isalpha() else character
    bare = "".join(one for one in letters if unicodedata.category(one) != "Mn").lower()
    # One character at a time, so that a name folds alike alone and in a sentence.
    return str(_simplifier().convert(bare)) if is_han(bare) else bare


def is_han(text: str) -> bool:
    """Whether it begins with a Chinese character."""
    return "\u3400" <= text < "\ua000"


class Folding:
    """One way to fold text. `variants` are further characters that stand for others."""

    def __init__(self, variants: Mapping[str, str] | None = None) -> None:
        same = _OLD_FORMS | dict(variants or {})

        def convert(character: str) -> str:
            simple = (same.get(one) or _simple(one) for one in _narrow(character))
            return "".join(same.get(one, one) for one in simple)

        self._table = _Table(convert)

    def __call__(self, text: str) -> "Folded":
        return Folded(text, self._table)


class Folded:
    """A folded text, which can say where each of its stretches lies in the original."""

    def __init__(self, original: str, table: _Table) -> None:
        self.original = original
        self._table = table
        self._beside_digits = _beside_digits(original)
        self.text = "".join(self._pieces) if self._beside_digits else original.translate(table)

    @cached_property
    def _pieces(self) -> list[str]:
        pieces = [self._table[ord(character)] for character in self.original]
        for at, (before, after) in self._beside_digits.items():
            pieces[at] = f"{before}{pieces[at]}{after}" if before or after else ""
        return pieces

    @cached_property
    def origins(self) -> list[int] | None:
        """For each folded character, the one that it came from. None if nothing has moved."""
        lengths = {len(self._table[ord(character)]) for character in set(self.original)}
        if lengths <= {1} and not self._beside_digits:
            return None
        return [index for index, piece in enumerate(self._pieces) for _ in piece]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of the folded text, which is not empty, lies in the original."""
        return (self.origins[start], self.origins[end - 1] + 1) if self.origins else (start, end)

    def quote(self, start: int, end: int) -> str:
        """A stretch of the folded text, as it was written."""
        return self.original[slice(*self.span(start, end))] if start < end else ""


def _beside_digits(text: str) -> dict[int, tuple[str, str]]:
    """What goes before and after such a sign, by its place. With neither, the sign goes."""
    if not _MAY_BE_IN_A_NUMBER.search(text):
        return {}
    around = {"power": ("^", ""), "grouping": ("", ""), "comma": ("", " ")}
    return {sign.start(): around[sign.lastgroup or ""] for sign in _IN_NUMBERS.finditer(text)}


_NARROW = _Table(_narrow)
folded = Folding()
"""Folds a text and keeps its places: `folded(text).text`, `.span(…)` and `.quote(…)`."""


def normalize(text: str) -> str:
    """Plain width and plain signs, with the case and the script kept. It is fit to show."""
    return text if text.isascii() else Folded(text, _NARROW).text


def fold(text: str) -> str:
    """The same for every case, width, accent and Chinese script."""
    return folded(text).text


@lru_cache(8192)
def fold_name(name: str) -> str:
    """The same for every spacing and punctuation of a name too."""
    return _NOT_IN_A_NAME.sub("", fold(name))
