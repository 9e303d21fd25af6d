"""Names the facts and results that an opinion rests on, and gives a model an id for each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from huizhen.clinic import Clinic
from huizhen.clinical.facts import FOOD_ALLERGY, IN_OWN_WORDS, TEST_RESULT, Fact
from huizhen.clinical.statements import Statement
from huizhen.intake.triage import cite
from huizhen.state.experts import Case, Step
from huizhen.state.opinions import QUOTE_CHARACTERS, Citation, Claim, citation_of
from huizhen.wording import Voice

STORY_QUOTED = 80
_BRACKET = re.compile(r" \(|（")


def restate(clinic: Clinic, facts: list[Fact], say: Voice) -> Iterator[Claim]:
    facts = [fact for fact in facts if fact.kind != "question"]
    groups = {
        "present": [f for f in facts if (f.status, f.when) == ("present", "now")],
        "past": [f for f in facts if (f.status, f.when) == ("present", "past")],
        "absent": [f for f in facts if f.status == "absent"],
        "unknown": [f for f in facts if f.status == "unknown"],
    }
    for key, group in groups.items():
        yield from listed(clinic, f"told.{key}", group, say)


def listed(
    clinic: Clinic, key: str, facts: Sequence[Fact], say: Voice, *, with_denials: bool = False
) -> list[Claim]:
    """One line, or none if there are no facts."""
    name = sign_of if with_denials else name_of
    names = dict.fromkeys(
        name(clinic, fact, say, facts) for fact in facts if not _within(fact, facts)
    )
    text = say(key, facts=say("separator.facts").join(names))
    return [Claim(text=text, sources=cite(facts))] if facts else []


def sign_of(clinic: Clinic, fact: Fact, say: Voice, beside: Sequence[Fact] = ()) -> str:
    name = name_of(clinic, fact, say, beside)
    return say("cause.denied", sign=name) if fact.status == "absent" else name


def name_of(clinic: Clinic, fact: Fact, say: Voice, beside: Sequence[Fact] = ()) -> str:
    concepts = clinic.vocabulary.concepts
    label = concepts[fact.concept].label[say.language] if fact.concept in concepts else fact.label
    if fact.status == "present" and (fact.kind == "medicine" or fact.concept == TEST_RESULT):
        return fact.words or label
    if fact.status != "present" or (fact.value is None and fact.concept not in IN_OWN_WORDS):
        return label
    differs = any(other.concept == fact.concept and other.quote != fact.quote for other in beside)
    if differs and fact.of and fact.of in concepts:
        label = say("report.detail", detail=label, symptom=concepts[fact.of].label[say.language])
    birth_date = fact.concept == "age" and fact.source and fact.source.kind == "record"
    return say("report.value", name=label, value=int(fact.value or 0) if birth_date else fact.words)


def _within(fact: Fact, facts: Sequence[Fact]) -> bool:
    """ "Warfarin" adds nothing to "I take warfarin and aspirin"."""
    if fact.concept == FOOD_ALLERGY:
        return any(map(fact.follows_from, facts))
    others = {other.words for other in facts if other.kind == "medicine"} - {fact.words}
    taken = fact.kind == "medicine" and fact.status == "present"
    return taken and any(fact.words in quote for quote in others)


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
            EvidenceItem(
                "told", told.text, f"“{told.text[:STORY_QUOTED]}”", [_words(told.id, told.text)]
            )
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
