"""Finds the period in a question: "the last three months", 去年, "from March to May 2023"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from huizhen.schema import Frozen
from huizhen.text.dates import MAX_MONTHS, first_day, last_day, months_before
from huizhen.text.folding import is_han
from huizhen.text.numbers import Numerals
from huizhen.text.phrases import WORD_EDGE, Patterns, either

Unit = Literal["day", "week", "month", "quarter", "year"]
_DAYS = {"day": 1, "week": 7}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_DAYS_A_MONTH = 30


class PeriodWords(Frozen):
    """The `periods` of record_questions.yaml."""

    halves: list[str]
    """Each adds a half, after the unit."""
    units: dict[str, Unit]
    months: dict[str, int]
    years: dict[str, int]
    """How many years back each is."""
    parts: dict[str, tuple[int, int]]
    """The first and last month of a part of a year."""
    calendar: dict[str, tuple[Unit, int]]
    """A whole day, week, month or quarter, so many back."""
    spans: list[str]
    ago: list[str]
    dates: list[str]
    to: Patterns
    since: Patterns
    until: Patterns
    before: Patterns


class NamedPeriod(Frozen):
    """A period as a question names it: by its first and last day, or as the last so many months."""

    since: date | None = None
    until: date | None = None
    months: int | None = None


class Spoken(NamedTuple):
    """A period, and the characters that name it."""

    start: int
    end: int
    period: NamedPeriod


class _Days(NamedTuple):
    first: date
    last: date


@dataclass(frozen=True)
class PeriodReader:
    """Finds the periods in a question."""

    words: PeriodWords
    numerals: Numerals

    def find(self, text: str, today: date) -> list[Spoken]:
        """In folded text. A date that does not exist is passed over."""
        found = []
        for group in self._groups(text):
            try:
                found.append(Spoken(group[0].start(), group[-1].end(), self._read(group, today)))
            except (ValueError, OverflowError):
                continue
        return found

    @cached_property
    def _digits(self) -> Mapping[str, int]:
        """The characters that spell a year, as in 二〇二三年."""
        return {"〇": 0} | {
            word: n for word, n in self.numerals.words.digits.items() if is_han(word)
        }

    @cached_property
    def _patterns(self) -> Mapping[re.Pattern[str], str]:
        words, numerals = self.words, "".join(filter(is_han, sorted(self.numerals.openers)))
        slots = {
            "n": self.numerals.pattern,
            "unit": either(words.units),
            "year": rf"(?:19|20)\d\d|[{''.join(self._digits)}]{{4}}(?=年)|{either(words.years)}",
            "month": r"1[0-2]|0?[1-9]",
            "name": either(words.months),
            "day": rf"3[01]|[12]\d|0?[1-9]|[{numerals}]{{1,3}}(?=[日号])",
            "part": either(words.parts),
            "half": either(words.halves),
            "calendar": either(words.calendar),
        }

        def compiled(form: str) -> re.Pattern[str]:
            body = re.sub(r"<(\w+)>", lambda slot: f"(?P{slot[0]}{slots[slot[1]]})", form)
            edge = WORD_EDGE + r"(?:(?<!\d)|(?!\d))"
            return re.compile(f"{edge}(?:{body}){edge}")

        kinds = {"span": words.spans, "ago": words.ago, "date": words.dates}
        return {compiled(form): kind for kind, forms in kinds.items() for form in forms}

    def _groups(self, text: str) -> Iterator[list[re.Match[str]]]:
        """The longest matches, with the two ends of a range together."""
        matches = [match for pattern in self._patterns for match in pattern.finditer(text)]
        group: list[re.Match[str]] = []
        for match in sorted(matches, key=lambda match: (match.start(), -match.end())):
            if group and match.start() < group[-1].end():
                continue
            if group and not self.words.to.fullmatch(text[group[-1].end() : match.start()].strip()):
                yield group
                group = []
            group.append(match)
        if group:
            yield group

    def _read(self, group: list[re.Match[str]], today: date) -> NamedPeriod:
        match = group[0]
        if self._patterns[match.re] == "span":
            count, unit = self._amount(match)
            months = count * _MONTHS.get(unit, 0)
            if months == int(months) > 0:
                return NamedPeriod(months=min(int(months), MAX_MONTHS))
            return NamedPeriod(since=_back(today, count, unit))
        first, last = self._range(match, group[-1], today)
        # The mark shows the words of `since` and the like on which side the date stands.
        around = f"{match.string[: match.start()]}@{match.string[match.end() :]}"
        if len(group) == 1 and self.words.before.search(around):
            return NamedPeriod(until=first - timedelta(1))
        if len(group) == 1 and self.words.until.search(around):
            return NamedPeriod(until=last)
        if len(group) == 1 and self.words.since.search(around):
            return NamedPeriod(since=first)
        return NamedPeriod(since=first, until=last)

    def _range(self, start: re.Match[str], end: re.Match[str], today: date) -> _Days:
        """An end with no year of its own takes the one that puts it nearest to the other end."""
        if end.groupdict().get("year") and not start.groupdict().get("year"):
            second = self._days(end, today)
            first = self._days(start, today, second.last.year)
            if first.first > second.last:
                first = self._days(start, today, second.last.year - 1)
        else:
            first = self._days(start, today)
            second = self._days(end, today, first.first.year)
            if second.last < first.first:
                second = self._days(end, today, first.first.year + 1)
        return _Days(min(first.first, second.first), max(first.last, second.last))

    def _amount(self, match: re.Match[str]) -> tuple[float, Unit]:
        count = match.groupdict().get("n") or "1"
        half = 0.5 if match.groupdict().get("half") else 0
        amount = self.numerals.amount(count)
        if amount is None:
            raise ValueError("it is no amount")
        return amount + half, self.words.units[match["unit"]]

    def _days(self, match: re.Match[str], today: date, year: int | None = None) -> _Days:
        slots = match.groupdict()
        if "unit" in slots:
            count, unit = self._amount(match)
            return _whole(unit if count >= 1 else "month", _back(today, count, unit))
        if "calendar" in slots:
            unit, count = self.words.calendar[slots["calendar"]]
            return _whole(unit, _back(today, count, unit))
        month = self.words.months.get(slots.get("name") or "") or int(slots.get("month") or 0)
        start, end = self.words.parts.get(slots.get("part") or "", (month or 1, month or 12))
        day = f"-{int(self.numerals.amount(slots['day']) or 0):02}" if slots.get("day") else ""
        if (said := slots.get("year")) in self.words.years:
            year = today.year - self.words.years[said]
        elif said:
            year = int("".join(str(self._digits.get(one, one)) for one in said))
        elif year is None:  # the last one that has begun
            year = today.year - (f"{start:02}{day}" > f"{today:%m-%d}")
        return _Days(first_day(f"{year}-{start:02}{day}"), last_day(f"{year}-{end:02}{day}"))


def _back(today: date, count: float, unit: Unit) -> date:
    if unit in _DAYS:
        return today - timedelta(count * _DAYS[unit])
    months, rest = divmod(count * _MONTHS[unit], 1)
    return months_before(today, int(months)) - timedelta(rest * _DAYS_A_MONTH)


def _whole(unit: Unit, day: date) -> _Days:
    """The calendar's day, week, month, quarter or year in which `day` lies."""
    if unit in _DAYS:
        first = day - timedelta(day.weekday() % _DAYS[unit])
        return _Days(first, first + timedelta(_DAYS[unit] - 1))
    first = months_before(day.replace(day=1), (day.month - 1) % _MONTHS[unit])
    return _Days(first, months_before(first, -_MONTHS[unit]) - timedelta(1))
