"""Finds what must be checked in free text: herbs, formulas, acupoints and doses."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Literal

from huizhen.content.loader import Content
from huizhen.medicines.formulary import load_formulary
from huizhen.schema import Frozen
from huizhen.tcm.acupoints import load_acupoints
from huizhen.tcm.formulas import load_formulas
from huizhen.tcm.herbs import herbs_meant, load_herbs
from huizhen.text.folding import fold, folded
from huizhen.text.negation import affirmed, negation_before
from huizhen.text.parser import Parser, load_parser
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import FoldedPattern, Span, tokens_in
from huizhen.text.sentences import clauses

Teaching = Literal["case", "method", "formula"]
_CLAUSE_SIGNS = " \t\n,.:;?!，。：；？！"


class ProsePatterns(Frozen):
    """The regular expressions of tcm/prose.yaml. A key that is not listed here is ignored."""

    dose: FoldedPattern
    measure: FoldedPattern
    remedy: FoldedPattern
    acupoint: FoldedPattern
    needling: FoldedPattern
    trunk: FoldedPattern
    chat: FoldedPattern
    taken: FoldedPattern
    allergic: FoldedPattern
    classics: dict[Teaching, FoldedPattern]


@cache
def load_prose_patterns(content: Content) -> ProsePatterns:
    return content.read("tcm/prose", ProsePatterns)


def remedies_in(content: Content, text: str) -> list[str]:
    """The standard names of the formulas, herbs and foods that it names."""
    formulas = [match.value.name.zh for match in load_formulas(content).named_in(text)]
    herbs = load_herbs(content).named_in(_without_formulas(content, text))
    return [*formulas, *(named.herb.name for named in herbs)]


def remedies_as_written(content: Content, text: str, *, foods: bool) -> list[str]:
    """The formulas and herbs that a patient means, in their own spelling."""
    formulas = [text[start:end] for start, end, _ in load_formulas(content).named_in(text)]
    herbs = herbs_meant(content, _without_formulas(content, text))
    named = (text[start:end] for start, end, herb in herbs if foods or not herb.food)
    return list(dict.fromkeys([*formulas, *named]))


def remedies_taken(content: Content, text: str) -> list[str]:
    """The formulas and herbs that the text says are being taken, as written."""
    stated = list(_stated(content, load_prose_patterns(content).taken, text))
    meant = set(remedies_as_written(content, text, foods=False) if stated else ())
    return [name for name in dict.fromkeys(stated) if name in meant]


def allergens_in(content: Content, text: str) -> list[str]:
    """The formulas, herbs and foods that the text says cause an allergy, as written."""
    return list(dict.fromkeys(_stated(content, load_prose_patterns(content).allergic, text)))


def _stated(content: Content, pattern: re.Pattern[str], text: str) -> Iterator[str]:
    """The remedies in each statement that has the pattern, unless it is denied or asked about."""
    parser = load_parser(content)
    for clause in clauses(_as_lists(content, text)) if pattern.search(fold(text)) else ():
        for words in _statements(parser, pattern, clause):
            line, parsed = folded(words), parser.parse(words)
            marks = (parsed.tokens_at(*line.span(*m.span())) for m in pattern.finditer(line.text))
            if not all(_is_only_wished(parsed, start) for start, _ in affirmed(parsed, marks)):
                names = affirmed(parsed, (parsed.tokens_at(*at) for at in _places(content, words)))
                yield from (
                    parsed.quote(start, end)
                    for start, end in names
                    if not (parsed.key(start - 1) == "对" and negation_before(parsed, start - 1))
                )


def _is_only_wished(parsed: ParsedText, start: int) -> bool:
    """As in 想长期吃, though not in 可能过敏."""
    return bool(parsed.marks.ending(start, "asks_leave")) and not parsed.marks.ending(
        start, "hedge"
    )


def _statements(parser: Parser, pattern: re.Pattern[str], clause: str) -> list[str]:
    """Cuts a clause where a question follows with no comma: 对山药过敏|能吃茯苓吗."""
    line = folded(clause)
    if not (first := pattern.search(line.text)):
        return []
    parsed, after = parser.parse(clause), line.span(*first.span())[1]
    asks = parsed.marks.spans("asks_leave")
    starts = (
        parsed.place(*one)[0] for one in asks if parsed.is_chinese(one[0]) or one[1] - one[0] > 1
    )
    cuts = [0, *(start for start in starts if start >= after), len(clause)]
    return [clause[start:end] for start, end in pairwise(cuts)]


def _places(content: Content, text: str) -> list[Span]:
    herbs = load_herbs(content).book.find(_without_formulas(content, text))
    return sorted(name[:2] for name in [*load_formulas(content).named_in(text), *herbs])


def _as_lists(content: Content, text: str) -> str:
    """A comma between two remedies ends no clause."""
    characters = list(text)
    for (_, end), (start, _) in pairwise(_places(content, text)):
        if fold(text[end:start]).split() in ([","], [",", "and"]) and "\n" not in text[end:start]:
            characters[end] = "、"
    return "".join(characters)


def cannot_be_checked(content: Content, text: str) -> bool:
    """It gives a dose, or names a remedy whose ingredients are not known."""
    marks, rest = load_prose_patterns(content), fold(_without_formulas(content, text))
    return bool(marks.dose.search(rest) or marks.remedy.search(rest))


def without_doses(content: Content, text: str) -> str:
    """An ellipsis stands for each, as in any shortened quotation."""
    line = folded(text)
    for dose in reversed(list(load_prose_patterns(content).measure.finditer(line.text))):
        start, end = line.span(*dose.span())
        text = f"{text[:start]}…{text[end:]}"
    return text


def without_chat(content: Content, message: str) -> str:
    """Drops each clause that only asks for a check, or tells of an allergy or another medicine."""
    marks = load_prose_patterns(content)

    def kept(clause: str) -> str:
        rest = words = clause.rstrip(_CLAUSE_SIGNS)
        signs = clause[len(words) :]
        if marks.allergic.search(fold(words)) and not marks.dose.search(fold(words)):
            allergens = allergens_in(content, words)
            others = (words[start:end] for start, end in _places(content, words))
            return "、".join(name for name in others if name not in allergens) + signs
        for named in load_formulary(content).named_in(words):
            rest = rest.replace(named.words, " ")
        says_more = marks.chat.sub("", fold(rest)).strip(" '")
        return clause if says_more or remedies_in(content, words) else signs

    parts = (part for one in clauses(message) for part in re.split("(?<=[:：])", one))
    return "".join(map(kept, parts))


def unknown_points(content: Content, text: str) -> list[str]:
    for named in load_acupoints(content).named_in(text):
        text = re.sub(f"{re.escape(named.words)}穴?", " ", text)
    line = folded(text)
    marks = load_prose_patterns(content).acupoint.finditer(line.text)
    return [line.quote(max(0, mark.start() - 3), mark.end()).strip() for mark in marks]


def _without_formulas(content: Content, text: str) -> str:
    """Commas take their places."""
    inside = tokens_in(name[:2] for name in load_formulas(content).named_in(text))
    return "".join("," if at in inside else one for at, one in enumerate(text)) if inside else text
