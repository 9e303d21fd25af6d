"""Reads one message by rules alone."""

from collections.abc import Mapping

from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.reading.answers import answer
from huizhen.reading.assembly import is_fully_read, to_facts
from huizhen.reading.cues import find_cues
from huizhen.reading.extraction import Extraction
from huizhen.reading.lexicon import Lexicon
from huizhen.reading.questions import is_general_question
from huizhen.reading.result import Reading, Relation
from huizhen.reading.topic import is_medical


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
        found = Extraction(message, lexicon, self._vocabulary, expecting)
        cues = find_cues(message, found.quantities, found.mentions, found.references)
        mentions = [*found.mentions, *found.details]
        fully_read = is_fully_read(message, mentions, found.other_spans())

        own_record = "record" in cues
        medical = own_record or is_medical(
            found.mentions, message.marks, lexicon.medical_endings.find(message.keys)
        )
        general = (
            medical
            and not own_record
            and (
                found.asks_treatment
                or is_general_question(message, found.mentions, found.references)
            )
        )
        everyday = not medical and bool(message.marks.spans("everyday"))
        everyday &= expecting != "question"
        subject = None if general or everyday else found.people.subject()

        if general and not expecting:
            mentions = [mention for mention in found.mentions if mention.is_problem]
        elif everyday:  # its numbers are of the weather or of a timer
            mentions = [mention for mention in found.mentions if mention.words]
        else:
            mentions += found.people.sexes(subject)
            if expecting and (asked := self._vocabulary.concepts.get(expecting)):
                reply = answer(message, expecting, asked, mentions, cues)
                mentions += [reply] if reply else []

        own_language = lexicon.parser.language_of(message.keys)
        return Reading(
            language=own_language,
            facts=to_facts(message, mentions, self._vocabulary, own_language or language),
            subject=subject,
            medical=medical,
            seeks_information=general,
            cues=cues,
            fully_read=fully_read,
        )
