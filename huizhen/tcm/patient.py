"""The patient as the herb rules see them: their history, with whatever a caller adds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from huizhen.clinical.allergens import is_an_allergy, ruled_out_by
from huizhen.clinical.facts import FOOD_ALLERGY, OWN, Fact
from huizhen.clinical.findings import Findings
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.medicines.formulary import Named, load_formulary
from huizhen.medicines.history import MedicalHistory
from huizhen.reading.reader import Reader
from huizhen.tcm.constitution import ConstitutionId, estimate_constitution
from huizhen.tcm.herb_rules import load_herb_rules
from huizhen.text.phrases import NameBook, name_key

_BETWEEN_CONDITIONS = re.compile(r"[,;，；、和]|\band\b")


@dataclass(frozen=True)
class Allergy:
    """An allergy in the patient's words, with the herbs and allergens that it covers."""

    words: str
    rules_out: frozenset[str]


@dataclass(frozen=True)
class PatientDetails:
    """What a caller says of the patient. It adds to what is known, and takes nothing away."""

    medicines: Sequence[str] = ()
    pregnant: bool = False
    allergies: Sequence[str] = ()
    conditions: Sequence[str] = ()
    constitution: str = ""


@dataclass
class HerbProfile:
    """What the herb rules test a herb against."""

    findings: Findings
    medicines: list[Named] = field(default_factory=list)
    unknown_medicines: list[str] = field(default_factory=list)
    allergies: list[Allergy] = field(default_factory=list)
    constitutions: set[ConstitutionId] = field(default_factory=set)
    unread: list[str] = field(default_factory=list)
    """Conditions, allergies and constitutions that a caller gave and that are not known."""

    @property
    def may_be_pregnant(self) -> bool:
        return self.findings.holds("pregnant") is None and self.findings.can_have("pregnant")


def with_pregnancy(content: Content, findings: Findings) -> Findings:
    vocabulary = Vocabulary.load(content)
    return Findings([*findings.facts, vocabulary.fact("pregnant", "en", "present", "")], vocabulary)


def profile_of(history: MedicalHistory, told: PatientDetails) -> HerbProfile:
    content, profile = history.content, HerbProfile(history.facts)
    _add_conditions(content, profile, told.conditions)
    if told.pregnant:
        profile.findings = with_pregnancy(content, profile.findings)
    if told.medicines or history.facts.facts or history.record:
        medicines = history.medicines(told.medicines)
        profile.medicines, profile.unknown_medicines = medicines.known, medicines.unknown
    problems = history.record.problems if history.record else ()
    recorded = dict.fromkeys(one.name for one in problems if one.kind != "condition")
    _add_allergies(content, profile, [*told.allergies, *recorded])
    _add_constitutions(content, profile, told.constitution)
    return profile


def _add_conditions(content: Content, profile: HerbProfile, conditions: Sequence[str]) -> None:
    if not conditions:
        return
    vocabulary, facts = Vocabulary.load(content), list(profile.findings.facts)
    for words in conditions:
        parts = filter(str.strip, _BETWEEN_CONDITIONS.split(words))
        readings = [_read_condition(content, part.strip()) for part in parts]
        facts += [fact for reading in readings for fact in reading]
        if not all(readings):
            profile.unread.append(words)
    profile.findings = Findings(facts, vocabulary)


def _read_condition(content: Content, words: str) -> list[Fact]:
    vocabulary = Vocabulary.load(content)
    if concept := _concept_names(content).get(name_key(words)):
        return [vocabulary.fact(concept, "en", "present", words)]
    return _reader(content).read(words).facts


@cache
def _concept_names(content: Content) -> dict[str, str]:
    """Concepts by id and label, which spares most calls the wait for the reader to load."""
    concepts = Vocabulary.load(content).concepts
    return {
        name_key(name): concept
        for concept, entry in concepts.items()
        if entry.kind in ("condition", "pregnancy", "demographic") and not entry.unit
        for name in (concept, entry.label.en, entry.label.zh)
    }


@cache
def _reader(content: Content) -> Reader:
    return Reader(content, Vocabulary.load(content))


def _add_allergies(content: Content, profile: HerbProfile, allergies: Sequence[str]) -> None:
    for words in allergies:
        allergy = Allergy(words, ruled_out_by(content, words))
        profile.allergies.append(allergy)
        if not (allergy.rules_out or load_formulary(content).named_in(words)):
            profile.unread.append(words)
    told = [f for f in profile.findings.facts if is_an_allergy(f) and f.status == "present"]
    for fact in [*told, *profile.findings.evidence("hay_fever")]:
        profile.allergies.append(_stated_allergy(content, fact))


def _stated_allergy(content: Content, fact: Fact) -> Allergy:
    words = fact.words or fact.label
    own = fact.label if fact.concept.startswith(OWN) else ""
    ruled_out = ruled_out_by(content, f"{words}, {own}")
    if fact.concept == "hay_fever":
        ruled_out |= ruled_out_by(content, "pollen")
    if fact.concept == FOOD_ALLERGY and not ruled_out:
        # To a food that is not named, or not known: any common allergen may be the one.
        ruled_out = frozenset(load_herb_rules(content).common_allergens)
    return Allergy(words, ruled_out)


def _add_constitutions(content: Content, profile: HerbProfile, words: str) -> None:
    if profile.findings.facts:
        profile.constitutions |= {
            one.id for one in estimate_constitution(content, profile.findings)
        }
    names = {
        name_key(name): constitution
        for constitution, known_as in load_herb_rules(content).constitutions.items()
        for name in (constitution, *known_as.en, *known_as.zh)
    }
    named = {match.value for match in NameBook(names).find(words.replace("_", " "))}
    profile.constitutions |= named
    if words.strip() and not named:
        profile.unread.append(words)
