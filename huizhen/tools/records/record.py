"""One patient's record, joined from the contents of one or more files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from huizhen.schema import Frozen
from huizhen.tools.records.contents import Contents, UnreadFile, Version
from huizhen.tools.records.medicines import MedicineUse
from huizhen.tools.records.patients import RecordPatient, only_patient
from huizhen.tools.records.problems import Problem
from huizhen.tools.records.readings import Reading

T = TypeVar("T")

MAX_REASONS = 5


class Gaps(Frozen):
    """Why an answer from a record may be incomplete."""

    skipped: int = 0
    """Damaged resources and NDJSON lines."""
    reasons: tuple[str, ...] = ()
    """What is wrong with the first few of them."""
    unread: tuple[UnreadFile, ...] = ()
    has_more_pages: bool = False
    """A Bundle links to a next page, which may not have been supplied."""


class Record(Frozen):
    """Withdrawn, cancelled and superseded resources are already left out."""

    patient: RecordPatient | None
    readings: tuple[Reading, ...]
    medicines: tuple[MedicineUse, ...]
    problems: tuple[Problem, ...]
    gaps: Gaps


def join(files: Sequence[Contents], unread: Sequence[UnreadFile] = ()) -> Record:
    patient = only_patient(
        [identity for file in files for identity in file.identities],
        [subject for file in files for subject in file.subjects],
    )
    names = {address: name for file in files for address, name in file.medication_names.items()}
    uses = [_named(version, file, names) for file in files for version in file.medicines]
    skipped = [reason for file in files for reason in file.skipped]
    return Record(
        patient=patient,
        readings=_current([version for file in files for version in file.readings]),
        medicines=_current(uses),
        problems=_current([version for file in files for version in file.problems]),
        gaps=Gaps(
            skipped=len(skipped),
            reasons=tuple(skipped[:MAX_REASONS]),
            unread=(*unread, *(member for file in files for member in file.unread)),
            has_more_pages=any(file.has_more_pages for file in files),
        ),
    )


def _current(versions: Sequence[Version[T]]) -> tuple[T, ...]:
    newest: dict[str, datetime] = {}
    for version in versions:
        newest[version.source] = max(version.updated, newest.get(version.source, version.updated))
    return tuple(
        version.item
        for version in versions
        if version.item is not None and version.updated == newest[version.source]
    )


def _named(
    version: Version[MedicineUse], file: Contents, names: Mapping[str, str]
) -> Version[MedicineUse]:
    """Looks in the use's own file first, since two exports can each have a Medication/1."""
    use = version.item
    if use is None or use.medication is None:
        return version
    name = file.medication_names.get(use.medication) or names.get(use.medication) or use.name
    return replace(version, item=use.model_copy(update={"name": name}))
