"""Reads uploaded FHIR files into one patient's record."""

from huizhen.tools.records.contents import UnreadFile
from huizhen.tools.records.medicines import MedicineStatus, MedicineUse
from huizhen.tools.records.patients import RecordPatient
from huizhen.tools.records.reader import read_record, read_records
from huizhen.tools.records.readings import Reading
from huizhen.tools.records.record import Gaps, Record

__all__ = [
    "Gaps",
    "MedicineStatus",
    "MedicineUse",
    "Reading",
    "Record",
    "RecordPatient",
    "UnreadFile",
    "read_record",
    "read_records",
]
