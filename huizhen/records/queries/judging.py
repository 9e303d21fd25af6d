"""Judges a record's readings, and decides which of them may raise the urgency."""

import re
from collections.abc import Sequence
from typing import Literal

from huizhen.clinical.urgency import Urgency
from huizhen.labs.analytes import Analyte, convert
from huizhen.labs.judgement import Judgement, is_recent, judge
from huizhen.labs.ranges import Range
from huizhen.language import Localized
from huizhen.records import Reading
from huizhen.records.queries.chart import Chart
from huizhen.records.queries.results import Result
from huizhen.text.dates import is_before, last_day
from huizhen.text.folding import normalize
from huizhen.text.numbers import NUMBER, number_in_digits, readings

_NUMBER_AS_TEXT = re.compile(rf"([<>]=?)? ?({NUMBER}) ?([^\d\s.,].{{0,20}})?")
_BETWEEN = re.compile(rf"({NUMBER}) ?(?:[-~]+|to) ?({NUMBER})(?: ?[^\d\s.,]\S*)?")
_LOW = Judgement(flag="low", direction="low", level="routine")
_HIGH = Judgement(flag="high", direction="high", level="routine")
_ABNORMAL = Judgement(level="routine")
# HL7's interpretation codes.
_LABORATORY_FLAGS = {
    "LL": Judgement(flag="critical", direction="low", level="urgent"),
    "HH": Judgement(flag="critical", direction="high", level="urgent"),
    "AA": Judgement(flag="critical", level="urgent"),
    **dict.fromkeys(("L", "LU", "LOW"), _LOW),
    **dict.fromkeys(("H", "HU", "HIGH"), _HIGH),
    **dict.fromkeys(("A", "ABNORMAL", "POS", "DET"), _ABNORMAL),
    **dict.fromkeys(("N", "NORMAL"), Judgement(flag="normal")),
}


def result_of(chart: Chart, reading: Reading) -> Result:
    analyte = chart.index.identify(reading)
    parts = tuple(result_of(chart, part) for part in reading.components)
    judgement = _with_own_flag(_judge(chart, reading, analyte), reading)
    is_built_in = judgement.range is not None and not judgement.printed
    result = Result(
        test=analyte.label if analyte else Localized(en=reading.name, zh=reading.name),
        analyte=chart.index.id_of(reading),
        name=reading.name,
        value=reading.value,
        comparator=reading.comparator,
        unit=reading.unit,
        date=reading.date,
        source=reading.source,
        loinc=reading.loinc,
        status=reading.status,
        components=parts,
        flag=judgement.flag,
        direction=judgement.direction,
        range=judgement.range,
        assumes_adult=is_built_in and chart.subject(chart.day(reading.date)).age is None,
        implausible=judgement.implausible,
        possibly_critical=judgement.possibly_critical,
        level=_level(chart, reading, judgement),
    )
    return _by_worst_part(result) if analyte and analyte.parts and parts else result


def latest_of(chart: Chart, readings: Sequence[Reading]) -> Reading:
    """Of those, oldest first, that the dates cannot tell apart, the most worrying."""
    tied = [one for one in reversed(readings) if not is_before(one.date, readings[-1].date)]
    return max(tied, key=lambda one: result_of(chart, one).concern)


def _by_worst_part(whole: Result) -> Result:
    worst = max(whole.components, key=lambda part: part.concern)
    if whole.needs_attention and whole.concern > worst.concern:
        return whole
    shared = {"flag", "direction", "assumes_adult", "possibly_critical", "level"}
    implausible = any(part.implausible for part in whole.components)
    return whole.changed(**(worst.model_dump(include=shared) | {"implausible": implausible}))


def _judge(chart: Chart, reading: Reading, analyte: Analyte | None) -> Judgement:
    comparator, value, unit = reading.comparator, reading.value, reading.unit
    if isinstance(value, str) and (written := _NUMBER_AS_TEXT.fullmatch(normalize(value))):
        comparator, value, unit = written[1], _number(written[2]), written[3] or unit
    if value is None or isinstance(value, bool | str):
        return Judgement()
    content, day = chart.content, chart.day(reading.date)
    printed, subject = _printed(chart, reading, analyte), chart.subject(day).adult_unless_known
    judgement = judge(
        content, analyte, value, unit=unit, comparator=comparator, printed=printed, subject=subject
    )
    for rule in chart.targets.unlikely:
        applies = rule.test == chart.index.id_of(reading) and judgement.standard is not None
        if applies and (judgement.standard or 0) in rule.values and rule.trait in chart.traits(day):
            return Judgement(implausible=True)
    return judgement


def _printed(chart: Chart, reading: Reading, analyte: Analyte | None) -> Range | None:
    """The record's own range, in the reading's unit."""
    given = reading.reference_range
    if given is None:
        return None
    if given.low is None and given.high is None:
        return _range_in_words(normalize(given.text or ""))
    if not given.unit or not reading.unit or given.unit.lower() == reading.unit.lower():
        return Range(low=given.low, high=given.high)

    def converted(end: Literal["low", "high"]) -> float | None:
        value = getattr(given, end)
        if analyte is None or value is None:
            return None
        return convert(chart.content, analyte, value, given.unit, reading.unit)

    return Range(low=converted("low"), high=converted("high"))


def _number(text: str) -> float | None:
    """None for the likes of 1,234, since nothing in a record says what its comma is."""
    is_unclear = "," in text and len(readings(text)) > 1
    return None if is_unclear else number_in_digits(text)


def _range_in_words(text: str) -> Range | None:
    if between := _BETWEEN.fullmatch(text):
        low, high = _number(between[1]), _number(between[2])
        return None if low is None or high is None else Range(low=low, high=high)
    beyond = _NUMBER_AS_TEXT.fullmatch(text)
    if not beyond or not beyond[1]:
        return None
    end = "high" if beyond[1].startswith("<") else "low"
    return Range.model_validate({end: _number(beyond[2]), f"{end}_exclusive": "=" not in beyond[1]})


def _with_own_flag(judgement: Judgement, reading: Reading) -> Judgement:
    """The laboratory's flag wins over a built-in range, but never over a critical limit."""
    codes = {code.upper() for code in reading.interpretations}
    own = next((flag for code, flag in _LABORATORY_FLAGS.items() if code in codes), None)
    in_doubt = judgement.implausible or judgement.possibly_critical
    if own is None or own.flag == judgement.flag or judgement.flag == "critical":
        return judgement
    if own.flag == "critical":
        return own
    if in_doubt or (judgement.level and (judgement.printed or own is _ABNORMAL)):
        return judgement
    return own


def _level(chart: Chart, reading: Reading, judgement: Judgement) -> Urgency | None:
    usual: Urgency | None = "routine" if judgement.implausible else None
    level = "urgent" if judgement.possibly_critical else judgement.level or usual
    if level is None or not chart.index.is_latest(reading):
        return None
    is_current = reading.date and is_recent(last_day(reading.date), chart.today)
    return level if is_current and chart.index.is_latest_of_family(reading) else "routine"
