"""Turns a question about the record into tool calls, with no model."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

from pydantic import JsonValue

from huizhen.content.loader import Content
from huizhen.labs.analytes import Analytes, load_analytes
from huizhen.schema import Frozen, Strict
from huizhen.text.folding import fold
from huizhen.text.parser import Parser, load_parser
from huizhen.text.periods import PeriodReader, PeriodWords
from huizhen.text.phrases import Patterns
from huizhen.text.sentences import clauses

MAX_CALLS = 6
MAX_CHARACTERS = 1000
_MARK = 0xE000
"""A period is replaced by one private-use character, so its words cannot mislead the rest."""
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_TEST = "§"

Arguments = dict[str, JsonValue]


class PlannedCall(Frozen):
    tool: str
    arguments: Arguments = {}


class Request(Strict):
    tool: str
    arguments: Arguments = {}
    dated: bool = False
    """It takes the question's period."""
    beside_tests: bool = True
    """False if its words, beside a test's name, are only about that test."""
    words: Patterns


class NamedTests(Strict):
    """Tests that are asked about under one name."""

    topic: str | None = None
    words: Patterns
    tests: list[str]


class QuestionWords(Strict):
    periods: PeriodWords
    clause_ends: Patterns
    asking: Patterns
    filler: Patterns
    of_the_record: Patterns
    general: Patterns
    complaint: Patterns
    manners: dict[str, Patterns]
    not_tests: Patterns
    groups: list[NamedTests]
    other_names: dict[str, Patterns]
    reasons: list[Patterns]
    no_name: Patterns
    requests: list[Request]


def plan(content: Content, question: str, today: date) -> list[PlannedCall]:
    """Empty if the text is a complaint, a general question or anything else."""
    return _planner(content).plan(question, today)


@cache
def _planner(content: Content) -> "_Planner":
    words = content.read("record_questions", QuestionWords)
    parser = load_parser(content)
    periods = PeriodReader(words.periods, parser.numerals)
    return _Planner(words, load_analytes(content), periods, parser)


@dataclass(frozen=True)
class _Planner:
    words: QuestionWords
    analytes: Analytes
    periods: PeriodReader
    parser: Parser

    def plan(self, question: str, today: date) -> list[PlannedCall]:
        text = " ".join(fold(question[:MAX_CHARACTERS]).split())
        text, periods = self._without_periods(text, today)
        if not self._asks_the_record(text):
            return []
        calls: list[PlannedCall] = []
        for clause in self._clauses(text):
            subjects, marked = self._subjects(clause)
            if self.words.general.search(marked):
                continue
            marks = _PRIVATE.findall(clause) or _PRIVATE.findall(text)
            period = periods[marks[0]] if marks else {}
            manner = self._manner(clause) or self._manner(text)
            reason = self._reason(clause)
            wanted = [reason] if reason else self._calls(subjects, marked, manner, period)
            calls += [call for call in wanted if call not in calls]
        return calls[:MAX_CALLS]

    def _without_periods(self, text: str, today: date) -> tuple[str, Mapping[str, Arguments]]:
        text, periods = _PRIVATE.sub("", text), dict[str, Arguments]()
        for spoken in reversed(self.periods.find(text, today)):
            mark = chr(_MARK + len(periods))
            periods[mark] = spoken.period.model_dump(mode="json", exclude_none=True)
            text = text[: spoken.start] + mark + text[spoken.end :]
        return text, periods

    def _clauses(self, text: str) -> list[str]:
        """Each asks for one thing, so "and" ends one too."""
        bare = (clause.rstrip(" ?!;。.,") for clause in clauses(text))
        parts = (part for clause in bare for part in self.words.clause_ends.split(clause))
        return [part for part in parts if part and part.strip()]

    def _asks_the_record(self, text: str) -> bool:
        words, marked = self.words, self._subjects(text)[1]
        complains = words.complaint.search(self.parser.in_digits(marked))
        if complains and not words.of_the_record.search(marked):
            return False
        if words.asking.search(marked):
            return True
        # Nothing but a name is a request too: "latest HbA1c", 用药清单.
        named = [request.words for request in words.requests]
        for pattern in (*named, *words.manners.values(), words.filler):
            marked = pattern.sub("", marked)
        return not re.search(r"\w", marked)

    def _manner(self, text: str) -> str | None:
        return next((name for name, cue in self.words.manners.items() if cue.search(text)), None)

    def _calls(
        self, subjects: list[NamedTests], marked: str, manner: str | None, period: Arguments
    ) -> Iterator[PlannedCall]:
        for subject in subjects:
            yield from self._about(subject, manner, period)
        for request in self.words.requests:
            if (request.beside_tests or not subjects) and request.words.search(marked):
                arguments = request.arguments | (period if request.dated else {})
                yield PlannedCall(tool=request.tool, arguments=arguments)
                marked = request.words.sub(" ", marked)

    def _reason(self, clause: str) -> PlannedCall | None:
        for pattern in self.words.reasons:
            if match := pattern.search(clause):
                name = " ".join(self.words.no_name.sub(" ", match["name"]).split())
                return PlannedCall(tool="follow_links", arguments={"name": name} if name else {})
        return None

    def _about(self, group: NamedTests, manner: str | None, period: Arguments) -> list[PlannedCall]:
        wants_one_value = manner in ("latest", "value") and len(group.tests) == 1
        if group.topic and manner != "trend" and not wants_one_value:
            return [PlannedCall(tool="assess_control", arguments={"topic": group.topic, **period})]
        names = [self.analytes.by_id[test].label.en for test in group.tests]
        if manner == "trend" or period:
            return [PlannedCall(tool="trend", arguments={"test": name, **period}) for name in names]
        return [PlannedCall(tool="latest_observation", arguments={"test": name}) for name in names]

    def _subjects(self, text: str) -> tuple[list[NamedTests], str]:
        """The tests named, in order, and the text with a mark in the place of each."""
        hidden = self.words.not_tests.sub(lambda match: " " * len(match[0]), text)
        matches = [
            (match, group) for group in self._groups for match in group.words.finditer(hidden)
        ]
        subjects, marked, position = [], "", 0
        for match, group in sorted(matches, key=lambda one: (one[0].start(), -one[0].end())):
            if match.start() >= position:
                subjects.append(group)
                marked, position = marked + text[position : match.start()] + _TEST, match.end()
        return subjects, marked + text[position:]

    @cached_property
    def _groups(self) -> list[NamedTests]:
        """The named groups come first, so they win over one test of the same name."""
        groups = list(self.words.groups)
        for test, analyte in self.analytes.by_id.items():
            # One or two letters, such as K or BE, are too often something else.
            names = [fold(name) for name in analyte.all_names if len(name.encode()) > 2]
            spelt = [re.escape(name).replace(r"\ ", "[ -]?") + "s?" for name in names]
            forms = [*sorted(spelt, key=len, reverse=True), *analyte.loinc]
            if other := self.words.other_names.get(test):
                forms.insert(0, other.pattern)
            groups.append(NamedTests.model_validate({"words": forms, "tests": [test]}))
        return [group for group in groups if self.analytes.by_id.keys() >= set(group.tests)]
