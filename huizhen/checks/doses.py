"""Holds each dose in a sentence against the patient's own doses and the label."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from huizhen.checks.grounds import Grounds, Suspicion
from huizhen.checks.patterns import is_a_question, load_doubts
from huizhen.content.loader import Content
from huizhen.medicines.doses import dose_of
from huizhen.medicines.formulary import Named
from huizhen.medicines.label_dose import LabelDose
from huizhen.text.folding import fold, folded
from huizhen.text.parser import load_parser
from huizhen.text.phrases import WORD_EDGE
from huizhen.text.sentences import clauses

MG_IN = {"mg": 1.0, "ug": 0.001, "g": 1000.0}
ROUNDING = 1.05
"""A dose by weight may be rounded up by this much, as 240 mg is to 250."""


class Amount(NamedTuple):
    """The top of a range, if it is one. A mass is in mg."""

    value: float
    unit: str
    at: int
    clause: str
    """Folded."""


class DoseCheck:
    """Remembers the last medicine that was named, since its dose may be in the next sentence."""

    def __init__(self, grounds: Grounds) -> None:
        self._grounds = grounds
        self._doubts = load_doubts(grounds.content)
        self._last: Named | None = None
        self._naming = ""

    def __call__(self, sentence: str) -> Suspicion | None:
        names, earlier = self._grounds.history.formulary.named_in(sentence), self._last
        if names:
            self._last, self._naming = names[-1], sentence
        found = []
        for amount in _amounts(self._grounds.content, sentence):
            if not names and self._doubts.of_food.search(amount.clause):
                continue
            before = [named for named in names if named.start <= amount.at]
            medicine = before[-1] if before else names[0] if names else earlier
            found.append(self._judge(sentence, amount, medicine, named_here=bool(names)))
        if self._last and self._too_often(sentence, label := self._label(self._last)):
            found.append(Suspicion("dose", finding=self._words(label)))
        if names and not found and self._is_counted(sentence):
            found.append(Suspicion("dose", finding=self._words(self._label(names[0]))))
        return max(filter(None, found), key=lambda one: one.certain, default=None)

    def _judge(
        self, sentence: str, amount: Amount, medicine: Named | None, *, named_here: bool
    ) -> Suspicion | None:
        if medicine is None:
            return None if amount.unit in ("ml", "g") else Suspicion("dose")
        label, text = self._label(medicine), fold(sentence)
        by_weight = self._doubts.by_weight.search(amount.clause)
        if not by_weight and _fits(label, amount, of_a_day=self._is_a_days(amount)):
            return None
        # It may be their own dose, a sum of their doses, or a dose that they asked about.
        theirs = (amount.value, amount.unit) in self._told or any(
            own.covers(medicine) for own in self._grounds.taken
        )
        warns = self._doubts.not_advice.search(text) and not medicine.prescription_only
        warns = warns or is_a_question(sentence)
        plain = named_here and amount.unit == "mg" and not (theirs or warns or by_weight)
        return Suspicion("dose", certain=plain, finding=self._words(label))

    def _is_counted(self, sentence: str) -> bool:
        """As in "six Advil", which has no unit."""
        numeral = load_parser(self._grounds.content).numerals.numeral
        return re.search(rf"\d|{WORD_EDGE}(?:{numeral}){WORD_EDGE}", fold(sentence)) is not None

    def _is_a_days(self, amount: Amount) -> bool:
        says = self._doubts
        return bool(says.in_a_day.search(amount.clause) and not says.at_once.search(amount.clause))

    def _too_often(self, sentence: str, label: LabelDose) -> bool:
        text = load_parser(self._grounds.content).in_digits(fold(sentence))
        hours = (int(match[1]) for match in self._doubts.every_hours.finditer(text))
        times = (int(match[1] or match[2]) for match in self._doubts.times_a_day.finditer(text))
        return any(gap < (label.hours_between or 0) for gap in hours) or any(
            count > (label.doses_in_a_day or count) for count in times
        )

    def _label(self, medicine: Named) -> LabelDose:
        return dose_of(self._grounds.content, medicine, self._naming, self._grounds.findings)

    def _words(self, label: LabelDose) -> str:
        return label.describe(self._grounds.language, self._grounds.content)[0].text * label.found

    @cached_property
    def _told(self) -> set[tuple[float, str]]:
        amounts = _amounts(self._grounds.content, self._grounds.evidence)
        return {(amount.value, amount.unit) for amount in amounts}


def _fits(label: LabelDose, amount: Amount, *, of_a_day: bool) -> bool:
    if amount.unit == "ml":
        return any(form.ml and amount.value in (form.ml, form.per_ml) for form in label.forms)
    if amount.unit == "count":
        return any(amount.value <= (form.count or 0) for form in label.forms)
    if amount.unit != "mg" or not label.found:
        return False
    single = max(label.single_dose_mg or 0, label.first_dose_mg or 0)
    most = max(label.amounts_mg, default=0) if of_a_day or not single else single
    return amount.value <= most * ROUNDING


def _amounts(content: Content, text: str) -> Iterator[Amount]:
    numerals, start = load_parser(content).numerals, 0
    for clause in clauses(text):
        line = folded(clause)
        for unit, pattern in _patterns(content).items():
            for match in pattern.finditer(line.text):
                value = 0.5 if match["half"] else numerals.amount(match["number"])
                if value is not None:
                    at, kind = start + line.span(*match.span())[0], "mg" if unit in MG_IN else unit
                    yield Amount(value * MG_IN.get(unit, 1), kind, at, line.text)
        start += len(clause)


@cache
def _patterns(content: Content) -> dict[str, re.Pattern[str]]:
    number = load_parser(content).numerals.pattern
    amount = rf"(?<![a-z\d.])(?:(?P<half>half(?: an?)?|半)|(?P<number>{number}))[ -]?"
    units = load_doubts(content).units
    return {unit: re.compile(amount + pattern.pattern) for unit, pattern in units.items()}
