"""What the two literature experts share: five passages, each from its own collection."""

from collections.abc import Sequence

from huizhen.clinical.statements import Statement
from huizhen.panel.evidence import EvidenceItem
from huizhen.panel.forms.base import SEARCH, Form, Shape
from huizhen.panel.forms.tcm.case import pattern_lines, syndromes_of, why_no_advice
from huizhen.panel.work import Work
from huizhen.state.experts import ToolRequest
from huizhen.state.opinions import Opinion

MOST_PASSAGES = 5


class Literature(Form[Shape]):
    def upfront(self, work: Work) -> list[ToolRequest]:
        """Short queries, since a passage must match much of one. Rules use the results too."""
        queries = self.queries(work) if has_a_subject(work) else []
        collection = work.definition.collection
        return [
            ToolRequest(
                tool=SEARCH, arguments={"query": q, "collection": collection, "limit": limit}
            )
            for n, q in enumerate(queries)
            if (limit := len(range(n, MOST_PASSAGES, len(queries))))
        ]

    def queries(self, work: Work) -> list[str]:
        main = syndromes_of(work)[0]
        return [f"{main.names[0]} {main.treatment.zh}", main.name.en]

    def reported(self, work: Work) -> Sequence[Statement]:
        return []

    def wants_model(self, work: Work, floor: Opinion) -> bool:
        return bool(passages(work))

    def briefing(self, work: Work, floor: Opinion) -> dict[str, list[str]]:
        return pattern_lines(work)


def has_a_subject(work: Work) -> bool:
    return bool(syndromes_of(work)) and not why_no_advice(work)


def passages(work: Work) -> dict[str, EvidenceItem]:
    return {id_: piece for id_, piece in work.evidence.items() if piece.kind == "passage"}
