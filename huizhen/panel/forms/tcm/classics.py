"""古籍: a similar case, a master's method and a formula, each in the book's own words."""

from typing import Annotated

from pydantic import ConfigDict

from huizhen.model.prompt import characters, items
from huizhen.panel.evidence import EvidenceItem
from huizhen.panel.forms.base import Reply
from huizhen.panel.forms.tcm.case import formulas_of, syndromes_of
from huizhen.panel.forms.tcm.excerpts import (
    LONGEST_QUOTATION,
    SHORTEST_QUOTATION,
    at_hand,
    old_signs,
)
from huizhen.panel.forms.tcm.literature import Literature, has_a_subject, passages
from huizhen.panel.grounding import FactChecker
from huizhen.panel.guards import ReplyTexts
from huizhen.panel.quality import Criterion, must
from huizhen.panel.work import Work
from huizhen.schema import Frozen
from huizhen.state.opinions import Opinion, Quotation
from huizhen.tcm.prose import Teaching

SIGNS_SEARCHED = 2


class Quote(Frozen):
    kind: Teaching
    passage: Annotated[str, characters(4)]
    words: Annotated[str, characters(LONGEST_QUOTATION)]
    meaning: Annotated[str, characters(120)]


class ClassicsReply(Reply):
    model_config = ConfigDict(json_schema_extra={"required": ["quotes"]})

    quotes: Annotated[list[Quote], items(3)] | None = None


class Classics(Literature[ClassicsReply]):
    reply = ClassicsReply
    prompt = "tcm_classics"

    def queries(self, work: Work) -> list[str]:
        """For a case, a formula and a method. The books are in Chinese, whatever the report is."""
        main = syndromes_of(work)[0]
        signs = " ".join(words[0] for words in old_signs(work)[:SIGNS_SEARCHED])
        aim = main.treatment.zh.partition("，")[0]
        return [signs or main.names[0], *main.formulas[:1], aim]

    def by_rules(self, work: Work) -> Opinion:
        if not has_a_subject(work):
            return Opinion(skipped=True)
        quotations = [_quotation(kind, *found) for kind, found in at_hand(work).items()]
        return self._with(work, quotations)

    def _with(self, work: Work, quotations: list[Quotation]) -> Opinion:
        failures = super().by_rules(work).unchecked
        none = [] if quotations else [work.say("tcm.no_classics")]
        return Opinion(quotations=quotations, unchecked=[*failures, *none])

    def briefing(self, work: Work, floor: Opinion) -> dict[str, list[str]]:
        ids = {ref: id_ for id_, ref in _by_ref(work)}
        found = [f"{q.kind} {ids[q.sources[0].ref]}: {q.text}" for q in floor.quotations]
        return {**super().briefing(work, floor), "formulas": formulas_of(work), "found": found}

    def writing(self, work: Work, reply: ClassicsReply) -> ReplyTexts | None:
        """The quotations are the book's words, and are held to the book."""
        if reply.quotes is None:
            return None
        meanings = [quote.meaning for quote in reply.quotes if quote.meaning.strip()]
        return ReplyTexts(theory=meanings, sources=[[quote.passage] for quote in reply.quotes])

    def by_model(
        self, work: Work, checker: FactChecker, reply: ClassicsReply, floor: Opinion
    ) -> Opinion:
        found = passages(work)
        quotations = [
            _quotation(quote.kind, found.get(quote.passage), quote.words, quote.meaning.strip())
            for quote in reply.quotes or []
        ]
        return self._with(work, quotations)

    def criteria(self, work: Work, opinion: Opinion) -> list[Criterion]:
        texts = {ref: _squeezed(passages(work)[id_].text) for id_, ref in _by_ref(work)}
        misquoted = [
            one.text
            for one in opinion.quotations
            if len(one.text) < SHORTEST_QUOTATION
            or not any(one.text in texts[source.ref] for source in one.sources)
        ]
        given = {one.kind for one in opinion.quotations}
        return [
            must("tcm_misquoted", misquoted),
            must("tcm_teaching_missed", [kind for kind in at_hand(work) if kind not in given]),
        ]


def _by_ref(work: Work) -> list[tuple[str, str]]:
    return [(id_, piece.citations[0].ref) for id_, piece in passages(work).items()]


def _squeezed(text: str) -> str:
    """Old books are wrapped in mid-sentence."""
    return "".join(text.split())


def _quotation(
    kind: Teaching, passage: EvidenceItem | None, words: str, meaning: str = ""
) -> Quotation:
    """It names the book alone, since a chapter's title may name a remedy."""
    book = passage.label.partition(" · ")[0] if passage else ""
    sources = [c.model_copy(update={"quote": book}) for c in passage.citations] if passage else []
    return Quotation(kind=kind, text=_squeezed(words), book=book, meaning=meaning, sources=sources)
