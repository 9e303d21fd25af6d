"""A model's answer to a question that needs no consultation."""

from huizhen.checks import dismisses, has_link, prescribes
from huizhen.clinic import Clinic
from huizhen.clinical.urgency import rank
from huizhen.intake.results import Understanding
from huizhen.intake.status import reminder
from huizhen.model.prompt import LANGUAGE_NAMES, Prompt
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message


def prompt_for(
    clinic: Clinic, state: Consultation, message: Message, understanding: Understanding
) -> Prompt:
    sections = state.report.sections if state.report else []
    return Prompt(
        instructions=clinic.prompts.answer,
        reply_tokens=600,
        parts={
            "write_in": [LANGUAGE_NAMES[understanding.language]],
            "message": [message.text],
            "report": [f"{s.title}: {' '.join(c.text for c in s.claims)}" for s in sections],
            "passages": [f"{s.quote}: {s.text}" for s in understanding.passages],
        },
    )


def checked(clinic: Clinic, state: Consultation, understanding: Understanding, text: str) -> str:
    say = clinic.voice(understanding.language)
    level = state.triage.level
    urgency = say("status.urgency", action=say(f"action.{level}")) if level else ""
    if understanding.medical and prescribes(clinic.content, text):
        parts = [say("reply.no_doses")]
    elif dismisses(clinic.content, text, level):
        parts = [urgency]
    elif understanding.medical and has_link(clinic.content, text):
        return understanding.reply_if_model_fails or ""
    elif understanding.medical:
        titles = say.listing(dict.fromkeys(passage.quote for passage in understanding.passages))
        reading = say("reply.further_reading", titles=titles) if titles else ""
        parts = [
            text,
            say.sentences([say("reply.by_model"), reading]),
            urgency if rank(level) >= rank("urgent") else "",
        ]
    else:
        parts = [text]
    return "\n\n".join(filter(None, [*parts, reminder(state, say)]))
