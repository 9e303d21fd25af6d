"""Turns mentions into facts, and checks whether they account for the whole message."""

from collections.abc import Iterable, Sequence

from huizhen.clinical.facts import IN_OWN_WORDS, Fact
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.language import Language
from huizhen.reading.cues import CUES
from huizhen.text.mentions import Mention
from huizhen.text.parsing import ParsedText
from huizhen.text.phrases import Span, tokens_in
from huizhen.text.roles import Role

_LONGEST_FULLY_READ = 40
_UNDERSTOOD: tuple[Role, ...] = (
    *CUES,
    *("filler", "small", "transparent", "and", "or", "contrast", "is", "about", "possessive"),
    *("plain_yes", "retraction", "ongoing", "now", "age_before", "pain_score", "list_end"),
    *("new_statement", "item_tail", "emphasis", "same_alone", "that_was", "ago"),
)


def to_facts(
    message: ParsedText, mentions: Sequence[Mention], vocabulary: Vocabulary, language: Language
) -> list[Fact]:
    known = [m for m in mentions if m.stated and m.concept in vocabulary.concepts]
    return [
        vocabulary.fact(m.concept, language, m.status, message.quote(*m.quoted)).model_copy(
            update={
                "value": _rounded(m.value),
                "upper": _rounded(m.upper),
                "unit": m.unit or vocabulary.concepts[m.concept].unit,
                "in_printed_range": m.in_printed_range,
                "of": m.of,
                "about": m.about,
                "when": m.when,
                "confidence": m.confidence,
            }
        )
        for m in _distinct(message, known)
    ]


def _distinct(message: ParsedText, mentions: Sequence[Mention]) -> Iterable[Mention]:
    """One mention for each thing said. What is said both ways is present."""
    present = {(m.concept, m.about, m.when) for m in mentions if m.status == "present"}
    distinct: dict[object, Mention] = {}
    for m in mentions:
        if m.status != "present" and (m.concept, m.about, m.when) in present:
            continue
        worded = m.concept in IN_OWN_WORDS and m.status == "present"
        key = m.concept, m.about, m.when, m.value, m.of, worded and message.quote(m.start, m.end)
        if key not in distinct or distinct[key].confidence < m.confidence:
            distinct[key] = m
    return distinct.values()


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), 4)


def is_fully_read(message: ParsedText, mentions: Sequence[Mention], others: Iterable[Span]) -> bool:
    """`others` are further stretches that were understood, such as the words for people."""
    if len(message.keys) > _LONGEST_FULLY_READ:
        return False
    stated = [mention for mention in mentions if mention.stated]
    spans = [*message.marks.spans(*_UNDERSTOOD), *others]
    spans += [mention.context for mention in stated if mention.context]
    spans += [(mention.start, mention.end) for mention in stated if not mention.words]
    read = tokens_in(spans).union(*[mention.words for mention in stated])
    return all(index in read or not key[0].isalnum() for index, key in enumerate(message.keys))
