"""What a message asks for besides a complaint: a check of medicines, a look at a record."""

import re
from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from huizhen.calculators.catalogue import load_catalogue
from huizhen.calculators.values import height_in
from huizhen.clinic import Clinic
from huizhen.clinical.facts import IN_OWN_WORDS, Fact
from huizhen.documents.files import FileKind
from huizhen.intake.answers import in_own_words
from huizhen.intake.herb_question import EATEN, HerbQuestion
from huizhen.intake.phrasing import find
from huizhen.language import Language
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.lists import read_sentence, read_taken
from huizhen.medicines.near_misses import suggestions_for
from huizhen.reading.result import Reading
from huizhen.records.queries.planning import plan

QUESTION_CHARACTERS = 1000
_NUMBER = re.compile(r"(?<![A-Za-z\d.-])\d+(?:\.\d+)?")


@dataclass
class Errands:
    clinic: Clinic
    text: str
    reading: Reading
    at_hand: Set[FileKind]
    today: date
    has_history: bool
    """Medicines or allergies of the patient are known already."""

    @cached_property
    def modes(self) -> list[str]:
        """In the order in which their answers matter, the most last."""
        if not self.text:
            return []
        words, herbs = self.clinic.errand_words, self._herbs.asked
        of_results = bool(self.at_hand) and self.of_results
        tcm = self._says(words.tcm) and not self._says(words.tcm_tried)
        asks = {
            "tcm": tcm and not herbs and not self._informs,
            "record": of_results and "record" in self.at_hand,
            "labs": of_results and self.at_hand & {"record", "report"} == {"report"},
            "calculate": self.calculates,
            "medicines": self._for_the_pharmacist,
            "herbs": herbs,
        }
        return [mode for mode, asked in asks.items() if asked and mode in self.clinic.roster.modes]

    @cached_property
    def of_results(self) -> bool:
        """It asks what a record or a report holds, whether or not there is one."""
        if not self.text or "record" in self.reading.cues:
            return bool(self.text)
        own = self.at_hand or not self.reading.seeks_information
        own = own or find(self.clinic, "own_results", self.text) is not None
        return bool(own and plan(self.clinic.content, self.text, self.today))

    @cached_property
    def told(self) -> Reading:
        """Read as a general question or an everyday one, it loses what it tells of the patient."""
        if self.reading.medical and not self.reading.seeks_information:
            return self.reading
        own = self.clinic.reader.read(self.text, expecting="question")
        facts = [fact for fact in own.facts if fact.kind != "question"]
        return own.model_copy(update={"facts": facts, "seeks_information": False})

    @cached_property
    def calculates(self) -> bool:
        """ "BMI for 82 kg, 1.80 m" asks for one. "My BMI is 32" does not."""
        words, text = self.clinic.errand_words, self.text[:QUESTION_CHARACTERS]
        if self._about_weight:
            return True
        if not load_catalogue(self.clinic.content).named_in(text, unless_before=words.a_result):
            return False
        general = self._says(words.about_the_subject) and not self._says(words.personal)
        if general and len(_NUMBER.findall(text)) < 2:
            return False
        unwell = any(f.is_complaint and f.kind != "measure" for f in self.reading.facts)
        return self._says(words.calculate) or not (unwell or "\n" in text.strip())

    @cached_property
    def considered(self) -> list[str]:
        """The medicines that it asks about, which need not be taken."""
        formulary, names = load_formulary(self.clinic.content), []
        for words in [] if self._herbs.is_a_formula else self._asked_about:
            read = read_sentence(words, formulary)
            unknown = [name for name in read.unknown if not self._herbs.covers(name)]
            if read.known or any(suggestions_for(name, formulary) for name in unknown):
                names += [*(named.words for named in read.known), *unknown]
        if names or self._checks_medicines or self._herbs.asked:
            names += self._named
        accounted = " ".join(
            fact.quote
            for fact in (self.told.facts if names else [])
            if fact.concept in IN_OWN_WORDS
            or (fact.kind == "medicine" and (fact.status, fact.when) != ("present", "now"))
        )
        return [name for name in dict.fromkeys(names) if name not in accounted]

    def facts(self, told: list[Fact], language: Language, height: str | None) -> list[Fact]:
        """`told`, less what is only asked about, and with the question itself.

        No concept holds a height, so one that was told earlier goes with the question.
        """
        asked = ", ".join(self.considered) if {"medicines", "herbs"} & {*self.modes} else ""
        kept = [f for f in told if not (f.kind == "medicine" and f.quote and f.quote in asked)]
        if "herbs" in self.modes and not any(f.is_complaint and f.kind == "symptom" for f in told):
            kept = [fact for fact in kept if fact.concept not in EATEN]
        score = ["BMI" * self._about_weight, self.text, height]
        questions = {
            "asks_about_medicines": "medicines" in self.modes and asked,
            "asks_about_herbs": "herbs" in self.modes and self._herbs.words(self.considered),
            "asks_for_a_score": "calculate" in self.modes and "\n".join(filter(None, score)),
            "question": {"record", "labs"} & set(self.modes) and self.text,
        }
        return kept + [
            in_own_words(self.clinic, concept, words, language, QUESTION_CHARACTERS)
            for concept, words in questions.items()
            if isinstance(words, str) and words
        ]

    @cached_property
    def _asked_about(self) -> list[str]:
        """The words that stand where a question names its medicines."""
        words, text = self.clinic.errand_words, self.text[:QUESTION_CHARACTERS]
        matches = (match for pattern in words.considering for match in pattern.finditer(text))
        return [words.after_the_names.split(match["names"])[0] for match in matches]

    @cached_property
    def _herbs(self) -> HerbQuestion:
        text = self.text[:QUESTION_CHARACTERS]
        return HerbQuestion(self.clinic, text, self.reading.facts, self._asked_about, self._named)

    @property
    def _for_the_pharmacist(self) -> bool:
        """Beside a herb, "nothing was found" of one prescribed medicine would only mislead."""
        if not (self.considered or self._checks_medicines):
            return False
        if not self._herbs.asked or self.has_history:
            return True
        if all(map(self._herbs.covers, [*self._named, *self.considered])):
            return False
        read = read_sentence(", ".join(self.considered), load_formulary(self.clinic.content))
        self_chosen = any(not named.prescription_only for named in read.known)
        return self_chosen or len({*self._named, *self.considered}) > 1

    @cached_property
    def _about_weight(self) -> bool:
        """ "Am I overweight? 168 cm, 79 kg" asks for a BMI without naming it."""
        complaints = {fact.concept for fact in self.reading.facts if fact.is_complaint}
        asks = complaints == {"weight"} and find(self.clinic, "weight_question", self.text)
        return bool(asks and height_in(self.clinic.content, self.text))

    @cached_property
    def _named(self) -> list[str]:
        formulary, text = load_formulary(self.clinic.content), self.text[:QUESTION_CHARACTERS]
        return list(dict.fromkeys(named.words for named in formulary.named_in(text)))

    @cached_property
    def _checks_medicines(self) -> bool:
        words = self.clinic.errand_words
        if self._says(words.check_mine):
            return True
        safe = self._says(words.is_it_safe)
        together = self._says(words.go_together) and not self._says(words.about_the_subject)
        if not (safe or together) or not self._named:
            return False
        takes = any(fact.concept == "takes_medicines" for fact in self.told.facts)
        return len(self._named) > 1 or (safe and takes)

    @property
    def _informs(self) -> bool:
        return self.reading.seeks_information and not self._says(self.clinic.errand_words.personal)

    def _says(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.text[:QUESTION_CHARACTERS]) is not None


def classes_taken(clinic: Clinic, facts: list[Fact], language: Language) -> list[Fact]:
    """Red flags name classes of medicine, and the formulary knows more of their members."""
    concepts, known = clinic.vocabulary.concepts, {fact.concept for fact in facts}
    return [
        clinic.vocabulary.fact(name, language, "present", named.words).model_copy(
            update={"about": fact.about}
        )
        for fact in facts
        if (fact.concept, fact.status, fact.when) == ("takes_medicines", "present", "now")
        for named in read_taken(fact.quote, load_formulary(clinic.content)).known
        for name in sorted(named.classes & concepts.keys() - known)
        if concepts[name].kind == "medicine"
    ]
