"""What can be said with no model about a request: where to go, what to bring and what to ask."""

from collections.abc import Iterable, Iterator

from huizhen.clinic import Clinic
from huizhen.intake.answers import QUOTE_CHARACTERS
from huizhen.state.impression import Impression
from huizhen.text.parser import load_parser
from huizhen.wording import Voice

MOST_QUESTIONS = 3
SHORTEST_QUESTION = 3
"""In tokens. A shorter one, such as 请问 or "why?", means nothing alone."""


def department_of(clinic: Clinic, impression: Impression, say: Voice) -> str:
    return clinic.visits.departments[impression.department].name[say.language]


def preparation(clinic: Clinic, impression: Impression, say: Voice) -> Iterator[str]:
    kinds, place = clinic.visits.kinds, clinic.visits.departments[impression.department]
    if kind := kinds.get(impression.kind):
        things = (one[say.language] for one in (kind.bring, place.bring) if one)
        yield say("visit.bring", things=say("separator.facts").join(things))
        yield say("visit.ask", questions=kind.ask[say.language])


def unanswered(clinic: Clinic, texts: Iterable[str], say: Voice) -> Iterator[str]:
    """Names their questions, but not "what should I do?", which the rules do answer."""
    asked = dict.fromkeys(question for text in texts for question in _questions(clinic, text))
    if quotes := [say("quoted", words=words) for words in asked][:MOST_QUESTIONS]:
        yield say("visit.unanswered", questions=say.listing(quotes))


def advice(clinic: Clinic, text: str, impression: Impression, say: Voice) -> str:
    """The reply to a question about a known condition, a result or a medicine."""
    where = say("department.now", department=department_of(clinic, impression, say))
    questions = list(unanswered(clinic, [text], say)) or [say("visit.needs_a_doctor")]
    return "\n".join([*questions, where, *preparation(clinic, impression, say)])


def _questions(clinic: Clinic, text: str) -> Iterator[str]:
    message = load_parser(clinic.content).parse(text)
    for first, last in message.clauses:
        # A statement that ends in a question mark asks nothing in particular.
        words = first, last - (message.key(last - 1) == "?")
        asks = message.marks.within(words, "question") or message.marks.starting(
            first, "question_opener"
        )
        general = message.marks.within(words, "own_trouble")
        if asks and not general and words[1] - first >= SHORTEST_QUESTION:
            yield message.quote(first, last).strip(" ,，.。")[:QUOTE_CHARACTERS]
