"""Answers a general health question from the library."""

from huizhen.checks import prescribes
from huizhen.clinic import Clinic
from huizhen.intake.results import Understanding
from huizhen.intake.status import reminder
from huizhen.knowledge.library import SET_APART
from huizhen.knowledge.ranking import ANSWERS
from huizhen.knowledge.terms import language_of
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.tools.base import ToolContext
from huizhen.tools.search_knowledge import Arguments, Passages, search_knowledge


def look_up(
    clinic: Clinic, settings: Settings, state: Consultation, message: Message, read: Understanding
) -> Understanding:
    if read.settled:
        return read
    context = ToolContext([], clinic.content, settings=settings)
    found = search_knowledge(context, Arguments(query=message.text, language=read.language))
    changes: dict[str, object] = {"passages": found.describe(read.language, clinic.content)}
    # A question about a subject, and about nobody, leaves a model no case to find in it.
    changes["settled"] = read.informs and not clinic.errand_words.personal.search(message.text)
    say = clinic.voice(read.language)
    fit = [
        match
        for match in found.passages
        if match.relevance >= ANSWERS
        and not match.collection.startswith(SET_APART)
        and not prescribes(clinic.content, match.text)
    ]
    if fit and read.informs:
        fit.sort(key=lambda match: language_of(clinic.content, match.text) != read.language)
        best = Passages(passages=fit[:1]).describe(read.language, clinic.content)[0]
        lines = [best.text, say("reply.from_library", title=best.quote), reminder(state, say)]
        reply = "\n\n".join(filter(None, lines))
        changes |= {"reply": reply, "reply_if_model_fails": reply}
    return read.model_copy(update=changes)
