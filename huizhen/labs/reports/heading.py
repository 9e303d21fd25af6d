"""What a report says of its patient and its date."""

import re
from dataclasses import dataclass, field

from huizhen.clinical.facts import Sex
from huizhen.text.dates import DATE, iso_date
from huizhen.text.numbers import number_in_digits
from huizhen.text.units import SECONDS_A_DAY, SECONDS_A_YEAR, Units

_NAME = re.compile(
    r"(?:(?:^|\t)(?:patient(?:'s)?(?: name)?|name)\s*:|(?<!医[生师])姓\s*名\s*[:\t]|患者\s*:)\s*"
    r"(?!性\s*别|年\s*龄)([一-鿿·*]{2,8}?(?=性别|年龄|[^一-鿿·*]|$)"
    r"|[a-z][a-z .,'-]{1,60}?(?=\t|$| \w+ ?:| age\b))",
    re.IGNORECASE,
)
_SEX = re.compile(
    r"(?:\b(?:sex|gender)\b|性\s*别)(?:\s*/\s*(?:age|年龄))?[\s:]*(?:\d+ ?[^\W\d]*[ /,(]+)?"
    r"(?:(female\b|f\b|女)|male\b|m\b|男)",
    re.IGNORECASE,
)
_AGE = re.compile(
    r"(?:\bage\b|年\s*龄)(?:\s*/\s*(?:sex|gender|性别))?[\s:]*(?:[^\W\d]{1,6} ?/ ?)?"
    r"(\d{1,3}(?:[.,]\d(?!\d))?)(?![\d-]) ?(周岁|个月|[a-z]+|.?)",
    re.IGNORECASE,
)
_BIRTH = re.compile(r"dob|d\.o\.b|birth|born|出生|生日", re.IGNORECASE)
_TAKEN = re.compile(r"collect|drawn|sampl|采[样集血]", re.IGNORECASE)
_OF_RESULTS = re.compile(
    r"(?:(?:^|\t)(?:date|日期)"
    r"|(?:report|result|test|collect|drawn|sampl|receiv)\w*(?: date| on| time)?"
    r"|(?:报告|检[验查测]|采[样集血]|送检)(?:日期|时间))(?:/time)?[\s:]*$",
    re.IGNORECASE,
)
_PRINTED = re.compile(r"printed|打印|列印", re.IGNORECASE)


@dataclass
class Heading:
    """The patient's details and the date on a report, gathered line by line."""

    units: Units
    names: dict[str, None] = field(default_factory=dict)
    name_label: str = ""
    """A name under any other label may be the doctor's, or the patient's spelt another way."""
    sex: Sex | None = None
    age: float | None = None
    date: str | None = None
    """Of the results that follow: when the sample was taken, or else the first date given."""
    date_label: str | None = None
    """The words that call `date` the sample's or the report's, and so no birthday or past visit."""
    days: set[str | None] = field(default_factory=set)
    """Every date that a result could have. None for one that cannot be read with certainty."""

    @property
    def latest(self) -> str | None:
        return None if None in self.days else max(filter(None, self.days), default=None)

    def read(self, text: str, script: dict[int, str]) -> None:
        """`script` gives a name back the script in which it was printed."""
        if name := _NAME.search(text):
            label = text[name.start() : name.start(1)].strip(" \t:")
            self.name_label = self.name_label or label
            if label == self.name_label:
                self.names[name[1].strip().translate(script)] = None
        if self.sex is None and (sex := _SEX.search(text)):
            self.sex = "female" if sex[1] else "male"
        if self.age is None and (age := _AGE.search(text)):
            self.age = _in_years(self.units, number_in_digits(age[1]) or 0, age[2])
        start = 0
        for found in DATE.finditer(text):
            label, start = text[start : found.start()][-25:], found.end()
            if not _BIRTH.search(label):
                self._note(iso_date(found[0]), label, stands_alone=found[0] == text.strip(" :"))

    def _note(self, day: str | None, label: str, stands_alone: bool) -> None:
        if not _PRINTED.search(label):
            self.days.add(day)
        called = found[0].strip() if (found := _OF_RESULTS.search(label)) else None
        is_next_report = called is not None and called == self.date_label
        if not self.date or stands_alone or is_next_report or _TAKEN.search(label):
            self.date, self.date_label = day, called


def _in_years(units: Units, age: float, word: str) -> float:
    """An age is in years, unless the word after it is a day, a week or a month."""
    shorter = word[:2] if len(word) == len("wks") else f"个{word}"
    unit = units.read(word) or units.read(shorter)
    if unit and unit.measures == ("time",) and unit.size >= SECONDS_A_DAY:
        return age / (SECONDS_A_YEAR / unit.size)
    return age
