"""The places in a text where something is named, and what the text says of each."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from huizhen.text.phrases import Span

FactStatus = Literal["present", "absent", "unknown"]
FactKind = Literal[
    "symptom",
    "event",  # an injury, an exposure, an overdose, an operation
    "measure",  # a vital sign or a laboratory value
    "detail",  # how long or how bad
    "demographic",
    "condition",
    "medicine",
    "allergy",
    "pregnancy",
    "tcm",  # what only traditional Chinese medicine weighs: tongue, pulse, constitution
    "question",  # what the user wants to know
]

HEDGED = 0.6
PROBLEMS: frozenset[FactKind] = frozenset(["symptom", "event", "measure"])


@dataclass(slots=True, eq=False)
class Mention:
    """One thing that a text names. Each stage of reading finds mentions or fills them in."""

    concept: str
    kind: FactKind
    start: int
    end: int
    words: frozenset[int] = frozenset()
    """The tokens that a term matched, without those in its gaps."""
    context: Span | None = None
    """Words to quote with it, such as its negation."""
    qualifies: bool = False
    """It says how another finding behaves, as "suddenly" does."""
    stated: bool = True
    """False for what is only feared, supposed or asked about."""
    status: FactStatus = "present"
    when: Literal["now", "past"] = "now"
    confidence: float = 1.0
    value: float | None = None
    upper: float | None = None
    unit: str | None = None
    """As written, where the value is not in its concept's own unit."""
    in_printed_range: bool = False
    of: str | None = None
    about: str | None = None
    name: str = ""
    """Of an allergen that the content lacks."""

    @property
    def is_current(self) -> bool:
        return self.stated and self.status == "present" and self.when == "now"

    @property
    def is_problem(self) -> bool:
        return self.kind in PROBLEMS and self.is_current and not self.qualifies

    @property
    def quoted(self) -> Span:
        if self.context is None:
            return self.start, self.end
        return min(self.start, self.context[0]), max(self.end, self.context[1])


class Mentions:
    """Mentions in the order of the text, to look up by position."""

    def __init__(self, mentions: Iterable[Mention]) -> None:
        self._all = sorted(mentions, key=attrgetter("start", "end"))
        self._starts = [mention.start for mention in self._all]
        self.words = frozenset[int]().union(*[mention.words for mention in self._all])

    def __iter__(self) -> Iterator[Mention]:
        return iter(self._all)

    def within(self, start: int, end: int) -> list[Mention]:
        """Those that start in this stretch."""
        return self._all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def ending(self, end: int) -> list[Mention]:
        return [mention for mention in self.within(end - 16, end) if mention.end == end]
