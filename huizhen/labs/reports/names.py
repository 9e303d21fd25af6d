"""Tells which test the words before a value name."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from huizhen.labs.analytes import Analyte, is_unit
from huizhen.labs.reports.lexicon import Lexicon
from huizhen.text.dates import MOMENT
from huizhen.text.sentences import sentences

LONGEST_NAME = 80
_AFTER_A_DATE = "  / "
_INSIDE_A_NAME = re.compile(r"(?<!\w\w)\.\s*$|\.[)\"']*$")
"""A point that shortens a name or leads to its value, as in "D. Bilirubin" and "Sodium...."."""
_EDGES = " \t,:=.-*★☆△▲•·>→|\"'"
_BRACKET = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_PARTS = re.compile(r"[,;()]| - | 0\d$")  # the last is the number of a footnote
_LAST_WORD = re.compile(r"[\s(\[,]+([^\s(\[]+?)[)\]]?$")
_CODE_OR_METHOD = re.compile(r"\w[\w%#()+ -]*")
_CODE_FIRST = re.compile(r"([A-Za-z][\w%#+-]{0,7}) (.+)", re.ASCII)


class Name(NamedTuple):
    text: str
    analyte: Analyte | None
    unit: str | None
    is_whole: bool = True
    """False when it was picked out of a sentence."""


@lru_cache(4096)
def last_sentence(lead: str) -> str:
    text = MOMENT.sub(" ", lead[-2 * LONGEST_NAME :]).rpartition(_AFTER_A_DATE)[2]
    *earlier, sentence = sentences(f"{text}=")  # the sign stands for the value, which ends it
    while earlier and _INSIDE_A_NAME.search(earlier[-1]):
        sentence = earlier.pop() + sentence
    return sentence.lstrip(_EDGES + ")]").rstrip(_EDGES + "([")


@lru_cache(4096)
def read_name(lexicon: Lexicon, lead: str, unit: str | None) -> Name:
    text = last_sentence(lead)
    if (last := _LAST_WORD.search(text)) and _is_unit_apart(lexicon, last[1]):
        text, unit = text[: last.start()], unit or last[1]
    if analyte := identify(lexicon, text, unit):
        return Name(" ".join(text.split()), analyte, unit)
    cells = [cell.strip(_EDGES) for cell in text.split("\t")]
    has_two = len(cells) > 1 and _CODE_OR_METHOD.fullmatch(cells[-1])
    for cell in sorted(cells[-2:], key=len, reverse=True) if has_two else ():
        is_code = cell.isascii() and len(cell) < 3
        is_qualified = lexicon.words.qualifiers.search(text.replace(cell, ""))
        if not is_code and not is_qualified and (analyte := identify(lexicon, cell, unit)):
            return Name(cell, analyte, unit)
    for words in _endings(lexicon, cells[-1]):
        if analyte := identify(lexicon, words, unit):
            return Name(words, analyte, unit, is_whole=False)
    return Name(" ".join(" ".join(cells[-2:]).split()), None, unit)


def read_cell(lexicon: Lexicon, cell: str, code: str, unit: str | None) -> Name:
    """A cell that is all name may be known by its first part, by its brackets or by its code."""
    text = " ".join(cell.strip(_EDGES).split())
    first, *others = [part for part in _PARTS.split(text) if part.strip()] or [text]
    analyte = None
    if not lexicon.words.qualifiers.search(text) and not text.startswith("尿"):
        known = [one.strip() for one in (first, *others, code) if len(one.strip()) > 2]
        found = {lexicon.analytes.find(one, unit) for one in known} - {None}
        analyte = found.pop() if len(found) == 1 else None
    return Name(text, analyte, unit)


def identify(lexicon: Lexicon, name: str, unit: str | None) -> Analyte | None:
    """Sets aside a code before the name, and brackets that hold a method or another spelling."""
    find = lexicon.analytes.find
    if not name or (analyte := find(name.replace("\t", " "), unit)):
        return analyte if name else None
    if coded := _CODE_FIRST.fullmatch(name):
        code, rest = coded.groups()
        analyte = find(f"{rest}({code})", unit)
        if analyte or (rest[0] >= "一" and not lexicon.words.qualifiers.search(code)):
            return analyte or find(rest, unit)
    asides = [first or second for first, second in _BRACKET.findall(name)]
    if not asides or any(map(lexicon.words.qualifiers.search, asides)):
        return None
    analyte = find(_BRACKET.sub(" ", name), unit)
    return analyte if all(find(aside, unit) in (None, analyte) for aside in asides) else None


def with_fitting_unit(lexicon: Lexicon, name: Name) -> Name:
    """A unit of another kind shows another test, a dose or a length of time."""
    notation, analyte = lexicon.analytes.notation, name.analyte
    if not analyte or not name.unit or not notation.read(name.unit) or not analyte.unit:
        return name
    if analyte.scale(notation, f"/{name.unit}"):
        return name._replace(unit=f"/{name.unit}")
    units = (f"{name.unit} {one}" for one in ("", *notation.spellings.qualifiers))
    fits = any(analyte.scale(notation, unit) for unit in units)
    return name if fits else name._replace(analyte=None)


def is_newer_value(lexicon: Lexicon, lead: str) -> bool:
    """As in "potassium was 4.1 last year, now 6.8"."""
    newer = list(lexicon.words.newer.finditer(lead))
    return bool(newer) and not lexicon.words.after_name.sub("", lead[newer[-1].end() :]).strip()


def _is_unit_apart(lexicon: Lexicon, word: str) -> bool:
    """Mg is magnesium, and the S of "protein S" is not seconds."""
    return ("/" in word or word in ("%", "fL", "pg", "mmHg")) and is_unit(lexicon.content, word)


@cache
def _linking_words(lexicon: Lexicon) -> re.Pattern[str]:
    return re.compile(rf"(?:{lexicon.words.after_name.pattern})[ ,:]*$", re.IGNORECASE)


def _endings(lexicon: Lexicon, sentence: str) -> Iterator[str]:
    """Each way in which a sentence may end with a name, the longest first."""
    while link := _linking_words(lexicon).search(sentence, max(0, len(sentence) - 16)):
        sentence = sentence[: link.start()].rstrip(_EDGES)
    yield sentence
    for word in lexicon.words.before_name.finditer(sentence, max(0, len(sentence) - 50)):
        yield sentence[word.end() :].lstrip(_EDGES)
