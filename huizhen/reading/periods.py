"""Reads stretches of time, and tells ages and weeks of pregnancy from durations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from huizhen.clinical.facts import SELF, Sex
from huizhen.reading.references import Reference
from huizhen.text.mentions import Mention, Mentions
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Words
from huizhen.text.quantities import Quantity

DAYS_IN: Mapping[str | None, float] = {
    "second": 1 / 86_400,
    "minute": 1 / 1440,
    "hour": 1 / 24,
    "day": 1,
    "week": 7,
    "month": 365 / 12,
    "year": 365,
}
_LONG = 45
_FORTNIGHT = 14
_OLDEST = 120
_LONGEST_PREGNANCY = 45
_FIRST_WEEK_TOLD = 5
_THIRD_TRIMESTER = 28
_EXPECTANT = (SELF, "wife", "partner")
_SEX_LETTERS: Mapping[str, Sex] = {"m": "male", "f": "female"}


class NamedTime(Words):
    """A time such as "yesterday", in days before now."""

    days: float
    upper: float | None = None


@dataclass(slots=True)
class Period:
    start: int
    end: int
    days: float
    upper: float | None = None
    ago: bool = False
    named: bool = False

    @property
    def is_long(self) -> bool:
        return self.days > _LONG


class Periods:
    """The stretches of time in one message, sorted into ages, pregnancy and durations."""

    def __init__(
        self,
        message: ParsedText,
        quantities: Sequence[Quantity],
        mentions: Mentions,
        references: Sequence[Reference],
        expecting: str | None,
    ) -> None:
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._expecting = expecting
        self._person_ending = {reference.end: reference for reference in references}
        self._person_starting = {reference.start: reference for reference in references}
        self.facts: list[Mention] = []
        """Ages, weeks of pregnancy, and the sex in "45M"."""
        self.durations: list[Period] = []
        self._pregnant = any(mention.kind == "pregnancy" for mention in mentions)
        self._counts = {quantity.start for quantity in quantities if quantity.unit == "times"}
        self._add_sexes(quantities)
        for index, quantity in enumerate(quantities):
            if not quantity.used:
                following = quantities[index + 1 : index + 3]
                self._read_as_years(quantity, following)
                _absorb_remainder(message, quantity, following)
                quantity.used = (
                    self._gestation(quantity) or self._age(quantity) or self._duration(quantity)
                )

    def _add_sexes(self, quantities: Sequence[Quantity]) -> None:
        """男，45岁 and "F 32": too short to mean a sex unless an age or a break is beside them."""
        message = self._message
        near = {index for q in quantities[:3] for index in range(q.start - 2, q.end + 2)}
        units = {quantity.end - 1 for quantity in quantities[:3]}
        for sex in _SEX_LETTERS.values():
            for start, end in self._marks.spans(sex):
                chinese = message.is_chinese(start)
                set_off = message.breaks_at(end) or message.key(end).isdigit()
                opens = start == 0 or message.key(start - 1) in (",", "/", ":", "(") or chinese
                if set_off and opens and start not in units and (chinese or start in near):
                    self.facts.append(Mention(sex, "demographic", start, end))

    def _read_as_years(self, quantity: Quantity, following: Sequence[Quantity]) -> None:
        """Parents shorten 周岁 to 周: 宝宝两周半, 宝宝一周三个月, 宝宝一周三.

        With no half and no months it stays weeks, since a newborn must not be missed.
        """
        if quantity.unit != "week":
            return
        marks = self._marks
        child = self._person_before(marks.skip_back(quantity.start, "about", most=1))
        child = child or self._person_starting.get(quantity.end + 1)
        shortened = marks.within((quantity.start, quantity.end), "short_for_years")
        if not (child and child.young and shortened):
            return
        for months in following[:1]:
            if months.start == quantity.end and months.unit in (None, "month"):
                quantity.unit, months.unit = "years_old", "month"
        if quantity.value % 1:
            quantity.unit = "years_old"

    def _gestation(self, quantity: Quantity) -> bool:
        asked = self._expecting == "gestation"
        if quantity.unit not in ("week", "month", None) or self._marks.starting(
            quantity.end, "ago"
        ):
            return False
        before = self._marks.skip_back(quantity.start, "about", "small", most=3)
        neighbours = self._mentions.ending(before)
        if quantity.unit:
            neighbours += self._mentions.within(quantity.end - 1, quantity.end + 1)
        pregnancy = [mention for mention in neighbours if mention.concept == "pregnant"]
        word_before = self._marks.ending(before, "gestation")
        word_after = self._marks.starting(quantity.end, "gestation") if quantity.unit else None
        named = asked or word_before or word_after or pregnancy
        if not (named or self._is_weeks_along(quantity)):
            return False
        # A bare number counts only in the notation 孕32+4.
        if not (quantity.unit or asked or self._message.key(quantity.end) == "+"):
            return False
        weeks = DAYS_IN[quantity.unit or "week"] / 7
        if quantity.value * weeks > _LONGEST_PREGNANCY:
            return False
        mention = _measured("gestation", quantity, weeks)
        mention.kind = "pregnancy"
        mention.start = word_before[0] if word_before else mention.start
        mention.end = word_after or mention.end
        self.facts.append(mention)
        return True

    def _is_weeks_along(self, quantity: Quantity) -> bool:
        """As in "I am 20 weeks", or a bare "38 weeks" from someone who is pregnant."""
        message, marks = self._message, self._marks
        end = marks.skip(quantity.end, "filler", "now", most=2)
        if quantity.unit != "week" or not (
            message.breaks_at(end) or marks.starting(quantity.end, "and", "new_statement")
        ):
            return False
        lead = marks.skip_back(quantity.start, "about", most=1)
        verb = marks.ending(lead, "is")
        person = self._person_ending.get(verb[0]) if verb else None
        if person and person.relation in _EXPECTANT and not message.is_chinese(quantity.end - 1):
            return True
        opens = marks.skip_back(lead, "filler", "is", "small") <= message.clause(lead)[0]
        after_age = any(lead - fact.end == 1 for fact in self.facts[-1:])  # "I am 32 and 36 weeks"
        if not (opens or after_age) or self._expecting in ("age", "duration"):
            return False
        if self._pregnant:
            given = any(fact.concept == "gestation" for fact in self.facts[:8])
            return quantity.value >= _FIRST_WEEK_TOLD and not given
        return (lead == 0 or after_age) and quantity.value >= _THIRD_TRIMESTER

    def _age(self, quantity: Quantity) -> bool:
        marks = self._marks
        years = DAYS_IN.get(quantity.unit, 365) / 365
        if quantity.value * years > _OLDEST or not (end := self._end_of_age(quantity)):
            return False
        lead = marks.skip_back(quantity.start, "about", "age_before", most=2)
        if marks.ending(lead, "not_age_before") or marks.starting(end, "not_age_after"):
            return True
        mention = _measured("age", quantity, years)
        mention.end = end
        if marks.ending(quantity.start, "just_under") or marks.starting(end, "just_under"):
            age = quantity.value * years
            mention.value = age - min(age / 25, 0.25)
        if quantity.unit is None and marks.ending(quantity.start, "decade"):
            mention.upper = quantity.value + 9
        self.facts.append(mention)
        return True

    def _end_of_age(self, quantity: Quantity) -> int | None:
        message, marks = self._message, self._marks
        start, end, unit = quantity.start, quantity.end, quantity.unit
        if unit == "years_old":
            return end
        if unit in ("m", "f"):
            return end if self._sex_letter(quantity) else None
        if unit is not None and unit not in DAYS_IN:
            return None
        if unit and (suffix_end := marks.starting(end, "age_after")):
            thing = marks.ending(start, "article") and marks.starting(suffix_end, "aged_thing")
            return None if thing else suffix_end
        lead = marks.skip_back(start - (message.key(start - 1) == ":"), "about", most=2)
        if marks.ending(start, "decade") and message.key(end) == "s":
            return end + 1
        if marks.ending(lead, "age_before") and (unit or quantity.in_digits):
            return end
        closed = message.breaks_at(
            marks.skip(end, "small", "about", most=2) if message.is_chinese(end) else end
        )
        stands_alone = closed or marks.starting(end, "and", "new_statement", "now")
        if self._is_birth_year(quantity):
            return None  # 90年的 was born in 1990
        if self._expecting == "age" and stands_alone and not self._follows_finding(lead):
            return end
        verb = marks.ending(lead, "is")
        if quantity.value > _FORTNIGHT:  # 宝宝今天第55天
            lead = marks.skip_back(lead, "ordinal", most=1)
        person = self._person_before(lead)
        if unit is None:
            set_off = person and person.named and (stands_alone or message.key(end) == ")")
            sexed = any(
                mention.concept in _SEX_LETTERS.values()
                for mention in (*self._mentions.within(start - 3, end + 2), *self.facts[:1])
                if start - 3 <= mention.start <= end + 2
            )
            whole = quantity.value % 1 == 0 and (quantity.in_digits or quantity.value > 1)
            is_age = set_off or (person and verb and stands_alone) or (sexed and stands_alone)
            return end if whole and is_age else None
        # 宝宝八个月, "my baby is 6 weeks" and 三个月的宝宝, but not 宝宝三天没拉.
        owner = self._person_starting.get(marks.skip(end, "small", most=1))
        if owner and owner.young and (message.is_chinese(end) or owner.start == end):
            return end
        is_of_age = person and (unit == "year" or (unit == "month" and person.relation != SELF))
        if is_of_age and verb and stands_alone:
            return end
        days = quantity.value * DAYS_IN[unit]
        lasted = (days < 7 and message.is_chinese(end - 1)) or marks.starting(end, "span_after")
        if person and person.relation != "baby" and lasted:
            return None  # 孩子已经三天了, 孩子三个月来
        # Nobody waits this long with a sick baby, so 宝宝50天发烧 gives an age.
        settled = stands_alone or unit == "month" or (unit == "day" and days > _FORTNIGHT)
        if person and person.young and settled and not marks.starting(end, "ago", "negation"):
            return end
        return None

    def _is_birth_year(self, quantity: Quantity) -> bool:
        end = self._marks.starting(quantity.end, "birth_year")
        two_digits = quantity.in_digits and len(self._message.key(quantity.start)) == 2
        return bool(quantity.unit == "year" and two_digits and end and self._message.breaks_at(end))

    def _person_before(self, position: int) -> Reference | None:
        """As in "my son is 3", "my son (3)" and 宝宝，男，现在九个月."""
        if not self._person_ending:
            return None
        position = self._marks.skip_back(position, "is", "now", most=2)
        for _ in range(2):
            position -= self._message.key(position - 1) in (",", "(")
            if person := self._person_ending.get(position):
                return person
            position = self._marks.skip_back(position, "male", "female", most=1)
        return None

    def _follows_finding(self, position: int) -> bool:
        return bool(self._mentions.ending(position) or self._marks.ending(position, "ongoing"))

    def _sex_letter(self, quantity: Quantity) -> bool:
        """45M opens a message or follows a person. Elsewhere the letter is a unit."""
        opens = quantity.start <= 1 or any(
            quantity.start - back in self._person_ending for back in range(3)
        )
        if not (opens and quantity.in_digits and quantity.value % 1 == 0):
            return False
        sex = _SEX_LETTERS[quantity.unit or ""]
        self.facts.append(Mention(sex, "demographic", quantity.start, quantity.end))
        return True

    def _duration(self, quantity: Quantity) -> bool:
        marks = self._marks
        asked = self._expecting == "duration" and self._message.breaks_at(quantity.end)
        unit = quantity.unit or ("day" if asked and quantity.start == 0 else None)
        if unit not in DAYS_IN or (unit == "year" and quantity.value > _OLDEST):
            return False
        if self._is_birth_year(quantity):
            return False
        lead = marks.skip_back(quantity.start, "about", most=2)
        closes = self._message.breaks_at(marks.skip(quantity.end, "small", most=1))
        counts_days = closes and marks.ending(lead, "ordinal")  # 发烧第三天了
        if marks.ending(lead, "not_duration_before") and not counts_days:
            return False
        if _is_date(self._message, quantity) or marks.starting(quantity.end, "not_duration_after"):
            return False
        counted = not self._counts.isdisjoint(range(quantity.end, quantity.end + 4))
        if counted and quantity.value == 1 and self._message.is_chinese(quantity.end):
            return False  # 一天拉五次 is a rate
        ago = marks.starting(quantity.end, "ago")
        days = DAYS_IN[unit]
        upper = quantity.upper and quantity.upper * days
        end = ago or quantity.end
        self.durations.append(Period(quantity.start, end, quantity.value * days, upper, bool(ago)))
        return True


def _is_date(message: ParsedText, quantity: Quantity) -> bool:
    """3月5日 is a date, while 3个月5天 is a length."""
    short = quantity.end - quantity.start == 2 and message.is_chinese(quantity.end - 1)
    return quantity.unit == "month" and short and message.key(quantity.end).isdigit()


def _absorb_remainder(
    message: ParsedText, quantity: Quantity, following: Sequence[Quantity]
) -> None:
    """一岁三个月 and "32 weeks and 4 days" are one amount each."""
    whole = DAYS_IN.get("year" if quantity.unit == "years_old" else quantity.unit)
    if _is_date(message, quantity):
        return
    largest = whole
    for rest in following:
        part = DAYS_IN.get(rest.unit)
        joined = rest.start in (quantity.end, message.marks.starting(quantity.end, "and"))
        # In 3岁2天前发烧 the days are no part of the age.
        if not (whole and largest and part and joined and rest.value * part < largest <= part * 60):
            return
        quantity.value += rest.value * part / whole
        quantity.end, rest.used, largest = rest.end, True, part


def _measured(concept: str, quantity: Quantity, factor: float) -> Mention:
    return Mention(
        concept,
        "demographic",
        quantity.start,
        quantity.end,
        value=quantity.value * factor,
        upper=quantity.upper and quantity.upper * factor,
    )
