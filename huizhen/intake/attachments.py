"""A first look at an upload: whether it is a record, and whose."""

from datetime import datetime

from huizhen.clinic import Clinic
from huizhen.consultation.patient import Attachment
from huizhen.errors import InputError
from huizhen.facts import Source
from huizhen.tools.base import File
from huizhen.tools.records import read_record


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
