"""A text cut into tokens, clauses and sentences, with its small words marked."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from huizhen.text.folding import is_han
from huizhen.text.phrases import Span
from huizhen.text.roles import Marks
from huizhen.text.sentences import is_inner_point
from huizhen.text.tokens import Tokens, chinese_words

PUNCTUATION = frozenset(".!?;,")
_BULLETS = frozenset("-*•·|")

# Text with no punctuation is seen through a window, which keeps the work linear.
_CLAUSE_WINDOW = 30
_SENTENCE_WINDOW = 80


class ParsedText:
    """A text, ready for phrases to be looked up in it. Every position is a token's."""

    def __init__(self, text: str, tokens: Tokens, marks: Marks) -> None:
        self.text = text
        self.keys = tokens.keys
        self.pauses = tokens.pauses
        self.marks = marks
        self._tokens = tokens
        signs = [
            index
            for index, key in enumerate(self.keys)
            if key in PUNCTUATION and not is_inner_point(text, tokens.starts[index])
        ]
        turns = [start for start, _ in marks.spans("contrast")]
        self.stops = frozenset([*signs, *turns])
        """Tokens that no phrase reaches across."""
        self.rows = frozenset(self._rows())
        """Tokens that open a row of a list or a table. No phrase runs on into a row."""
        self.clauses = self._cut([*(index + 1 for index in signs), *turns, *self.pauses])
        ends = [index + 1 for index in signs if self.keys[index] != ","]
        sentences = self._cut([*ends, *self.rows])
        self._clause_of = _by_token(self.clauses)
        self._sentence_of = _by_token(sentences)

    def in_question(self, position: int) -> bool:
        """Whether this token's clause asks something."""
        first, last = self.clause(position)
        return self.key(last - 1) == "?" or bool(
            self.marks.within((first, last), "question")
            or self.marks.starting(first, "question_opener")
        )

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

    def has_words(self, start: int, end: int, besides: Container[int] = ()) -> bool:
        """Whether this stretch holds more than punctuation, apart from the tokens in `besides`."""
        keys = enumerate(self.keys[start:end], start)
        return any(key[0].isalnum() and index not in besides for index, key in keys)

    def quote(self, start: int, end: int) -> str:
        return self.text[slice(*self.place(start, end))]

    def place(self, start: int, end: int) -> tuple[int, int]:
        """Where these tokens lie in the text, in characters."""
        return self._tokens.starts[start], self._tokens.ends[end - 1]

    def tokens_at(self, start: int, end: int) -> Span:
        """The tokens that lie in these characters of the text."""
        return bisect_right(self._tokens.ends, start), bisect_left(self._tokens.starts, end)

    @cached_property
    def words(self) -> dict[int, Span]:
        """The Chinese word that runs on across the start of each token, where one does."""
        line = "".join(key if is_han(key) else " " for key in self.keys)
        if not line.strip():
            return {}
        return {
            inside: (start, end)
            for start, end, _ in chinese_words(line)
            if end - start > 1
            and line[start] != " "
            and self.pauses.isdisjoint(range(start + 1, end))
            for inside in range(start + 1, end)
        }

    def cuts_a_word(self, start: int, end: int) -> bool:
        """Whether a phrase takes only part of a word and runs on past it: 人参 in 这个人参加了.

        One that lies inside a word, as 腹痛 does in 下腹痛, cuts nothing.
        """
        first, last = self.words.get(start), self.words.get(end)
        return bool((first and first[1] < end) or (last and last[0] > start))

    def is_only_scraps(self, start: int, end: int) -> bool:
        """Whether a phrase is made of the ends of other words: 断气 in 诊断气管炎, 生了 in 增生了.

        A symptom's term often runs on into a word, as 被狗咬 does into 咬伤, and is right to.
        """
        if not self.cuts_a_word(start, end):
            return False
        first = self.words[start][1] if start in self.words else start
        last = self.words[end][0] if end in self.words else end
        return first - start <= 1 and end - last <= 1 and self.marks.skip(first, "particle") >= last

    def is_chinese(self, index: int) -> bool:
        return is_han(self.key(index))


def _by_token(spans: list[Span]) -> list[Span]:
    table: list[Span] = []
    for span in spans:
        table += [span] * (span[1] - span[0])
    return table


def _around(index: int, span: Span, window: int) -> Span:
    if span[1] - span[0] <= window:
        return span
    return max(span[0], index - window), min(span[1], index + window)
