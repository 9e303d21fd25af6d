"""Treatment targets, and the traits of a patient that choose among them."""

from collections.abc import Set
from datetime import date
from functools import cache
from typing import Annotated

from pydantic import Field

from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content, refers_to
from huizhen.labs.analytes import load_analytes
from huizhen.labs.ranges import WrittenRange
from huizhen.language import Localized
from huizhen.records import Problem
from huizhen.records.queries.answers import TopicName
from huizhen.schema import Strict
from huizhen.text.dates import first_day, last_day
from huizhen.text.folding import fold
from huizhen.text.phrases import Patterns

TestId = Annotated[str, refers_to("test")]


def mentions(text: str, words: Patterns) -> bool:
    return words.search(" ".join(fold(text).split())) is not None


class Trait(Strict):
    concepts: list[str]
    codes: Patterns
    words: Patterns
    lasts_days: int | None = None

    def is_named_by(self, problem: Problem) -> bool:
        coded = any(self.codes.fullmatch(code.lower()) for code in problem.codes)
        return coded or mentions(problem.name, self.words)

    def is_told(self, patient: Findings) -> bool:
        """Frailty and the like have no concept of their own, so the patient's words count too."""
        quotes = [fact.quote for fact in patient.evidence("elderly")]
        return any(map(patient.holds, self.concepts)) or mentions(" ".join(quotes), self.words)

    def lasts(self, problem: Problem, day: date) -> bool:
        if self.lasts_days is None or problem.date is None:
            return problem.status == "active"
        is_over = last_day(problem.ended) < day if problem.ended else problem.status != "active"
        return not is_over and 0 <= (day - first_day(problem.date)).days <= self.lasts_days


class Meal(Strict):
    test: TestId
    words: Patterns


class UnlikelyValue(Strict):
    test: TestId
    trait: str
    values: WrittenRange


class Target(Strict):
    group: Localized = Field(alias="for")
    traits: list[str] = []
    ages: WrittenRange | None = None
    limits: dict[TestId, WrittenRange] = {}

    def fits(self, traits: Set[str], age: tuple[float, float] | None) -> bool:
        in_ages = self.ages is None or (age is not None and all(end in self.ages for end in age))
        return in_ages and (not self.traits or not traits.isdisjoint(self.traits))


class Topic(Strict):
    label: Localized
    counted: TestId | None = None
    latest: list[TestId] = []
    targets: list[Target] = Field(min_length=1)

    def target(self, traits: Set[str], age: tuple[float, float] | None) -> Target:
        return next((one for one in self.targets if one.fits(traits, age)), self.targets[-1])


class Targets(Strict):
    traits: dict[str, Trait]
    not_theirs: Patterns
    meals: list[Meal]
    unlikely: list[UnlikelyValue]
    topics: dict[TopicName, Topic]


@cache
def load_targets(content: Content) -> Targets:
    targets = content.read("targets", Targets, {"test": load_analytes(content).by_id})
    used = {
        name for topic in targets.topics.values() for one in topic.targets for name in one.traits
    }
    if missing := used.union(one.trait for one in targets.unlikely) - targets.traits.keys():
        raise content.mistake("targets", "topics", f"there is no trait named {min(missing)!r}")
    return targets
