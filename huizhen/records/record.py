"""One patient's record, joined from the contents of one or more files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from huizhen.clinical.statements import Statement, Wording
from huizhen.documents.files import UnreadFile
from huizhen.records.contents import FileContents, RecordItem, Version
from huizhen.records.items import Event
from huizhen.records.medicines import MedicineUse
from huizhen.records.patients import RecordPatient, only_patient
from huizhen.records.problems import Problem
from huizhen.records.readings import Reading
from huizhen.schema import Frozen

MAX_REASONS = 5
_PARTS = {
    "AllergyIntolerance": "allergies",
    "Condition": "conditions",
    **dict.fromkeys(("Medication", "MedicationRequest", "MedicationStatement"), "medicines"),
    **dict.fromkeys(("Observation", "DiagnosticReport"), "results"),
}


class Gaps(Frozen):
    """The reasons why an answer from a record may be incomplete."""

    skipped: int = 0
    """Damaged resources and NDJSON lines."""
    reasons: tuple[str, ...] = ()
    """What is wrong with the first few of them."""
    unread: tuple[UnreadFile, ...] = ()
    has_more_pages: bool = False
    """A Bundle links to a next page, which may not have been supplied."""
    withdrawn: int = 0
    """Entries in error, cancelled, refuted or not done."""
    not_theirs: int = 0
    """Another's entries, and in a file of several patients, those that name nobody."""
    withheld: tuple[str, ...] = ()
    """The resource types of which the server says that it did not send everything."""
    misdated: tuple[str, ...] = ()
    """Results that are dated in the future, each with its value and date."""

    def statements(self, wording: Wording) -> Iterator[Statement]:
        if self.withheld:
            parts = (wording.text(f"withheld.{_PARTS.get(one, 'other')}") for one in self.withheld)
            yield wording.say("withheld", parts=wording.listing([*dict.fromkeys(parts)]))
        if self.misdated:
            yield wording.say("misdated", results=wording.listing(self.misdated))
        if self.skipped:
            yield wording.say("skipped", count=self.skipped)
        if self.unread:
            yield wording.say("unread", names=wording.listing([file.name for file in self.unread]))
        if self.has_more_pages:
            yield wording.say("more_pages")


@dataclass(frozen=True)
class Record:
    """One patient's record, without what is withdrawn, cancelled or superseded."""

    patient: RecordPatient | None
    items: tuple[RecordItem, ...]
    sources: Mapping[str, str] = field(hash=False)
    """The `source` that each other address, such as a `urn:uuid`, stands for."""
    gaps: Gaps

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(item for item in self.items if isinstance(item, Reading))

    @cached_property
    def medicines(self) -> tuple[MedicineUse, ...]:
        return tuple(item for item in self.items if isinstance(item, MedicineUse))

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return tuple(item for item in self.items if isinstance(item, Event))

    @cached_property
    def all_problems(self) -> tuple[Problem, ...]:
        return tuple(item for item in self.items if isinstance(item, Problem))

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """The named conditions and allergies that still hold."""
        return tuple(one for one in self.all_problems if one.status == "active" and one.named)

    def source_of(self, address: str) -> str:
        return self.sources.get(address, address)

    def find(self, address: str | None) -> RecordItem | None:
        return self._by_source.get(self.source_of(address)) if address else None

    @cached_property
    def _by_source(self) -> Mapping[str, RecordItem]:
        return {item.source: item for item in self.items}


def join(files: Sequence[FileContents], unread: Sequence[UnreadFile] = ()) -> Record:
    patient = only_patient(
        [identity for file in files for identity in file.identities],
        [subject for file in files for subject in file.subjects],
    )
    names = {address: name for file in files for address, name in file.medication_names.items()}
    current = [
        _named(version.item, file, names) if version.item else None
        for file, version in _current(files)
    ]
    skipped = [reason for file in files for reason in file.skipped]
    return Record(
        patient=patient,
        items=tuple(item for item in current if item),
        sources={address: source for file in files for address, source in file.sources.items()},
        gaps=Gaps(
            skipped=len(skipped),
            reasons=tuple(skipped[:MAX_REASONS]),
            unread=(*unread, *(member for file in files for member in file.unread)),
            has_more_pages=any(file.has_more_pages for file in files),
            withheld=tuple(dict.fromkeys(kind for file in files for kind in file.withheld)),
            withdrawn=sum(item is None for item in current),
            not_theirs=sum(file.not_theirs for file in files),
        ),
    )


def _current(files: Sequence[FileContents]) -> list[tuple[FileContents, Version]]:
    """The newest copies of each resource. Overlapping exports must not count one twice."""
    newest: dict[str, datetime] = {}
    for version in (version for file in files for version in file.versions):
        newest[version.source] = max(version.updated, newest.get(version.source, version.updated))
    first: dict[str, Version] = {}
    return [
        (file, version)
        for file in files
        for version in file.versions
        if version.updated == newest[version.source]
        if (seen := first.setdefault(version.source, version)) is version
        or seen.item != version.item
        or isinstance(version.item, MedicineUse)  # its name depends on its file
    ]


def _named(item: RecordItem, file: FileContents, names: Mapping[str, str]) -> RecordItem:
    """Looks in the use's own file first, since two exports can each have a Medication/1."""
    if not isinstance(item, MedicineUse) or item.medication is None:
        return item
    name = file.medication_names.get(item.medication) or names.get(item.medication) or item.name
    return item.changed(name=name)
