"""Chooses the next question: danger first, and only what is untold and could change the outcome."""

from collections.abc import Iterator, Set

from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import Question
from huizhen.clinical.urgency import Urgency, rank
from huizhen.intake.opening import opening_question, wants_only_advice
from huizhen.intake.questions import WORSENING, checklist, shared_question
from huizhen.intake.triage import rules_for
from huizhen.language import Language
from huizhen.state.consultation import Consultation
from huizhen.state.requests import COMPLAINT, Ask

CHECKLIST_LENGTH = 12
DURATION = "duration"


def questions_left(
    clinic: Clinic,
    state: Consultation,
    findings: Findings,
    level: Urgency | None,
    spoken: Set[str] = frozenset(),
) -> list[Ask]:
    """In the order to ask them. What is `spoken` in traditional terms is asked only as a danger."""
    language = state.patient.language
    selected = clinic.guidelines.select(findings)
    protocols = selected.values()
    described = any(protocol.applies(findings) for protocol in protocols) or any(
        fact.kind in ("symptom", "event") and (fact.status, fact.when) == ("present", "now")
        for fact in state.patient.known
    )
    if opening := opening_question(clinic, state, findings):
        return [opening]
    if wants_only_advice(state) and rank(level) < rank("urgent"):
        return []
    asked = {request.slot for request in state.answered_requests}
    if not (described or findings.told(COMPLAINT) or COMPLAINT in asked):
        return [shared_question(clinic, COMPLAINT, language)]

    own = {
        f"{name}/{key}": question
        for name, protocol in selected.items()
        for key, question in protocol.questions.items()
        if question.applies(findings)
    }
    optional = {
        name
        for question in own.values()
        for concept in question.concepts
        if not question.danger and not findings.told(concept)
        for name in clinic.vocabulary.broader[concept]
    }
    deciding: set[str] = set()
    for rule in rules_for(clinic, findings, optional):
        if rank(rule.level) > rank(level):
            deciding |= rule.when.judge(findings).open

    required = [
        shared_question(clinic, slot, language)
        for slot in dict.fromkeys(slot for protocol in protocols for slot in protocol.required)
        if clinic.guidelines.questions[slot].is_open(findings)
    ]
    planner = _Planner(clinic, state, findings, deciding - spoken)
    return [
        *planner.ask({slot: q for slot, q in own.items() if q.danger}),
        *required,
        *(one for one in _durations(clinic, findings, deciding, language) if one.slot not in asked),
        *planner.ask({slot: q for slot, q in own.items() if not q.danger}),
    ]


def _durations(
    clinic: Clinic, findings: Findings, deciding: Set[str], language: Language
) -> Iterator[Ask]:
    """How long one complaint has lasted says nothing of another, on which a rule may turn."""
    question, say = shared_question(clinic, DURATION, language), clinic.voice(language)
    for slot in sorted(deciding) if findings.holds(DURATION) else ():
        detail, _, of = slot.partition("/")
        if detail == DURATION and findings.holds(of):
            options = [
                one.changed(facts=[fact.changed(of=of) for fact in one.facts])
                for one in question.options
            ]
            text = say("question.duration", sign=clinic.vocabulary.concepts[of].label[language])
            yield question.changed(slot=slot, text=text, options=options)


def modes_questions(
    clinic: Clinic, state: Consultation, findings: Findings, slots: list[str]
) -> Iterator[Ask]:
    """A mode's own. A checklist is asked once, for the signs that are still untold."""
    language = state.patient.language
    answered = {request.slot for request in state.answered_requests}
    for slot in dict.fromkeys(slots):
        question = clinic.guidelines.questions[slot]
        if question.fills == "takes_medicines" and _names_a_pair(findings):
            continue
        untold = [c for c in question.any_of if not findings.told(c) and findings.can_have(c)]
        if len(question.any_of) < 2 or question.one_of:
            if question.is_open(findings):
                yield shared_question(clinic, slot, language)
        elif len(untold) > 1 and slot not in answered and question.applies(findings):
            yield checklist(clinic, slot, question.text[language], untold, language)


def _names_a_pair(findings: Findings) -> bool:
    """ "Can I take X with Y?" has said what to check."""
    return any(", " in fact.quote for fact in findings.evidence("asks_about_medicines"))


class _Planner:
    def __init__(
        self, clinic: Clinic, state: Consultation, findings: Findings, deciding: set[str]
    ) -> None:
        self._clinic = clinic
        self._language = state.patient.language
        self._findings = findings
        self._deciding = deciding
        self._asked = {request.text for request in state.answered_requests}
        self._asked_about = {f.concept for f in state.patient.facts if f.superseded_by}
        self._planned: set[str] = set()

    def ask(self, questions: dict[str, Question]) -> Iterator[Ask]:
        """Several complaints share one checklist, so each adds options and not questions."""
        lists: dict[str, list[str]] = {}
        for slot, question in questions.items():
            concepts = [c for c in question.concepts if self._worth_asking(c, question)]
            self._planned.update(concepts)
            if len(question.any_of) > 1 and not question.one_of:
                lists |= {slot: concepts} if concepts else {}
            elif concepts and question.is_open(self._findings):
                yield shared_question(self._clinic, slot, self._language)

        items = [(slot, concept) for slot, concepts in lists.items() for concept in concepts]
        pages = -(-len(items) // CHECKLIST_LENGTH)
        for page in range(pages):
            part = items[page * len(items) // pages : (page + 1) * len(items) // pages]
            slots = list(dict.fromkeys(slot for slot, _ in part))
            concepts = [concept for _, concept in part]
            text = self._lead_in([questions[slot] for slot in slots], concepts)
            yield checklist(self._clinic, "+".join(slots), text, concepts, self._language)

    def _worth_asking(self, concept: str, question: Question) -> bool:
        if concept in self._planned or self._findings.told(concept):
            return False
        if not self._findings.can_have(concept):
            return False
        return question.danger or bool(self._clinic.vocabulary.broader[concept] & self._deciding)

    def _lead_in(self, questions: list[Question], concepts: list[str]) -> str:
        say = self._clinic.voice(self._language)
        labels = [self._clinic.vocabulary.concepts[c].label[self._language] for c in concepts]
        if len(labels) == 1:
            return say("question.one", sign=labels[0])
        wordings = [questions[0].text[self._language]] if len(questions) == 1 else []
        wordings.append(say("question.danger" if questions[0].danger else "question.more"))
        if self._asked_about & set(concepts) and self._findings.holds(WORSENING):
            wordings = [say("question.since")]
        fresh = (text for text in wordings if text not in self._asked)
        return next(fresh, say("question.rest", signs=say.listing(labels[:2])))
