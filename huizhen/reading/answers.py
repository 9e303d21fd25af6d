"""Fills the open question from an answer that does not repeat its subject."""

from collections.abc import Sequence

from huizhen.clinical.facts import IN_OWN_WORDS
from huizhen.clinical.vocabulary import Concept
from huizhen.text.mentions import FactKind, FactStatus, Mention
from huizhen.text.parsing import ParsedText
from huizhen.text.roles import Cue

_BARE_YES = 3
_STATUSES: dict[Cue, FactStatus] = {"unsure": "unknown", "no": "absent", "yes": "present"}


def answer(
    message: ParsedText,
    concept: str,
    asked: Concept,
    mentions: Sequence[Mention],
    cues: Sequence[Cue],
) -> Mention | None:
    if not message.keys or _is_answered(concept, mentions):
        return None
    status = next((_STATUSES[cue] for cue in cues if cue in _STATUSES), None)
    opening = Mention(concept, asked.kind, *message.clauses[0], status=status or "present")
    if status == "unknown":
        return opening
    if asked.unit is not None:  # "yes" is no number
        return None
    if concept not in IN_OWN_WORDS:
        return opening if status else None
    if status == "absent":
        return None if concept == "complaint" else opening
    return _own_words(message, concept, asked.kind, mentions, cues)


def _is_answered(concept: str, mentions: Sequence[Mention]) -> bool:
    """A medicine that was recognised may be one of a list, whose other names count too."""
    told = [m for m in mentions if m.concept == concept and m.stated]
    if concept != "takes_medicines" or not all(m.is_current for m in told):
        return bool(told)
    tells_more = any(m.is_problem or m.kind == "allergy" for m in mentions)
    return tells_more and any(not m.words for m in told)


def _own_words(
    message: ParsedText,
    concept: str,
    kind: FactKind,
    mentions: Sequence[Mention],
    cues: Sequence[Cue],
) -> Mention | None:
    drugs = [mention for mention in mentions if mention.kind == "medicine" and mention.is_current]
    if concept == "complaint" or not drugs:
        about_something_else = set(cues) - {"yes", "addition"} or message.marks.spans("question")
        first, last = message.clauses[0]
        nothing_named = "yes" in cues and len(message.clauses) == 1 and last - first <= _BARE_YES
        # "I'm 35" names no drug, though it may be how a complaint begins.
        told = [m for m in mentions if m.is_problem or concept != "complaint"]
        if about_something_else or nothing_named or told:
            return None
    if concept == "drug_allergy":
        if any(mention.concept == "takes_medicines" and not mention.words for mention in drugs):
            return None
        for mention in drugs:  # "Penicillin" names the allergy, not a medicine being taken.
            mention.stated = False
    end = len(message.keys)
    if concept == "takes_medicines":
        denied = [m.start for m in mentions if m.kind == "medicine" and m.status == "absent"]
        end = message.clause(min(denied))[0] if denied else end
        for mention in drugs:
            mention.stated = mention.concept != concept or mention.end > end
    return Mention(concept, kind, 0, end) if end else None
