"""Finds the vocabulary's concepts in a message."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from huizhen.clinical.vocabulary import Concept, Part, Vocabulary, orders, split_topic
from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.schema import Strict
from huizhen.text.mentions import Mention, Mentions
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import PhraseBook, Span, Words, tokens_in
from huizhen.text.tokens import Tokenizer

AMBULANCE = "asks_for_ambulance"

# A gap holds four English words or six Chinese characters, and more if some are small words.
_WIDEST_GAP = 12
_WORD, _CHARACTER, _SMALL_WORD = 3, 2, 1
_LONGEST_BODY_PART = 3
_LONGEST_HALF = 3
_LONGEST_SCRAP = 2
_IGNORED = "$ignore"
_TOPIC_REACH = 30  # tokens

_Meaning = tuple[str, int | None]
"""A concept, and the part that must have been named before it."""


class ConceptGroups(Strict):
    """The contents of language/concepts.yaml."""

    qualifiers: frozenset[str]
    never_supposed: frozenset[str]
    diagnoses: frozenset[str] = frozenset()
    reactions: frozenset[str] = frozenset()
    demands: frozenset[str] = frozenset([AMBULANCE])


@dataclass(eq=False)
class _Step:
    """How far some terms have got: those that are complete, and the parts that may follow."""

    concepts: set[_Meaning] = field(default_factory=set)
    following: dict[int, "_Step"] = field(default_factory=dict)


@dataclass(eq=False)
class _Literal:
    """A phrase, with every part of a term that it can stand for."""

    parts: set[int] = field(default_factory=set)
    topics: set[int] = field(default_factory=set)
    ignored: bool = False


_Hit = tuple[int, int, _Literal]
_Phrase = tuple[int, int, list[_Literal]]
_Progress = tuple[tuple[_Meaning, ...], tuple[_Step, ...]]


class _Topics:
    """Where each topic is named in one message, and not denied."""

    def __init__(self, message: ParsedText, hits: Sequence[_Hit]) -> None:
        self._ends: defaultdict[int, list[int]] = defaultdict(list)
        denials = {end for _, end in message.marks.spans("negation", "denial")}
        denied_until = 0
        for start, end, literal in hits:
            if start in denials:
                denied_until = max(denied_until, end)
            if literal.topics and end > denied_until:
                for topic in literal.topics:
                    insort(self._ends[topic], end)

    def named_before(self, topic: int, position: int) -> int | None:
        """Where it last ended, if that is within reach."""
        ends = self._ends.get(topic, ())
        index = bisect_right(ends, position)
        return ends[index - 1] if index and position - ends[index - 1] <= _TOPIC_REACH else None


class ConceptFinder:
    """Matches the vocabulary's terms, with their gaps and word classes."""

    def __init__(self, content: Content, vocabulary: Vocabulary, tokenizer: Tokenizer) -> None:
        self._vocabulary = vocabulary
        classes = content.read("word_classes", dict[str, Words])
        self.groups = content.read("language/concepts", ConceptGroups)
        root = _Step()
        parts: dict[Part, int] = {}
        topics: set[int | None] = set()
        for name, concept in vocabulary.concepts.items():
            for topic, term in map(split_topic, concept.en + concept.zh):
                meaning = name, parts.setdefault(topic, len(parts)) if topic else None
                topics.add(meaning[1])
                for order in orders(term):
                    step = root
                    for part in order:
                        number = parts.setdefault(part, len(parts))
                        step = step.following.setdefault(number, _Step())
                    step.concepts.add(meaning)
        _check_classes(content, classes, parts)

        @cache
        def phrases(alternative: str) -> list[tuple[str, ...]]:
            if not alternative.startswith("$"):
                return [tokenizer.keys(alternative)]
            return list(map(tokenizer.keys, classes.get(alternative[1:], Words()).spelled_out()))

        literals: defaultdict[tuple[str, ...], _Literal] = defaultdict(_Literal)
        for part, number in parts.items():
            for alternative in part:
                for keys in phrases(alternative):
                    literals[keys].parts.add(number)
        for literal in literals.values():
            literal.topics = literal.parts & topics
        for keys in phrases(_IGNORED):
            literals[keys].ignored = True
        self._book = PhraseBook(literals.items())
        self._neighbours = {pair for keys in literals for pair in pairwise(keys)}
        self._start = (root,)
        self._advance = lru_cache(maxsize=50_000)(_advance)

    @property
    def words(self) -> set[str]:
        return self._book.words

    def find(self, message: ParsedText, medicines: Sequence[Span]) -> list[Mention]:
        """Within the name of one of the `medicines`, only what it is can be found: no acid."""
        prefixed = {end for _, end in message.marks.spans("negative_prefix")}
        phrases = self._book.every(message.keys)
        if parted := self._parted(message, phrases):
            phrases = sorted(phrases + parted, key=lambda phrase: (phrase[0], -phrase[1]))
        if rows := message.rows:
            phrases = [p for p in phrases if rows.isdisjoint(range(p[0] + 1, p[1]))]
        phrases = [p for p in phrases if p[1] - p[0] == 1 or not message.is_only_scraps(*p[:2])]
        hits = _unmasked([(s, e, found[0]) for s, e, found in phrases if s not in prefixed])
        matches = [*self._matches(message, _whole_words(message, hits)), *self._split(message)]
        if names := set(tokens_in(medicines)):
            matches = [
                m for m in matches if m.kind == "medicine" or not _is_in_a_name(m, names, message)
            ]
        mentions = self._unhidden(Mentions(_tightest(matches)))
        return [
            mention
            for mention in mentions
            if len(mention.words) == mention.end - mention.start
            or not self._straddles(mention, mentions, message)
        ]

    def _parted(self, message: ParsedText, whole: Sequence[_Phrase]) -> list[_Phrase]:
        """Patterns with a particle inside: 破水 is in 破了水, but 烧心 is not in 发烧了心慌."""
        keys = message.keys
        particles = [
            (start, end)
            for start, end in message.marks.spans("particle")
            if (message.key(start - 1), message.key(end)) in self._neighbours
        ]
        if not particles:
            return []
        inside = {index for start, end, _ in whole for index in range(start + 1, end)}
        known = {(start, end) for start, end, _ in whole}
        found = []
        for start, end in particles:
            first = max(start - _LONGEST_HALF, 0)
            joined = keys[first:start] + keys[end : end + _LONGEST_HALF]
            for left, right, literals in self._book.every(joined):
                span = first + left, first + right + end - start
                if (
                    span[0] < start < end < span[1]
                    and span not in known
                    and inside.isdisjoint(span)
                    and message.pauses.isdisjoint(range(span[0] + 1, span[1]))
                    and not literals[0].ignored
                ):
                    found.append((*span, literals))
        return found

    def _mention(self, name: str, words: Sequence[int]) -> Mention:
        kind, qualifies = self._vocabulary.concepts[name].kind, name in self.groups.qualifiers
        return Mention(name, kind, words[0], words[-1] + 1, frozenset(words), qualifies=qualifies)

    def _split(self, message: ParsedText) -> Iterator[Mention]:
        """Chinese puts adverbs inside a word: 胸痛 is in 胸很痛 and in 胸不痛."""
        keys = message.keys
        for start, end in message.marks.spans("split_word"):
            for first in range(max(start - _LONGEST_BODY_PART, 0), start):
                literals = self._book.meanings([*keys[first:start], keys[end - 1]])
                begun = self._advance(self._start, literals[0]) if literals else None
                if begun and (names := [name for name, topic in begun[0] if topic is None]):
                    yield from (self._mention(n, [*range(first, start), end - 1]) for n in names)
                    break

    def _matches(self, message: ParsedText, hits: Sequence[_Hit]) -> list[Mention]:
        reach = _widths(message)
        found: dict[tuple[str, int, int], Mention] = {}
        topics = _Topics(message, hits)
        comments: dict[Mention, int] = {}

        def extend(progress: _Progress, index: int, words: tuple[int, ...]) -> None:
            concepts, steps = progress
            end = words[-1] + 1
            for name, topic in concepts:
                if topic is not None:
                    if since := topics.named_before(topic, words[0]):
                        comments[self._mention(name, words)] = since
                    continue
                known = found.get((name, words[0], end))
                if known is None or len(known.words) < len(words):
                    found[name, words[0], end] = self._mention(name, words)
            if not steps:
                return
            limit = reach[end] + _WIDEST_GAP
            for later in range(index + 1, len(hits)):
                start, stop, literal = hits[later]
                if reach[start] > limit:
                    break
                if start == end and start in message.rows:
                    break
                if start >= end and (further := self._advance(steps, literal)):
                    extend(further, later, (*words, *range(start, stop)))

        for index, (start, end, literal) in enumerate(hits):
            if begun := self._advance(self._start, literal):
                extend(begun, index, tuple(range(start, end)))
        plain = Mentions(found.values())
        return [*plain, *(m for m, since in comments.items() if self._is_on_topic(m, since, plain))]

    def _is_on_topic(self, comment: Mention, since: int, plain: Mentions) -> bool:
        """In 吐了，大便有血 the blood has a subject of its own."""
        broader = self._vocabulary.broader[comment.concept]
        return not any(
            other.words & comment.words and other.concept not in broader
            for other in plain.within(max(since, comment.start - 10), comment.start - 1)
        )

    def _unhidden(self, mentions: Mentions) -> Mentions:
        """Drops what lies inside a longer literal: there is no burn in heartburn."""
        hidden = set()
        for outer in mentions:
            length = outer.end - outer.start
            if length > 1 and len(outer.words) == length:
                for inner in mentions.within(outer.start, outer.end):
                    # "Low blood sugar, 2.8" still names a measure.
                    spared = inner.kind == "measure" and outer.kind != "measure"
                    if inner.end <= outer.end and inner.end - inner.start < length and not spared:
                        hidden.add(inner)
        return Mentions(mention for mention in mentions if mention not in hidden)

    def _straddles(self, mention: Mention, mentions: Mentions, message: ParsedText) -> bool:
        """Whether it joins halves of two findings, as in "chest tightness and leg pain"."""
        marks = message.marks
        gap = mention.start + 1, mention.end - 1
        if (normal := marks.within(gap, "normal")) and normal[0] not in mention.words:
            return True
        joint = marks.within(gap, "and", "or", "negation", "denial")
        if not (joint or message.is_chinese(mention.start)):
            return False
        broader = self._vocabulary.broader[mention.concept]
        rivals = [
            other
            for other in mentions.within(mention.start - 8, mention.end)
            if other.concept not in broader and not other.words <= mention.words
        ]
        left = [other.end for other in rivals if mention.start in other.words]
        right = [other.start for other in rivals if mention.end - 1 in other.words]
        if joint and right and marks.within((mention.start, joint[0]), "is"):
            return joint[0] < max(right)  # "my chest is itchy and my leg hurts"
        return bool(left and right) and min(left) <= max(right)


