"""A first look at an upload: whether it is a record, and whether it is this patient's."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from huizhen.clinic import Clinic
from huizhen.consultation.patient import Attachment
from huizhen.consultation.requests import NO, UNSURE, YES, Ask, Option
from huizhen.errors import InputError
from huizhen.facts import SEXES, Fact, Source
from huizhen.tools.base import File
from huizhen.tools.records import read_record
from huizhen.wording import Voice

AGE_TOLERANCE = 2
ADULT = 18


class Filing(NamedTuple):
    attachments: list[Attachment]
    facts: list[Fact]
    question: Ask | None


def inspect(clinic: Clinic, file: File, now: datetime) -> Attachment:
    try:
        patient = read_record(file).patient
    except InputError as error:
        return Attachment(id=file.id, name=file.name, problem=str(error))
    if patient is None:
        return Attachment(id=file.id, name=file.name)

    facts = []
    if patient.sex:
        facts.append(clinic.vocabulary.fact(patient.sex, "en", "present", patient.sex))
    if (age := patient.age(now.date())) is not None:
        fact = clinic.vocabulary.fact("age", "en", "present", patient.birth_date or "")
        facts.append(fact.model_copy(update={"value": age}))
    source = Source(kind="record", ref=patient.reference, at=now)
    holder = [fact.model_copy(update={"source": source}) for fact in facts]
    return Attachment(id=file.id, name=file.name, holder=holder)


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
    facts = [fact for fact in holder if fact.topic not in topics]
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
