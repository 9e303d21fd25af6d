"""What intake does for Chinese medicine alone: herbs that are told of, and which signs to ask."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from huizhen.clinic import Clinic
from huizhen.clinical.facts import OTHER_ALLERGY, Fact
from huizhen.clinical.findings import Findings
from huizhen.intake.answers import in_own_words
from huizhen.intake.questions import checklist
from huizhen.language import Language
from huizhen.state.consultation import Consultation
from huizhen.state.requests import YES, Ask, Option
from huizhen.tcm.herbs import is_food, load_herbs
from huizhen.tcm.prose import allergens_in, remedies_taken
from huizhen.tcm.scoring import rank
from huizhen.tcm.separation import is_sure, judge, telling_signs
from huizhen.tcm.signs import read_findings
from huizhen.tcm.syndromes import Syndrome
from huizhen.text.folding import fold
from huizhen.text.mentions import FactStatus

CONSTITUTION = "tcm_constitution"
"""It has a result of its own, so it is asked whatever the syndrome."""
PULSE = "tcm_pulse"
"""Only a practitioner can tell it, so it is not asked for a second time."""
UNTOLD = {"untold_signs": "syndromes.ask_untold", "more_untold_signs": "syndromes.ask_untold_again"}
GUESSED = "guessed_signs"
"""The slots of the questions that settle a syndrome. Each is asked once."""
MOST_SIGNS_ASKED = 8


def herbs_told(clinic: Clinic, text: str, facts: list[Fact], language: Language) -> list[Fact]:
    """The herbs that are taken or not tolerated, and that the ordinary reader does not know."""
    allergens = allergens_in(clinic.content, text)
    foods = [name for name in allergens if _is_a_food(clinic, name)]
    told = {
        "takes_medicines": remedies_taken(clinic.content, text),
        "drug_allergy": [name for name in allergens if name not in foods],
        OTHER_ALLERGY: foods,
    }
    read = " ".join(f.quote for f in facts if f.kind in ("medicine", "allergy", "condition"))
    checked = " + ".join(herbs_to_check(clinic, text))
    if checked and all(fact.concept != "asks_about_herbs" for fact in facts):
        told["asks_about_herbs"] = [checked]
    return [
        in_own_words(clinic, concept, name, language)
        for concept, names in told.items()
        for name in names
        if name not in read or concept == "asks_about_herbs"
    ]


def herbs_to_check(clinic: Clinic, text: str) -> list[str]:
    """Whoever asks for a differentiation while taking a remedy wants to know that it is safe."""
    asks = clinic.task_words.differentiation.search(fold(text))
    return remedies_taken(clinic.content, text) if asks else []


def _is_a_food(clinic: Clinic, name: str) -> bool:
    herb = load_herbs(clinic.content).find(name)
    return herb is not None and is_food(herb)


class Signs:
    """The patient's signs as differentiation will read them, which is more than the facts hold."""

    def __init__(self, clinic: Clinic, state: Consultation, findings: Findings) -> None:
        self._clinic, self._state = clinic, state
        texts = (given.text for given in state.patient.inputs if given.on_topic and given.text)
        self._in_story = [
            fact
            for text in texts
            for fact in read_findings(clinic.content, text).facts
            if fact.kind in ("symptom", "tcm") and findings.holds(fact.concept) is None
        ]
        self.unlisted = [
            f for f in self._in_story if f.is_complaint and not findings.told(f.concept)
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

    def settling_question(self) -> Ask | None:
        """A checklist of the signs that separate the alternatives, if an answer could name one."""
        asked = {one.slot for one in self._state.answered_requests}
        vocabulary = self._clinic.vocabulary
        known = [*self._clinic.findings(self._state.patient).facts, *self._in_story]
        verdict = judge(self._clinic.content, Findings(known, vocabulary))
        if verdict.named or not verdict.alternatives:
            return None
        if GUESSED not in asked:
            known, guessed = [fact.changed(certainty="confirmed") for fact in known], known
            hoped = judge(self._clinic.content, Findings(known, vocabulary))
            theirs = {fact.concept for fit, _ in hoped.named for fact in fit.signs}
            now = (f for f in guessed if (f.status, f.when) == ("present", "now"))
            if doubtful := [f for f in now if f.concept in theirs and not is_sure(f)]:
                return self._ask_guessed(doubtful)
        slot = next((slot for slot in UNTOLD if slot not in asked), None)
        syndromes = [fit.syndrome for fit in verdict.alternatives]
        if slot is None or not (signs := self._untold(known, syndromes)):
            return None
        return self._checklist(slot, UNTOLD[slot], signs)

    def _checklist(self, slot: str, wording: str, signs: list[str]) -> Ask:
        clinic, language = self._clinic, self._state.patient.language
        say, first = clinic.voice(language), clinic.vocabulary.concepts[signs[0]].label[language]
        text = say(wording) if len(signs) > 1 else say("question.one", sign=first)
        return checklist(clinic, slot, text, signs, language)

    def _untold(self, known: list[Fact], syndromes: Sequence[Syndrome]) -> list[str]:
        """Some for each alternative, from among those that the ten questions offer."""
        clinic, findings = self._clinic, Findings(known, self._clinic.vocabulary)
        slots = (slot for slot in clinic.roster.modes["tcm"].asks if slot != PULSE)
        offered = {name for slot in slots for name in clinic.guidelines.questions[slot].any_of}
        lists = [
            [
                name
                for name in telling_signs(findings, one, syndromes)
                if name in offered and not findings.told(name)
            ]
            for one in syndromes
        ]
        in_turn = (name for row in zip_longest(*lists) for name in row if name)
        signs = list(in_turn)[:MOST_SIGNS_ASKED]

        def settles(names: list[str], status: FactStatus) -> bool:
            told = (clinic.vocabulary.fact(n, "en", status, n) for n in names if n in signs)
            facts = [*known, *(fact.changed(certainty="confirmed") for fact in told)]
            return bool(judge(clinic.content, Findings(facts, clinic.vocabulary)).named)

        answers = (settles(names, "present") for names in lists)
        return signs if any(answers) or settles(signs, "absent") else []

    def _ask_guessed(self, facts: list[Fact]) -> Ask:
        """They are the patient's own words, so "all of these" comes first."""
        clinic, language = self._clinic, self._state.patient.language
        say, signs = clinic.voice(language), {fact.concept: fact for fact in facts}
        question = self._checklist(GUESSED, "syndromes.ask_guessed", list(signs))
        if len(signs) == 1:
            return question
        none, *each, unsure = question.options
        told = [
            clinic.vocabulary.fact(f.concept, language, "present", f.quote) for f in signs.values()
        ]
        every = Option(key=YES, label=say("syndromes.all_right"), facts=told)
        return question.changed(options=[every, *each, none, unsure])
