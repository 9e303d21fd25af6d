"""Reads uploaded FHIR files into one patient's record."""

from huizhen.documents.files import forget
from huizhen.records.contents import RecordItem
from huizhen.records.items import Event
from huizhen.records.medicines import MedicineStatus, MedicineUse
from huizhen.records.patients import RecordPatient
from huizhen.records.problems import Problem
from huizhen.records.reader import patients_in, read_record, read_records
from huizhen.records.readings import Reading
from huizhen.records.record import Gaps, Record

__all__ = [
    "Event",
    "Gaps",
    "MedicineStatus",
    "MedicineUse",
    "Problem",
    "Reading",
    "Record",
    "RecordItem",
    "RecordPatient",
    "forget",
    "patients_in",
    "read_record",
    "read_records",
]
