"""One message, cut into tokens, clauses and sentences, with its small words marked."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from huizhen.language import Language
from huizhen.reading.phrases import Span
from huizhen.reading.roles import Marks
from huizhen.reading.tokens import Tokens, is_han

_FULL_STOPS = frozenset(".!?;")
PUNCTUATION = _FULL_STOPS | {","}
_BULLETS = frozenset("-*•·|")

# Text with no punctuation is seen through a window, which keeps the work linear.
_CLAUSE_WINDOW = 30
_SENTENCE_WINDOW = 80


class Message:
    def __init__(self, text: str, tokens: Tokens, marks: Marks) -> None:
        self.text = text
        self.keys = tokens.keys
        self.pauses = tokens.pauses
        self.marks = marks
        self._tokens = tokens
        signs = [index for index, key in enumerate(self.keys) if key in PUNCTUATION]
        turns = [start for start, _ in marks.spans("contrast")]
        self.stops = frozenset([*signs, *turns])
        """Tokens that no phrase reaches across."""
        self.rows = frozenset(self._rows())
        """Tokens that open a row of a list or a table. No phrase runs on into a row."""
        self.clauses = self._cut([*(index + 1 for index in signs), *turns, *self.pauses])
        ends = [index + 1 for index in signs if self.keys[index] in _FULL_STOPS]
        sentences = self._cut([*ends, *self.rows])
        self._clause_of = _by_token(self.clauses)
        self._sentence_of = _by_token(sentences)

    def _rows(self) -> Iterator[int]:
        """After a bullet, or a line with a figure. Other lines may be one wrapped sentence."""
        starts, ends = self._tokens.starts, self._tokens.ends
        line = 0
        for index in sorted(self.pauses):
            if 0 < index < len(starts) and "\n" in self.text[ends[index - 1] : starts[index]]:
                opening = self.text[ends[index - 1] : starts[index] + 1].strip()[:1]
                after_figure = any(key[0].isdigit() for key in self.keys[line:index])
                if opening in _BULLETS or (
                    after_figure and opening.isalpha() and not opening.islower()
                ):
                    yield index
                line = index

    def _cut(self, cuts: Iterable[int]) -> list[Span]:
        return list(pairwise(sorted({0, *cuts, len(self.keys)})))

    def key(self, index: int) -> str:
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def clause(self, index: int) -> Span:
        return _around(index, self._clause_of[index], _CLAUSE_WINDOW)

    def sentence(self, index: int) -> Span:
        return _around(index, self._sentence_of[index], _SENTENCE_WINDOW)

    def breaks_at(self, index: int) -> bool:
        """Whether the clause that runs up to this token ends there."""
        return index >= len(self.keys) or index in self.stops or index in self.pauses

    def quote(self, start: int, end: int) -> str:
        return self.text[self._tokens.starts[start] : self._tokens.ends[end - 1]]

    def is_chinese(self, index: int) -> bool:
        return is_han(self.key(index))

    def language(self, neutral: frozenset[str]) -> Language | None:
        """Chinese writers borrow English words far more often than the other way round."""
        counts = Counter(self.keys)
        characters = sum(count for key, count in counts.items() if is_han(key))
        words = sum(
            count
            for key, count in counts.items()
            if "a" <= key < "{" and (len(key) > 1 or key == "i") and key not in neutral
        )
        if characters and characters * 1.5 >= words:
            return "zh"
        return "en" if words else None


def _by_token(spans: list[Span]) -> list[Span]:
    table: list[Span] = []
    for span in spans:
        table += [span] * (span[1] - span[0])
    return table


def _around(index: int, span: Span, window: int) -> Span:
    if span[1] - span[0] <= window:
        return span
    return max(span[0], index - window), min(span[1], index + window)
