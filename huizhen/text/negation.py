"""Reads negation: whether what a text names is affirmed, denied, doubted or only supposed."""

from collections.abc import Iterable, Iterator

from huizhen.text.mentions import HEDGED, Mention, Mentions
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Span, tokens_in
from huizhen.text.roles import Role
from huizhen.text.scope import Scope

DENIALS: tuple[Role, ...] = ("negation", "denial", "formal_denial")
_MOST_SKIPPED = 6


def read_negation(
    message: ParsedText, mentions: Mentions, graded: frozenset[int] = frozenset()
) -> None:
    """Sets each mention's status. `graded` holds the tokens at which a word of severity starts."""
    _Negation(message, mentions, graded).judge()


def negation_before(message: ParsedText, position: int) -> Span | None:
    """The negation that directly governs the word at this token: "not allergic", 没有过敏."""
    marks = message.marks
    if end := marks.starting(position, "negation"):  # "not on" is one phrase
        return position, end
    if message.key(position - 1) == "不":  # 不过敏, whose negation the word 不过 hides
        return position - 1, position
    # The 有 of 没有别的过敏 is transparent, and the end of the denial too.
    for _ in range(_MOST_SKIPPED):
        if marks.ending(position, *DENIALS) or not (word := marks.ending(position, "transparent")):
            break
        position = word[0]
    return marks.ending(position, *DENIALS)


def affirmed(message: ParsedText, spans: Iterable[Span]) -> list[Span]:
    """Those of the spans that are stated as a fact, and not denied, supposed or asked about."""
    mentions = Mentions(Mention("", "event", *one, words=tokens_in([one])) for one in spans)
    read_negation(message, mentions)
    return [
        (one.start, one.end)
        for one in mentions
        if one.is_current
        and not (negation_before(message, one.start) or message.in_question(one.start))
    ]


