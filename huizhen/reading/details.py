"""Ties how long and how bad to the symptoms that they describe."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from huizhen.reading.periods import Period
from huizhen.text.mentions import Mention, Mentions
from huizhen.text.parsing import ParsedText
from huizhen.text.quantities import Quantity

_WORST = 10
_MOST_LOOSE = 8
_UP_TO_NOW = ("来", "以来")
_A_YEAR = 366
Grade = tuple[int, int, list[float]]
"""A word of severity: its start, its end and its score."""


def scores(
    message: ParsedText, quantities: Sequence[Quantity], mentions: Mentions, expecting: str | None
) -> Iterator[Mention]:
    """Severity in numbers: 7/10, "pain level 7", 七分, or any bare number when it was asked for."""
    marks = message.marks
    free = [q for q in quantities if not q.used and not q.vague and q.value <= _WORST]
    for score, scale in pairwise([*free, None]):
        if score is None or score.used or score.unit not in (None, "points"):
            continue
        end = score.end
        if scale and scale.value == _WORST and marks.starting(end, "out_of") == scale.start:
            in_date = "/" in (message.key(score.start - 1), message.key(scale.end))
            if in_date or marks.ending(score.start, "before_date"):
                continue
            scale.used, end = True, scale.end
        else:
            lead = marks.skip_back(score.start, "about", "small", "is")
            rated = marks.within((lead, score.start), "is", "article") and any(
                mention.kind == "symptom" for mention in mentions.ending(lead)
            )  # "my headache is a 10"
            worded = marks.ending(lead, "pain_score") or marks.ending(score.start, "pain_score")
            named = rated or worded or expecting == "severity"
            alone = message.breaks_at(marks.skip(end, "about", "small")) or marks.starting(
                end, "and", "now"
            )
            if not (alone and (named or score.unit)):
                continue
        score.used = True
        upper = score.upper and min(score.upper, _WORST)
        yield Mention("severity", "detail", score.start, end, value=score.value, upper=upper)


class Details:
    """The durations and severities in one message, each tied to its symptom."""

    def __init__(self, message: ParsedText, mentions: Mentions, expecting: str | None) -> None:
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._expecting = expecting

    def durations(self, periods: Sequence[Period]) -> list[Mention]:
        found: dict[tuple[str | None, str | None], Mention] = {}
        loose: list[tuple[Period, Mention]] = []
        cuts = {index for period in periods for index in range(period.start, period.end)}
        # In "a cough for 3 weeks, worse today" the stated length wins, and then the nearer time.
        onsets = [p for p in periods if not (p.named and self._marks.ending(p.start, "until"))]
        candidates = [(period, self._beside(period, cuts)) for period in onsets]
        for period, near in sorted(candidates, key=lambda pair: (pair[0].named, not pair[1])):
            detail = Mention("duration", "detail", period.start, period.end)
            detail.value, detail.upper = period.days, period.upper
            if not near and self._may_stand_alone(period):
                near = self._in_sentence(detail)
                if not near and (
                    self._expecting == "duration" or not period.named or self._since(period)
                ):
                    loose.append((period, detail))
            for mention in filter(_is_complaint, near):
                tied = replace(detail, of=mention.concept, about=mention.about)
                found.setdefault((mention.concept, mention.about), tied)
        # Once a complaint has its duration, a time in a clause on something else is not another.
        for period, detail in loose[:_MOST_LOOSE]:
            if not found or self._expecting == "duration" or self._unknown_beside(period) <= 1:
                found[None, None] = detail
                break
        return list(found.values())

    def _since(self, period: Period) -> bool:
        return bool(self._marks.within((period.start - 2, period.end + 2), "ongoing"))

    def _may_stand_alone(self, period: Period) -> bool:
        """Not when its clause is about something else: "smoked for 20 years"."""
        if self._marks.within((period.start - 4, period.start), "other_occasion"):
            return False
        if self._expecting == "duration" or not period.is_long or self._leads_up_to_now(period):
            return True
        return (not period.ago or self._since(period)) and self._unknown_beside(period) <= 3

    def _leads_up_to_now(self, period: Period) -> bool:
        """三个月来 dates all that follows, known words or not. Years are more often a habit's."""
        after = self._message.key(period.end) + self._message.key(period.end + 1)
        return after.startswith(_UP_TO_NOW) and period.days <= _A_YEAR

    def _unknown_beside(self, period: Period) -> int:
        """How many words of its clause are about something else."""
        marks = self._marks
        first, last = self._message.clause(period.start)
        position, unknown = first, 0
        while position < last:
            known = marks.starting(position, "filler", "small", "about", "ongoing", "new_statement")
            inside = period.start <= position < period.end
            unknown += not (known or inside or self._message.breaks_at(position))
            position = known or position + 1
        return unknown

    def _beside(self, period: Period, cuts: set[int]) -> list[Mention]:
        """The mentions in its clause, as far as another duration on either side."""
        message = self._message
        first, last = message.clause(period.start)
        start = next((i + 1 for i in range(period.start - 1, first - 1, -1) if i in cuts), first)
        end = next((i for i in range(period.end, last) if i in cuts), last)
        before = self._findings(start, period.start)
        after = self._findings(period.start, end)
        if not before:
            return after
        # "Fever, cough and a rash for 3 days" is one list.
        for _ in range(8):
            comma = self._marks.skip_back(before[0].start, "and", "article", most=2) - 1
            if message.key(comma) != "," or not (listed := self._mentions.ending(comma)):
                break
            before = listed + before
        return before

    def _findings(self, start: int, end: int) -> list[Mention]:
        return [m for m in self._mentions.within(start, end) if _is_finding(m)]

    def _in_sentence(self, detail: Mention) -> list[Mention]:
        first, last = self._message.sentence(detail.start)
        before = list(filter(_is_complaint, self._mentions.within(first, detail.start)))
        return before or list(filter(_is_complaint, self._mentions.within(detail.end, last)))

    def severities(self, numbers: Sequence[Mention], grades: Sequence[Grade]) -> list[Mention]:
        found: dict[tuple[str | None, str | None], Mention] = {}
        for detail in (*numbers, *self._in_words(grades)):
            near = self._nearest(detail)
            if not near and (self._expecting == "severity" or self._stands_alone(detail)):
                found.setdefault((None, None), detail)
            for mention in filter(_is_complaint, near):
                tied = replace(detail, of=mention.concept, about=mention.about)
                known = found.setdefault((mention.concept, mention.about), tied)
                # A number beats a word, and a strong word beats a weak one.
                if known.words and (known.value or 0) < (detail.value or 0):
                    found[mention.concept, mention.about] = tied
        return list(found.values())

    def _stands_alone(self, detail: Mention) -> bool:
        """A lone "terrible" may be about anything, while a score or "it is severe" is not."""
        first, last = self._message.clause(detail.start)
        lead = self._marks.skip(first, "filler", "new_statement", "is", "small")
        rest = self._marks.skip(detail.end, "filler", "now", "pain_score", "list_end")
        closes = rest >= last or self._message.breaks_at(rest) or self._marks.starting(rest, "and")
        return not detail.words or (lead >= detail.start and bool(closes))

    def _in_words(self, grades: Sequence[Grade]) -> Iterator[Mention]:
        marks = self._marks
        for start, end, (score, *_) in grades:
            detail = Mention(
                "severity", "detail", start, end, frozenset(range(start, end)), value=score
            )
            lead = marks.skip_back(start, "transparent", most=2)
            negation = marks.within((lead - 3, start), "negation", "denial", "softener")
            if score and not (negation and lead <= negation[1] <= start):
                yield detail

    def _nearest(self, detail: Mention) -> list[Mention]:
        """The symptom that the word is in, comes just before, or follows."""
        first, last = self._message.clause(detail.start)
        before = self._findings(first, detail.end)
        if around := [mention for mention in before if mention.end > detail.start]:
            words = frozenset[int]().union(*[mention.words for mention in around])
            return [mention for mention in self._findings(first, last) if mention.words & words]
        after = self._findings(detail.end, min(last, detail.end + 3))
        follows = before and before[-1].end >= detail.start - 1
        if after and not (follows and self._message.is_chinese(detail.start)):
            joined = self._marks.within((detail.end, after[0].start), "and", "new_statement")
            if not joined:
                return [mention for mention in after if mention.start < after[0].end]
        if not before and self._stands_alone(detail):
            sentence_start = self._message.sentence(detail.start)[0]
            before = list(filter(_is_complaint, self._mentions.within(sentence_start, first)))
        if not (before or detail.words):  # "8/10, crushing chest pain"
            return self._in_sentence(detail)[:1]
        return [mention for mention in before if mention.end > before[-1].start]


def _is_finding(mention: Mention) -> bool:
    return mention.kind != "demographic" and not mention.qualifies


def _is_complaint(mention: Mention) -> bool:
    return mention.is_problem and mention.kind != "measure"