def _is_in_a_name(mention: Mention, names: set[int], message: ParsedText) -> bool:
    """Whether it takes a scrap of a Chinese name: the 盐酸 of a salt, the 皮炎 of 皮炎平.

    A name's end says what the thing is, as 药 and 疫苗 do, and is no scrap.
    """
    taken = [at for at in mention.words & names if message.is_chinese(at)]
    return 0 < len(taken) <= _LONGEST_SCRAP and max(taken) + 1 in names


def _advance(steps: tuple[_Step, ...], literal: _Literal) -> _Progress | None:
    reached = [
        step.following[part] for step in steps for part in step.following.keys() & literal.parts
    ]
    if not reached:
        return None
    concepts = sorted({meaning for step in reached for meaning in step.concepts}, key=str)
    return tuple(concepts), tuple(step for step in reached if step.following)


def _check_classes(
    content: Content, classes: Mapping[str, Words], parts: Mapping[Part, int]
) -> None:
    used = {word[1:] for part in parts for word in part if word.startswith("$")}
    if missing := used - classes.keys():
        # A second reading names the file and the line.
        content.read_folder("vocabulary", dict[str, Concept], {"word class": classes})
        raise ContentError(f"there is no word class named {min(missing)!r}")


def _unmasked(hits: list[_Hit]) -> list[_Hit]:
    masked_until = {
        index: end for start, end, literal in hits if literal.ignored for index in range(start, end)
    }
    return [hit for hit in hits if hit[1] > masked_until.get(hit[0], 0)]