class _Negation:
    def __init__(self, message: ParsedText, mentions: Mentions, graded: frozenset[int]) -> None:
        self._message = message
        self._marks = message.marks
        self._mentions = mentions
        self._scope = Scope(message, mentions)
        self._graded = graded

    def judge(self) -> None:
        self._deny()
        self._deny_from_behind()
        self._drop_parts_of_denials()
        self._qualify()
        self._suppose()

    def _triggers(self, *roles: Role) -> Iterator[Span]:
        """The "no" of "no appetite" belongs to the term, and governs nothing."""
        words = self._mentions.words
        return (span for span in self._marks.spans(*roles) if span[1] - 1 not in words)

    def _negations(self) -> Iterator[Span]:
        yield from self._triggers(*DENIALS, "softener")
        words = self._mentions.words
        for start, end in self._marks.spans("denial"):
            # 没有痰 shares its 有 with the term 有痰.
            if self._message.is_chinese(start) and start not in words and end - 1 in words:
                yield start, end - 1

    def _around(self, position: int) -> list[Mention]:
        """Mentions that have this token in a gap."""
        return [
            mention
            for mention in self._mentions.within(position - 16, position)
            if mention.end > position and mention.kind != "measure"
        ]

    def _deny(self) -> None:
        marks = self._marks
        for start, end in self._negations():
            if self._is_unavoidable(start):
                continue
            governed = self._around(start) + self._denied_by(start, end)
            # "Not very painful" is pain, while "not very severe" is not severe.
            softened = marks.starting(start, "softener") and end not in self._graded
            for mention in governed:
                if softened:
                    mention.confidence = HEDGED
                elif not self._is_unprecedented(end, mention):
                    _mark_absent(mention, (start, end))
                    if marks.starting(mention.end, "earlier"):
                        mention.when = "past"

    def _is_unprecedented(self, denial_end: int, mention: Mention) -> bool:
        """As in "never had pain like this", but not in "no fever, nothing like that"."""
        last = min(mention.end + 3, self._message.clause(mention.end - 1)[1])
        return bool(self._marks.within((denial_end, last), "unprecedented"))

    def _is_unavoidable(self, start: int) -> bool:
        """Whoever "can't walk without gasping" does gasp."""
        marks = self._marks
        if not marks.starting(start, "without"):
            return False
        first = self._message.clause(start)[0]
        return any(
            marks.starting(index, "inability", "negation")
            and not marks.within((index, start), "and")
            for index in range(first, start)
        )

    def _denied_by(self, start: int, end: int) -> list[Mention]:
        if self._marks.starting(start, "formal_denial"):
            return self._scope.after(end, spare=2, formal=True)
        denial = self._marks.starting(start, "denial")
        if not self._message.is_chinese(start):
            return self._scope.after(end, spare=1 if denial else 0)
        # Chinese runs statements together, so no unknown word is skipped: 没有吃饭头晕.
        return self._scope.after(end) if denial else self._scope.first(end)

    def _deny_from_behind(self) -> None:
        """As in "fever: no" and 发烧倒是没有."""
        message = self._message
        for start, end in self._triggers("denied_after"):
            if start in message.pauses or not message.breaks_at(end):
                continue
            answered = message.key(start - 1) == "?" and message.key(end) != "?"
            last = start - (answered or message.key(start - 1) == ":")
            bare = self._marks.skip_back(last, "item_tail", most=1)  # "Kernig sign negative"
            for mention in self._mentions.ending(last) or self._mentions.ending(bare):
                _mark_absent(mention, (start, end))
        for start, end in self._triggers("all_denied_after"):
            for mention in self._scope.before(start) if message.breaks_at(end) else ():
                _mark_absent(mention, (start, end))

    def _drop_parts_of_denials(self) -> None:
        """Whoever is not vomiting blood may still be vomiting, and so with "no sudden pain"."""
        denied = Mentions(mention for mention in self._mentions if mention.status == "absent")
        for outer in denied:
            for inner in denied.within(outer.start - 1, outer.end + outer.qualifies):
                shared = self._marks.ending(inner.start + 1, "denial")  # the 有 of 没有吐血
                words = inner.words - {inner.start} if shared else inner.words
                if inner.start == outer.end or (words and words < outer.words):
                    inner.stated = False

    def _qualify(self) -> None:
        for start, end in self._triggers("hedge"):
            for mention in self._around(start) + self._governed(end):
                mention.confidence = HEDGED
                mention.context = mention.context or (start, end)
        for start, end in self._triggers("doubt"):
            for mention in self._governed(end):
                if not self._presupposed(mention):
                    mention.status, mention.context = "unknown", (start, end)

    def _suppose(self) -> None:
        for _, end in self._triggers("fear"):
            for mention in self._governed(end):
                mention.stated &= self._presupposed(mention)
        for start, end in self._triggers("condition", "supposition"):
            if self._message.breaks_at(end):
                continue
            # What follows the condition is real: "if I walk I get chest pain".
            body = self._marks.skip(end, "new_statement", "transparent", "possessive")
            limit = self._message.clause(end)[1]
            consequence = self._marks.within((body, limit), "consequence")
            imagined = self._marks.starting(start, "supposition")
            for mention in self._mentions.within(end, consequence[0] if consequence else limit):
                mention.stated &= not imagined and self._is_owned(mention)

    def _governed(self, position: int) -> list[Mention]:
        """These words may take a whole clause: "I think I am having a stroke"."""
        subject_end = self._marks.skip(position, "new_statement", "transparent")
        first = self._mentions.within(position, subject_end)
        return self._scope.after(first[0].start if first else subject_end)

    def _is_owned(self, mention: Mention) -> bool:
        """To ask "if my chest pain is serious" takes the pain for granted."""
        return bool(self._marks.within((mention.start - 2, mention.end), "possessive"))

    def _presupposed(self, mention: Mention) -> bool:
        """So does describing it: "worried about chest pain that began today"."""
        marks = self._marks
        described = marks.starting(mention.end, "ongoing", "new_statement") or marks.within(
            (mention.start, mention.end), "emphasis"
        )
        return self._is_owned(mention) or (mention.kind == "symptom" and bool(described))


def _mark_absent(mention: Mention, negation: Span) -> None:
    mention.status, mention.context = "absent", negation
    if mention.value is not None:  # "not over 39" gives no reading
        mention.stated = False
