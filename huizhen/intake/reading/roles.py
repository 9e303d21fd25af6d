"""The parts that small words play. content/language/words/ lists and explains the words."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from huizhen.intake.reading.phrases import PhraseBook, Span
from huizhen.intake.reading.result import Cue

StanceRole = Literal[
    "negation",
    "denial",
    "formal_denial",
    "softener",
    "denied_after",
    "unprecedented",
    "hedge",
    "doubt",
    "fear",
    "condition",
]
GrammarRole = Literal[
    "contrast",
    "and",
    "or",
    "new_statement",
    "possessive",
    "transparent",
    "list_end",
    "small",
    "consequence",
]
TimeRole = Literal[
    "history",
    "history_after",
    "long_ago",
    "in_year",
    "over",
    "now",
    "ongoing",
    "recurrence",
    "ago",
    "not_duration_before",
    "not_duration_after",
    "age_before",
    "age_after",
    "not_age_before",
    "not_age_after",
    "decade",
    "gestation",
]
ValueRole = Literal[
    "retraction",
    "change",
    "reference",
    "from",
    "to",
    "pain_score",
    "about",
    "over_sign",
    "out_of",
    "before_date",
]
PeopleRole = Literal["reports", "aside", "is", "too"]
MedicineRole = Literal[
    "allergic_to",
    "allergy_after",
    "allergy",
    "takes",
    "medicines",
    "not_a_medicine",
    "stopped",
    "asks_leave",
]
TalkRole = Literal["plain_yes", "question", "general_question", "filler"]
TopicRole = Literal["medical", "medicine", "bodily", "everyday"]
Role = Literal[
    StanceRole,
    GrammarRole,
    TimeRole,
    ValueRole,
    PeopleRole,
    MedicineRole,
    TalkRole,
    TopicRole,
    Cue,
    "mask",
]


class Marks:
    """Where each role is played in one message."""

    def __init__(self, books: Iterable[PhraseBook[Role]], keys: Sequence[str]) -> None:
        self._ends: defaultdict[Role, dict[int, int]] = defaultdict(dict)
        self._starts: dict[Role, dict[int, int]] = {}
        self._sorted: dict[Role, list[int]] = {}
        for book in books:
            for start, end, roles in book.longest(keys):
                for role in roles:
                    self._ends[role][start] = end

    def spans(self, *roles: Role) -> list[Span]:
        return sorted({span for role in roles for span in self._ends[role].items()})

    def starting(self, start: int, *roles: Role) -> int | None:
        """The end of such a phrase, if one starts here."""
        for role in roles:
            if start in self._ends[role]:
                return self._ends[role][start]
        return None

    def ending(self, end: int, *roles: Role) -> Span | None:
        """Such a phrase, if one ends here."""
        for role in roles:
            if role not in self._starts:
                self._starts[role] = {last: first for first, last in self._ends[role].items()}
            if end in self._starts[role]:
                return self._starts[role][end], end
        return None

    def within(self, span: Span, *roles: Role) -> Span | None:
        """The first phrase of one of these roles that starts in the span."""
        for role in roles:
            if role not in self._sorted:
                self._sorted[role] = sorted(self._ends[role])
            starts = self._sorted[role]
            index = bisect_left(starts, span[0])
            if index < len(starts) and starts[index] < span[1]:
                return starts[index], self._ends[role][starts[index]]
        return None

    def skip(self, position: int, *roles: Role, most: int = 6) -> int:
        """The position after a run of such phrases."""
        for _ in range(most):
            if not (end := self.starting(position, *roles)):
                break
            position = end
        return position

    def skip_back(self, position: int, *roles: Role, most: int = 6) -> int:
        """The position before a run of such phrases."""
        for _ in range(most):
            if not (phrase := self.ending(position, *roles)):
                break
            position = phrase[0]
        return position