def _whole_words(message: ParsedText, hits: list[_Hit]) -> list[_Hit]:
    """A term may give one character of a word, as 咳 does of 咳嗽. The match takes both."""
    compounds = dict(message.marks.spans("compound"))
    return [(start, compounds.get(end - 1, end), literal) for start, end, literal in hits]


def _widths(message: ParsedText) -> list[int]:
    """Running totals, so that the width of any gap is one subtraction."""
    widths = [_WORD if key.isascii() else _CHARACTER for key in message.keys]
    for start, end in message.marks.spans("small"):
        widths[start:end] = [_SMALL_WORD] * (end - start)
    for index in message.pauses:
        if 0 < index < len(widths):
            widths[index] += _WORD
    for index in message.stops:
        widths[index] = _WIDEST_GAP + 1
    for index in message.rows:
        widths[index - 1] = _WIDEST_GAP + 1
    return [0, *accumulate(widths)]


def _tightest(mentions: list[Mention]) -> list[Mention]:
    """Of two matches of one concept, one inside the other, keeps the one with less gap."""
    by_concept: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in sorted(mentions, key=lambda mention: (mention.start, -mention.end)):
        by_concept[mention.concept].append(mention)
    return [mention for same in by_concept.values() for mention in _without_nested(same)]


def _without_nested(mentions: list[Mention]) -> Iterator[Mention]:
    def slack(mention: Mention) -> int:
        return mention.end - mention.start - len(mention.words)

    kept = mentions[0]
    for mention in mentions[1:]:
        if mention.end > kept.end:
            yield kept
            kept = mention
        elif slack(mention) < slack(kept):
            kept = mention
    yield kept
