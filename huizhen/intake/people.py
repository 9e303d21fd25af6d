"""Whom a consultation is for, and what carries over from that person's earlier ones."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from huizhen.clinic import Clinic
from huizhen.clinical.facts import SELF, SEXES, SOMEONE, Fact
from huizhen.intake.results import Identity
from huizhen.language import Language
from huizhen.state.consultation import Consultation
from huizhen.state.patient import Person
from huizhen.state.requests import NO, UNSURE, WHOSE, YES, Ask, Option

FRESH_FOR = timedelta(days=90)
"""After this, medicines, a pregnancy and any "none" are asked again."""
GROWS_BY = {"age": timedelta(days=365.25), "gestation": timedelta(weeks=1)}


def could_be(clinic: Clinic, first: str, second: str) -> bool:
    """Whether two ways of naming someone may mean one person: "my son", "the baby", "he"."""
    if first == second or SELF in (first, second):
        return first == second
    relations = clinic.reader.relations
    alike = first in relations[second].may_mean or second in relations[first].may_mean
    return alike or SOMEONE in (first, second)


def on_file(
    clinic: Clinic, state: Consultation, profiles: Sequence[Person], now: datetime
) -> list[Person]:
    """`profiles` come from the user's other consultations, newest first."""
    if state.control.by_clinician:
        return []  # each is another patient, so nothing carries over
    user = state.patient.server_id
    profiles = [one for one in profiles if user is None or one.server_id in (None, user)]
    return list(_combine(clinic, profiles, now, state.patient.language).values())


def identify(clinic: Clinic, state: Consultation, people: Sequence[Person]) -> Identity:
    relations, relation = clinic.reader.relations, state.patient.relation
    language, known = state.patient.language, {person.id: person for person in people}

    def newcomer(relation: str) -> Person:
        unique = relations[relation].unique
        fresh = Person(
            id=relation if unique else state.id, relation=relation, label=relations[relation].label
        )
        return known.get(fresh.id, fresh)

    if state.control.by_clinician:
        return Identity(person=newcomer(SOMEONE))
    if relation and relations[relation].unique:
        return Identity(person=newcomer(relation))
    candidates = [
        person
        for person in known.values()
        if person.relation != SELF and could_be(clinic, relation or SOMEONE, person.relation)
    ]
    if not candidates:
        return Identity(person=newcomer(relation or SELF))
    if state.triage.level == "emergency":
        return Identity(person=newcomer(relation or SOMEONE))

    say = clinic.voice(language)
    options = [
        Option(key=f"p{number}", label=_describe(clinic, person, language), person=person)
        for number, person in enumerate(candidates if relation else [newcomer(SELF), *candidates])
    ]
    options.append(Option(key=UNSURE, label=say("who.other"), person=newcomer(relation or SOMEONE)))
    return Identity(question=Ask(slot="person", kind="person", text=say("who"), options=options))


def _describe(clinic: Clinic, person: Person, language: Language) -> str:
    say = clinic.voice(language)
    name = say("who.self") if person.relation == SELF else person.label[language]
    details = [
        fact.quote if fact.concept == "age" else fact.label
        for fact in person.facts
        if fact.concept == "age" or (fact.kind, fact.status) == ("condition", "present")
    ]
    label = say("who.known", name=name, details=say.listing(details[:3])) if details else name
    return label[:1].upper() + label[1:]


def _combine(
    clinic: Clinic, profiles: Sequence[Person], now: datetime, language: Language
) -> dict[str, Person]:
    """For each person and topic, the latest consultation that speaks to it holds."""
    people: dict[str, Person] = {}
    for earlier in profiles:
        person = people.get(earlier.id) or earlier.changed(facts=[])
        topics = {fact.topic for fact in person.facts}
        more = [
            _today(clinic, fact, now - fact.source.at, language)
            for fact in earlier.facts
            if fact.source and fact.concept in clinic.vocabulary.concepts
            if fact.topic not in topics or _adds_an_allergy(fact, person)
            if now - fact.source.at < FRESH_FOR or _permanent(fact)
        ]
        people[person.id] = person.changed(facts=[*person.facts, *more])
    return people


def _adds_an_allergy(fact: Fact, person: Person) -> bool:
    """Naming a second allergy does not take back the first."""
    later = [other for other in person.facts if other.concept == fact.concept]
    return fact.kind == "allergy" and all(f.status == "present" for f in [fact, *later])


def _permanent(fact: Fact) -> bool:
    if fact.kind == "demographic":
        return fact.concept == "age" or fact.concept in SEXES
    return fact.status == "present" and fact.kind not in ("medicine", "pregnancy")


def _today(clinic: Clinic, fact: Fact, elapsed: timedelta, language: Language) -> Fact:
    changes: dict[str, object] = {"label": clinic.vocabulary.concepts[fact.concept].label[language]}
    if fact.concept in GROWS_BY and fact.value is not None and elapsed.days > 0:
        more = elapsed / GROWS_BY[fact.concept]
        changes |= {"value": fact.value + more, "upper": fact.upper and fact.upper + more}
    return fact.changed(**changes)


def whose(clinic: Clinic, patient: Person, facts: Sequence[Fact], language: Language) -> Ask:
    """Each option files the facts under another person."""
    say = clinic.voice(language)

    def filed(key: str, wording: str, about: str | None) -> Option:
        return Option(key=key, label=say(wording), facts=[f.changed(about=about) for f in facts])

    options = [
        filed(YES, "option.yes", None),
        filed(SELF, "whose.mine", SELF),
        filed(NO, "who.other", SOMEONE),
    ]
    text = say("whose", person=patient.label[language])
    return Ask(slot=WHOSE, kind="confirm", text=text, options=options)
