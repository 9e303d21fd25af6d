"""Reads one message by rules alone."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from huizhen.content.loader import Content
from huizhen.facts import Fact
from huizhen.intake.reading import topic
from huizhen.intake.reading.answers import answer
from huizhen.intake.reading.cues import CUES, find_cues
from huizhen.intake.reading.details import Details, scores
from huizhen.intake.reading.lexicon import Lexicon
from huizhen.intake.reading.measures import Measurements
from huizhen.intake.reading.medicines import Medicines
from huizhen.intake.reading.mentions import Mention, Mentions
from huizhen.intake.reading.message import Message
from huizhen.intake.reading.numbers import Quantity
from huizhen.intake.reading.people import People
from huizhen.intake.reading.periods import Period, Periods
from huizhen.intake.reading.phrases import Span
from huizhen.intake.reading.references import Reference
from huizhen.intake.reading.result import Reading, Relation
from huizhen.intake.reading.roles import Marks, Role
from huizhen.intake.reading.stance import Stance
from huizhen.intake.reading.tense import Tense
from huizhen.intake.vocabulary import Vocabulary
from huizhen.language import Language

_LONGEST_FULLY_READ = 40
_UNDERSTOOD: tuple[Role, ...] = (
    *CUES,
    *("filler", "small", "transparent", "and", "or", "contrast", "is", "about", "possessive"),
    *("plain_yes", "retraction", "ongoing", "now", "age_before", "pain_score"),
)


class Reader:
    """Holds only tables, so one reader serves any number of threads."""

    def __init__(self, content: Content, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._lexicon = Lexicon(content, vocabulary)
        self.relations: Mapping[str, Relation] = self._lexicon.relations

    def read(
        self, text: str, *, expecting: str | None = None, language: Language = "en"
    ) -> Reading:
        """`expecting` is the concept that the open question asks for.

        `language` labels the facts when the message does not show its own.
        """
        lexicon = self._lexicon
        message = lexicon.parse(text)
        topics = Marks([lexicon.topics], message.keys)
        drug_like = lexicon.medicine_endings.find(message.keys) | _tokens(topics.spans("medicine"))

        # What is named.
        terms = lexicon.concepts.find(message)
        named = Mentions(term for term in terms if term.kind not in ("measure", "detail"))
        references = lexicon.references.find(message, _tokens_of_findings(named))
        quantities = lexicon.numbers.find(message)
        readings = self._measurements(message, terms, quantities, expecting)
        timing = Periods(message, quantities, named, references, expecting)
        periods = timing.durations + self._named_times(message)
        medicines = Medicines(message, named, drug_like).read()
        mentions = Mentions(
            [*_not_repeated(named, medicines), *readings, *timing.facts, *medicines]
        )

        # What is said of it.
        grades = lexicon.grades.longest(message.keys)
        Stance(message, mentions, frozenset(start for start, _, _ in grades)).judge()
        topic.set_aside_general_questions(message, mentions, references, periods)
        Tense(message, mentions, periods).judge()
        mentions = Mentions([*mentions, *self._shown_by(readings)])
        people = People(message, mentions, references, self.relations)
        details = Details(message, mentions, expecting)
        found = [
            *mentions,
            *details.durations(periods),
            *details.severities(list(scores(message, quantities, expecting)), grades),
        ]

        # What the message as a whole is.
        cues = find_cues(message, quantities)
        medical_words = lexicon.medical_endings.find(message.keys) | drug_like
        medical = "record" in cues or topic.is_medical(mentions, topics, medical_words)
        general = (
            medical
            and "record" not in cues
            and topic.is_general_question(message, mentions, references)
        )
        subject = None if general else people.subject()
        fully_read = _is_fully_read(message, [*found, *terms], references, quantities)
        if expecting and (asked := self._vocabulary.concepts.get(expecting)):
            numeric = asked.unit is not None
            if reply := answer(message, expecting, asked.kind, numeric, found, cues):
                found.append(reply)
        elif general:
            found = []
        own_language = message.language(lexicon.neutral)
        found += people.sexes(subject) if not general else []
        return Reading(
            language=own_language,
            facts=self._facts(message, found, own_language or language),
            subject=subject,
            medical=medical,
            seeks_information=general,
            cues=cues,
            fully_read=fully_read,
        )

    def _measurements(
        self,
        message: Message,
        terms: list[Mention],
        quantities: list[Quantity],
        expecting: str | None,
    ) -> list[Mention]:
        if not quantities:
            return []
        names = [term for term in terms if term.kind == "measure"]
        for start, end, concepts in self._lexicon.measure_words.longest(message.keys):
            names.append(Mention(concepts[0], "measure", start, end))
        measurements = Measurements(message, quantities, self._lexicon.measures)
        return measurements.read(Mentions(names), expecting)

    def _named_times(self, message: Message) -> list[Period]:
        return [
            Period(start, end, days, upper, named=True)
            for start, end, ((days, upper), *_) in self._lexicon.times.longest(message.keys)
        ]

    def _shown_by(self, readings: Iterable[Mention]) -> Iterator[Mention]:
        """A temperature of 39 is a fever, though nobody used the word."""
        for reading in readings:
            measure = self._lexicon.measures.get(reading.concept)
            for name, threshold in measure.shows.items() if measure else ():
                concept = self._vocabulary.concepts.get(name)
                if concept and (reading.upper or reading.value or 0) >= threshold:
                    yield replace(reading, concept=name, kind=concept.kind, value=None, upper=None)

    def _facts(self, message: Message, mentions: list[Mention], language: Language) -> list[Fact]:
        """One fact for each thing said. Said both ways, it is present."""
        stated = [m for m in mentions if m.stated and m.concept in self._vocabulary.concepts]
        present = {(m.concept, m.about, m.when) for m in stated if m.status == "present"}
        distinct: dict[object, Mention] = {}
        for m in stated:
            if m.status == "present" or (m.concept, m.about, m.when) not in present:
                own_words = (
                    m.concept in ("drug_allergy", "takes_medicines") and m.status == "present"
                )
                wording = message.quote(m.start, m.end) if own_words else None
                key = m.concept, m.about, m.when, m.value, m.of, wording
                if key not in distinct or distinct[key].confidence < m.confidence:
                    distinct[key] = m
        return [self._fact(message, mention, language) for mention in distinct.values()]

    def _fact(self, message: Message, mention: Mention, language: Language) -> Fact:
        quote = message.quote(*mention.quoted)
        return self._vocabulary.fact(mention.concept, language, mention.status, quote).model_copy(
            update={
                "value": _rounded(mention.value),
                "upper": _rounded(mention.upper),
                "of": mention.of,
                "about": mention.about,
                "when": mention.when,
                "confidence": mention.confidence,
            }
        )


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), 4)


def _tokens(spans: Iterable[Span]) -> frozenset[int]:
    return frozenset(index for span in spans for index in range(*span))


def _tokens_of_findings(mentions: Mentions) -> frozenset[int]:
    return frozenset(i for m in mentions if m.kind != "demographic" for i in m.words)


def _not_repeated(terms: Mentions, phrases: list[Mention]) -> list[Mention]:
    """A term gives way to the whole phrase about the same thing."""
    covered = {(p.concept, index) for p in phrases for index in range(p.start, p.end)}
    return [term for term in terms if (term.concept, term.end - 1) not in covered]


def _is_fully_read(
    message: Message, found: list[Mention], references: list[Reference], quantities: list[Quantity]
) -> bool:
    if len(message.keys) > _LONGEST_FULLY_READ:
        return False
    spans = message.marks.spans(*_UNDERSTOOD)
    spans += [mention.context for mention in found if mention.context]
    spans += [(m.start, m.end) for m in found if m.stated and not m.words]
    spans += [(reference.lead, reference.end) for reference in references]
    spans += [(quantity.start, quantity.end) for quantity in quantities if quantity.used]
    read = _tokens(spans).union(*[mention.words for mention in found if mention.stated])
    return all(index in read or not key.isalnum() for index, key in enumerate(message.keys))
