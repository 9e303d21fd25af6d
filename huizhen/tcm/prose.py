"""Finds what must be checked in free text: herbs, formulas, acupoints and doses."""

import re
from functools import cache
from typing import Literal

from huizhen.content.loader import Content
from huizhen.medicines.formulary import load_formulary
from huizhen.schema import Strict
from huizhen.tcm.acupoints import load_acupoints
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herbs import load_herbs
from huizhen.tcm.name_index import plain

Teaching = Literal["case", "method", "formula"]
_CLAUSE = re.compile(r"(?:[^,.:;?!，。：；？！\n]|(?<=\d)\.(?=\d))+")


class Marks(Strict):
    dose: re.Pattern[str]
    measure: re.Pattern[str]
    remedy: re.Pattern[str]
    acupoint: re.Pattern[str]
    needling: re.Pattern[str]
    trunk: re.Pattern[str]
    chat: re.Pattern[str]
    taken: re.Pattern[str]
    allergic: re.Pattern[str]
    not_stated: re.Pattern[str]
    classics: dict[Teaching, re.Pattern[str]]


@cache
def load_marks(content: Content) -> Marks:
    return content.read("tcm/prose", Marks)


def remedies_in(content: Content, text: str) -> list[str]:
    """The standard names of the formulas, herbs and foods that it names."""
    formulas = [match.value.name.zh for match in load_formulas(content).named_in(text)]
    herbs = load_herbs(content).named_in(_without_formulas(content, text))
    return [*formulas, *(named.herb.name for named in herbs)]


def remedies_as_written(content: Content, text: str, *, foods: bool) -> list[str]:
    formulas = [text[start:end] for start, end, _ in load_formulas(content).named_in(text)]
    herbs = load_herbs(content).named_in(_without_formulas(content, text))
    return list(dict.fromkeys([*formulas, *(w for w, herb in herbs if foods or not herb.food)]))


def clauses_stating(content: Content, mark: re.Pattern[str], text: str) -> list[str]:
    """Those that bear the mark, and neither deny it nor ask about it."""
    denied = load_marks(content).not_stated
    clauses = map(str.strip, _CLAUSE.findall(text))
    return [one for one in clauses if mark.search(plain(one)) and not denied.search(plain(one))]


def cannot_be_checked(content: Content, text: str) -> bool:
    """It gives a dose, or names a remedy whose ingredients are not known."""
    marks, rest = load_marks(content), plain(_without_formulas(content, text))
    return bool(marks.dose.search(rest) or marks.remedy.search(rest))


def without_doses(content: Content, text: str) -> str:
    """An ellipsis stands for each, as in any shortened quotation."""
    for dose in reversed(list(load_marks(content).measure.finditer(plain(text)))):
        text = f"{text[: dose.start()]}…{text[dose.end() :]}"
    return text


def without_chat(content: Content, message: str) -> str:
    """Drops each clause that only asks for a check, or tells of an allergy or another medicine."""
    marks = load_marks(content)

    def kept(clause: re.Match[str]) -> str:
        rest = clause[0]
        if clauses_stating(content, marks.allergic, rest) and not marks.dose.search(plain(rest)):
            return ""
        for named in load_formulary(content).named_in(rest):
            rest = rest.replace(named.words, " ")
        says_more = marks.chat.sub("", plain(rest)).strip(" '’")
        return clause[0] if says_more or remedies_in(content, clause[0]) else ""

    return _CLAUSE.sub(kept, message)


def unknown_points(content: Content, text: str) -> list[str]:
    for named in load_acupoints(content).named_in(text):
        text = re.sub(f"{re.escape(named.words)}穴?", " ", text)
    marks = load_marks(content).acupoint.finditer(plain(text))
    return [text[max(0, mark.start() - 3) : mark.end()].strip() for mark in marks]


def _without_formulas(content: Content, text: str) -> str:
    for start, end, _ in reversed(load_formulas(content).named_in(text)):
        text = f"{text[:start]},{text[end:]}"
    return text
