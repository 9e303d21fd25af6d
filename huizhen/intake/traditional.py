"""What intake does for Chinese medicine alone: herbs that are told of, and which signs to ask."""

from collections.abc import Iterator

from huizhen.clinic import Clinic
from huizhen.clinical.facts import Fact
from huizhen.clinical.findings import Findings
from huizhen.intake.answers import in_own_words
from huizhen.language import Language
from huizhen.state.consultation import Consultation
from huizhen.tcm.differentiate import rank
from huizhen.tcm.prose import allergens_in, remedies_taken
from huizhen.tcm.signs import read_findings
from huizhen.text.mentions import FactStatus

CONSTITUTION = "tcm_constitution"
"""It has a result of its own, so it is asked whatever the syndrome."""


def herbs_told(clinic: Clinic, text: str, facts: list[Fact], language: Language) -> list[Fact]:
    """The herbs that are taken or not tolerated, and that the ordinary reader does not know."""
    told = {
        "takes_medicines": remedies_taken(clinic.content, text),
        "drug_allergy": allergens_in(clinic.content, text),
    }
    read = " ".join(f.quote for f in facts if f.kind in ("medicine", "allergy", "condition"))
    return [
        in_own_words(clinic, concept, name, language)
        for concept, names in told.items()
        for name in names
        if name not in read
    ]


class Signs:
    """The patient's signs as differentiation will read them, which is more than the facts hold."""

    def __init__(self, clinic: Clinic, state: Consultation, findings: Findings) -> None:
        self._clinic = clinic
        texts = (given.text for given in state.patient.inputs if given.on_topic and given.text)
        self.unlisted = [
            fact
            for text in texts
            for fact in read_findings(clinic.content, text).facts
            if fact.is_complaint and fact.kind == "symptom" and not findings.told(fact.concept)
        ]
        self.findings = Findings([*findings.facts, *self.unlisted], clinic.vocabulary)

    def worth_asking(self, slot: str) -> bool:
        """Not if the patient has described its subject, or no answer would change the syndrome."""
        question = self._clinic.guidelines.questions[slot]
        if len(question.any_of) < 2 or question.one_of or slot == CONSTITUTION:
            return True
        if (leading := self._leading([])) is None:
            return not any(map(self._is_traditional, filter(self.findings.holds, question.any_of)))
        if any(map(self.findings.holds, question.any_of)):
            return False
        return any(self._leading(answer) != leading for answer in self._answers(question.any_of))

    def _is_traditional(self, concept: str) -> bool:
        """Whoever says 舌淡 has looked at the tongue. A tired patient has more to tell."""
        return self._clinic.vocabulary.concepts[concept].kind == "tcm"

    def _answers(self, concepts: list[str]) -> Iterator[list[Fact]]:
        """Each sign alone, and none of them."""

        def fact(concept: str, status: FactStatus) -> Fact:
            return self._clinic.vocabulary.fact(concept, "en", status, concept)

        untold = [concept for concept in concepts if not self.findings.told(concept)]
        yield [fact(concept, "absent") for concept in untold]
        yield from ([fact(concept, "present")] for concept in untold)

    def _leading(self, answer: list[Fact]) -> str | None:
        findings = Findings([*self.findings.facts, *answer], self._clinic.vocabulary)
        fits = rank(self._clinic.content, findings)
        return next((fit.syndrome.id for fit in fits if fit.is_enough), None)
