"""Finds, in any piece of advice, a food or herb that the patient is allergic to."""

from collections.abc import Iterator, Sequence

from huizhen.clinical.allergens import (
    allergens_named,
    is_an_allergy,
    load_allergy_words,
    ruled_out_by,
)
from huizhen.clinical.facts import OWN, Fact
from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content
from huizhen.language import Localized
from huizhen.medicines.advice import OWN_VERB_REACH, Cue, cues_in
from huizhen.medicines.formulary import load_formulary
from huizhen.tcm.formulas import load_formulas
from huizhen.text.folding import folded
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import NameBook, Span, name_key, tokens_in, with_plurals, without_overlaps

_LONGEST_ITEM = 4
_LONGEST_CHINESE_ITEM = 8
_AFTERWORD_REACH = 3


def allergy_against(content: Content, findings: Findings, text: str) -> Fact | None:
    """The allergy that speaks against this advice. Advice to avoid a thing has none."""
    for fact in findings.facts:
        if is_an_allergy(fact) and fact.status == "present":
            places = list(_places(content, fact, text))
            if places and not _only_warns(content, text, places):
                return fact
    return None


def is_tolerated(content: Content, findings: Findings, advice: Localized) -> bool:
    """Both languages are tried, since an allergen that the content lacks is known in only one."""
    return not any(allergy_against(content, findings, text) for text in (advice.en, advice.zh))


def _places(content: Content, allergy: Fact, text: str) -> Iterator[Span]:
    """Where the text names it, by any name or as part of a formula."""
    own = allergy.name or (allergy.label if allergy.concept.startswith(OWN) else "")
    if ruled_out := ruled_out_by(content, f"{allergy.words}, {own}"):
        yield from (
            (start, end)
            for start, end, allergen in allergens_named(content, text)
            if allergen.tags & ruled_out
        )
        for start, end, formula in load_formulas(content).named_in(text):
            inside = allergens_named(content, ",".join(formula.ingredients))
            if any(name.value.tags & ruled_out for name in inside):
                yield start, end
    elif name_key(own) and not load_formulary(content).named_in(own):
        # The content lacks it, so only the patient's own word for it can be found.
        spellings = with_plurals([own, own.removesuffix("s")])
        book = NameBook(dict.fromkeys(filter(None, map(name_key, spellings)), True))
        yield from ((start, end) for start, end, _ in book.find(text))


def _only_warns(content: Content, text: str, places: Sequence[Span]) -> bool:
    formulary = load_formulary(content)
    parsed, line = formulary.parser.parse(text.replace("\n", ";")), folded(text)
    names = [parsed.tokens_at(*place) for place in places]
    avoiding = load_allergy_words(content).avoiding.finditer(line.text)
    found = cues_in(parsed, formulary)
    found += [(*parsed.tokens_at(*line.span(*one.span())), "against") for one in avoiding]
    inside = tokens_in(names)
    free = (cue for cue in found if inside.isdisjoint(range(*cue[:2])))
    cues = without_overlaps(sorted(free, key=lambda cue: (cue[0], -cue[1])))
    return all(_is_warned_of(parsed, cues, name) for name in names)


def _is_warned_of(parsed: ParsedText, cues: Sequence[tuple[int, int, Cue]], name: Span) -> bool:
    """A warning runs on through a list, whose other items may be anything. In doubt, it is not."""
    start, end = name
    first, warned_at = 0, None
    for at, stop, cue in (cue for cue in cues if cue[0] < start):
        own_verb = cue == "advises" and warned_at is not None and at - warned_at <= OWN_VERB_REACH
        chinese_comma = cue == "pause" and parsed.is_chinese(at - 1) and parsed.key(at) == ","
        if cue == "against" or (own_verb and first < (warned_at or 0)):
            warned_at = stop
        elif cue in ("turn", "advises", "not_against") or chinese_comma:
            warned_at = None
        if cue in ("turn", "pause"):
            first = stop
    later = [cue for cue in cues if cue[0] >= end]
    last = next((at for at, _, cue in later if cue in ("turn", "pause")), len(parsed.keys))
    afterwords = {cue for at, _, cue in later if at < last}
    if warned_at is None:
        near = {cue for at, _, cue in later if at < min(last, end + _AFTERWORD_REACH)}
        proposed = any(first <= at < start and cue == "advises" for at, _, cue in cues)
        # As in "honey is not for you" and 蜂蜜不要喝, though not in "honey does not hurt".
        refused = "against" in near and parsed.is_chinese(start)
        return ("against_after" in near or refused) and not proposed
    longest = _LONGEST_CHINESE_ITEM if parsed.is_chinese(start) else _LONGEST_ITEM
    is_an_item = last - first <= longest and "advises" not in afterwords
    return "for_after" not in afterwords and (warned_at > first or is_an_item)
