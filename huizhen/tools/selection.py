"""Picks out a record's readings of one test."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from huizhen.errors import InputError
from huizhen.language import Localized
from huizhen.tools.analytes import Analyte, Analytes, as_loinc, fold
from huizhen.tools.records import Reading, Record


@dataclass(frozen=True)
class Selection:
    label: Localized
    readings: Sequence[Reading]
    similar: Sequence[Reading] = ()
    """Named like the test, but not known to be it, so never counted and never hidden."""


def select_readings(record: Record, test: str, analytes: Analytes) -> Selection:
    """Raises InputError for a test that neither the content nor the record knows."""
    readings = [one for reading in record.readings for one in (reading, *reading.components)]
    if analyte := analytes.find(test):
        return _by_analyte(record, readings, analyte, analytes)
    if code := as_loinc(test):
        matches = [reading for reading in readings if code in reading.loinc]
    else:
        matches = [reading for reading in readings if fold(test) in map(fold, reading.names)]
    if not matches and not code:
        raise InputError(
            f"unknown test {test!r}: give a common name such as HbA1c or 血糖, "
            "the name used in the record, or a LOINC code"
        )
    name = matches[0].name if matches else f"LOINC {code}"
    return Selection(Localized(en=name, zh=name), matches)


def _by_analyte(
    record: Record, readings: Sequence[Reading], analyte: Analyte, analytes: Analytes
) -> Selection:
    family = analytes.family(analyte)
    parts = [analytes.by_id[name] for name in analyte.parts]
    mention = _mention_of(family)
    matches, similar = [], []
    for reading in readings:
        identified = analytes.identify(reading)
        is_read_from_parts = any(analytes.identify(one) in parts for one in reading.components)
        if identified in family and not is_read_from_parts:
            matches.append(reading)
        elif identified is None and any(mention.search(name) for name in reading.names):
            similar.append(reading)
    if parts:
        matches += _read_together(record, parts, analytes)
    return Selection(analyte.label, matches, similar)


def _mention_of(family: Sequence[Analyte]) -> re.Pattern[str]:
    # Short symbols such as K would match too much.
    names = [name for one in family for name in one.all_names if len(name.encode()) > 2]
    return re.compile(rf"(?<![a-z])(?:{'|'.join(map(re.escape, names))})(?![a-z])", re.IGNORECASE)


def _read_together(record: Record, parts: Sequence[Analyte], analytes: Analytes) -> list[Reading]:
    """One reading for each panel, and for each time at which the parts were recorded apart."""
    sets: dict[object, list[Reading]] = {}
    for index, reading in enumerate(record.readings):
        for one in (reading, *reading.components):
            if analytes.identify(one) in parts:
                together = reading.date if one is reading and reading.date else index
                sets.setdefault(together, []).append(one)
    combined = []
    for members in sets.values():
        slots = [[one for one in members if analytes.identify(one) is part] for part in parts]
        if all(len({one.value for one in slot}) <= 1 for slot in slots):
            combined.append(_combine([slot[0] if slot else None for slot in slots]))
        else:  # several of a part at one time: any pairing would be a guess
            for position, slot in enumerate(slots):
                after = len(slots) - position - 1
                combined += [_combine([*[None] * position, one, *[None] * after]) for one in slot]
    return combined


def _combine(slots: Sequence[Reading | None]) -> Reading:
    present = [one for one in slots if one]
    measured = [one for one in present if one.value is not None]
    written = "/".join(
        f"{one.comparator or ''}{one.value}" if one and one in measured else "?" for one in slots
    )
    return (measured or present)[0].model_copy(
        update={
            "name": " / ".join(one.name for one in present),
            "names": (),
            "loinc": (),
            "value": written if measured else None,
            "comparator": None,
            "components": tuple(present),
        }
    )
