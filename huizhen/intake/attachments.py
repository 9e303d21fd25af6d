"""A first look at an upload: whether it is a record, and whether it is this patient's."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from huizhen.clinic import Clinic
from huizhen.consultation.patient import Attachment
from huizhen.consultation.requests import NO, UNSURE, YES, Ask, Option
from huizhen.errors import InputError
from huizhen.facts import IN_OWN_WORDS, SEXES, Fact, FactKind, Source
from huizhen.intake.reading.result import SELF
from huizhen.tools.base import File
from huizhen.tools.records import Record, read_record
from huizhen.wording import Voice

AGE_TOLERANCE = 2
ADULT = 18
MOST_NAMES = 100
NAME_CHARACTERS = 200


class Filing(NamedTuple):
    attachments: list[Attachment]
    facts: list[Fact]
    question: Ask | None


def inspect(clinic: Clinic, file: File, now: datetime) -> Attachment:
    try:
        record = read_record(file)
    except InputError as error:
        return Attachment(id=file.id, name=file.name, problem=str(error))
    facts = {
        (fact.concept, fact.quote if fact.concept in IN_OWN_WORDS else ""): fact.model_copy(
            update={"source": Source(kind="record", ref=reference, at=now)}
        )
        for reference, fact in _stated(clinic, record, now)
    }
    return Attachment(id=file.id, name=file.name, facts=list(facts.values()))


def _stated(clinic: Clinic, record: Record, now: datetime) -> Iterator[tuple[str, Fact]]:
    """A record's background only. What is wrong today must come from the patient."""

    def fact(concept: str, quote: str) -> Fact:
        return clinic.vocabulary.fact(concept, "en", "present", quote[:NAME_CHARACTERS])

    def named_in(name: str, *kinds: FactKind) -> list[Fact]:
        found = clinic.reader.read(name[:NAME_CHARACTERS]).facts
        theirs = [f for f in found if f.status == "present" and f.about in (None, SELF)]
        return [fact(f.concept, name) for f in theirs if f.kind in kinds]

    if patient := record.patient:
        if patient.sex:
            yield patient.reference, fact(patient.sex, patient.sex)
        if (age := patient.age(now.date())) is not None:
            born = fact("age", patient.birth_date or "")
            yield patient.reference, born.model_copy(update={"value": age})
    for problem in list({p.name: p for p in record.problems}.values())[-MOST_NAMES:]:
        if problem.kind == "condition":
            yield from ((problem.source, f) for f in named_in(problem.name, "condition"))
        elif problem.kind == "drug_allergy" or named_in(problem.name, "medicine"):
            yield problem.source, fact("drug_allergy", problem.name)
    active = {use.name: use for use in record.medicines if use.name and use.status == "active"}
    for name, use in list(active.items())[-MOST_NAMES:]:
        yield from ((use.source, f) for f in named_in(name, "medicine"))


def file_records(
    clinic: Clinic,
    say: Voice,
    new: list[Attachment],
    earlier: Sequence[Attachment],
    known: Sequence[Fact],
    *,
    maybe_a_child: bool,
    maybe_anothers: bool,
) -> Filing:
    """A record that may be someone else's is held back until the user says that it is not."""
    records = [attachment for attachment in new if not attachment.problem]
    holder = next((record.holder for record in records if record.holder), [])
    told = [f for f in known if f.status == "present" and not _from_a_record(f)]
    topics = {fact.topic for fact in told}
    stated = [fact for record in records for fact in record.facts]
    facts = [fact for fact in stated if fact.topic not in topics or fact.kind == "allergy"]
    replaced = [
        old for old in earlier if holder and old.holder and _whose(old.holder) != _whose(holder)
    ]
    adult = any(fact.concept == "age" and (fact.value or 0) >= ADULT for fact in facts)
    if not records or not (
        maybe_anothers or replaced or disagree(holder, told) or (maybe_a_child and adult)
    ):
        return Filing(new, facts, None)

    def unused(attachment: Attachment, key: str) -> Attachment:
        return attachment.model_copy(update={"problem": attachment.problem or say(key)})

    details = [
        say("record.age", age=int(f.value))
        if f.value is not None
        else clinic.vocabulary.concepts[f.concept].label[say.language]
        for f in holder
    ]
    names = say.listing(record.name for record in records)
    used = [*records, *(unused(old, "record.replaced") for old in replaced)]
    question = Ask(
        slot="record",
        kind="confirm",
        text=say("record.whose", names=names, details=say.listing(details) or "?"),
        options=[
            Option(key=YES, label=say("record.yes"), facts=facts, attachments=used),
            Option(key=NO, label=say("record.no")),
            Option(key=UNSURE, label=say("option.unsure")),
        ],
    )
    return Filing([unused(attachment, "record.doubtful") for attachment in new], [], question)


def disagree(first: Sequence[Fact], second: Sequence[Fact]) -> bool:
    """Whether two sets of facts give another sex or a clearly different age."""
    return any(_differ(a, b) for a in first for b in second if a.status == b.status == "present")


def _differ(first: Fact, second: Fact) -> bool:
    if first.concept in SEXES and second.concept in SEXES:
        return first.concept != second.concept
    if not first.concept == second.concept == "age" or first.value is None or second.value is None:
        return False
    younger, older = sorted((first, second), key=lambda fact: fact.value or 0)
    top = younger.upper or younger.value or 0
    # A year means more to a baby.
    return (older.value or 0) - top > min(AGE_TOLERANCE, 0.1 + top / 2)


def _from_a_record(fact: Fact) -> bool:
    return fact.source is not None and fact.source.kind == "record"


def _whose(holder: list[Fact]) -> set[str]:
    return {fact.source.ref for fact in holder if fact.source}
