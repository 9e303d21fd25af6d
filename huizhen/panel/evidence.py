"""All that a model's claim may cite, each piece under a short id."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from huizhen.clinic import Clinic
from huizhen.clinical.statements import Statement
from huizhen.intake.triage import cite
from huizhen.panel.restatement import sign_of
from huizhen.state.experts import Case, Step
from huizhen.state.opinions import QUOTE_CHARACTERS, Citation, citation_of

_BRACKET = re.compile(r" \(|（")


class EvidenceItem(NamedTuple):
    """One fact, message, tool result or passage that a model may cite."""

    kind: Literal["told", "denied", "found", "passage"]
    text: str
    label: str
    """How a report names it."""
    citations: list[Citation]

    @property
    def line(self) -> str:
        """A passage goes under its title, without the credit that follows that in brackets."""
        if self.kind != "passage":
            return self.text
        return f"{_BRACKET.split(self.label)[0]}: {self.text}"


class Evidence(dict[str, EvidenceItem]):
    """An expert's evidence by id, in a prompt's order: what a full context drops comes last."""

    def __init__(
        self, clinic: Clinic, case: Case, steps: Sequence[Step], statements: Sequence[Statement]
    ) -> None:
        say = clinic.voice(case.language)
        self._number("a", (_answer(step) for step in steps if step.question and step.answered_by))
        for fact in case.facts:
            label = sign_of(clinic, fact, say)
            if fact.status == "present":
                self[fact.id] = EvidenceItem("told", fact.line, label, cite([fact]))
            elif fact.status == "absent":
                self[fact.id] = EvidenceItem("denied", fact.concept, label, cite([fact]))
        sourced = [statement for statement in statements if statement.source]
        self._number("r", (_result(s) for s in sourced if s.kind != "passage"))
        story = (
            EvidenceItem("told", told.text, say("cause.story"), [_words(told.id, told.text)])
            for told in case.story
        )
        self._number("m", story)
        self._number("p", (_result(s) for s in sourced if s.kind == "passage"))

    def _number(self, letter: str, pieces: Iterable[EvidenceItem]) -> None:
        self.update({f"{letter}{number}": piece for number, piece in enumerate(pieces, 1)})

    def lines(self, *kinds: str) -> list[str]:
        return [f"{id_}: {piece.line}" for id_, piece in self.items() if piece.kind in kinds]

    def cited(self, ids: Iterable[str]) -> list[EvidenceItem]:
        return [self[id_] for id_ in dict.fromkeys(ids) if id_ in self]

    def citations(self, ids: Iterable[str]) -> list[Citation]:
        return list(dict.fromkeys(c for piece in self.cited(ids) for c in piece.citations))

    @property
    def of_the_patient(self) -> list[EvidenceItem]:
        """A passage is about people in general, so it shows nothing of this one."""
        return [piece for piece in self.values() if piece.kind != "passage"]


def _words(message_id: str, text: str) -> Citation:
    return Citation(kind="message", ref=message_id, quote=text[:QUOTE_CHARACTERS])


def _answer(step: Step) -> EvidenceItem:
    asked, answer = step.question.text if step.question else "", step.answer or ""
    text = f"asked “{asked}”, answered “{answer}”"
    return EvidenceItem("told", text, f"“{answer}”", [_words(step.answered_by or "", answer)])


def _result(statement: Statement) -> EvidenceItem:
    citations = [citation_of(statement)]
    if statement.kind == "passage":
        return EvidenceItem("passage", statement.text, statement.quote, citations)
    return EvidenceItem("found", statement.text, statement.text.rstrip(".。"), citations)
