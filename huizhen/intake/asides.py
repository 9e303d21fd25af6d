"""Messages that add nothing to the case: small talk, a general question, "how is it going?"."""

from huizhen.intake.hearing import Hearing
from huizhen.intake.results import Understanding
from huizhen.intake.status import reminder, reply_by_rules
from huizhen.intake.traditional import herbs_told
from huizhen.state.consultation import Intent

QUESTION_ENDINGS = ("?", "？", "吗", "呢")


def as_aside(heard: Hearing) -> Understanding | None:
    if heard.lacks_a_record and not _unwell(heard):
        return _asking_for_a_record(heard)
    if not (intent := _intent(heard)):
        return None
    reading = heard.reading
    pleasantry = "small_talk" in reading.cues and reading.fully_read
    return Understanding(
        intent=intent,
        language=heard.language,
        medical=reading.medical or heard.state.report is not None,
        informs=reading.seeks_information,
        reply=_reply(heard, "reply.no_model"),
        reply_if_model_fails=_reply(heard, "model.no_answer"),
        settled=intent != "general" or pleasantry or "record" in reading.cues,
    )


def _unwell(heard: Hearing) -> bool:
    complains = any(fact.is_complaint for fact in heard.reading.facts)
    return complains or heard.whom.screening.triage.level == "emergency"


def _asking_for_a_record(heard: Hearing) -> Understanding:
    say, fresh = heard.clinic.voice(heard.language), heard.whom.fresh
    lines = [say("reply.no_record"), "" if fresh else reminder(heard.state, say)]
    reply = "\n".join(filter(None, lines))
    return Understanding(
        intent="general", language=heard.language, fresh=fresh, reply=reply, settled=True
    )


def _intent(heard: Hearing) -> Intent | None:
    reading, cues, state = heard.reading, set(heard.reading.cues), heard.state
    if heard.reply.answers or heard.attachments or heard.errands.modes or "new_request" in cues:
        return None
    if heard.whom.chosen_anew:
        return None
    if heard.whom.screening.triage.level == "emergency" or heard.whom.reassigns:
        return None
    if "withdrawal" in cues and not heard.whom.complaints:
        return "withdrawal"
    if reading.seeks_information:
        return "general"
    asks = heard.message.text.rstrip().endswith(QUESTION_ENDINGS)
    if asks and _asks_about_a_drug(heard):
        return "general"
    if asks and state.concluded and not cues & {"status", "record", "worse"}:
        return None if state.patient.learn(heard.whom.facts).facts else "general"
    if reading.facts or herbs_told(heard.clinic, heard.message.text, [], heard.language):
        return None
    if "status" in cues:
        return "status"
    if "record" in cues:
        return "general"
    if "small_talk" in cues and not reading.medical:
        return "general"
    if state.started and cues & {"correction", "worse"}:
        return None
    if state.concluded and "addition" not in cues:
        return "general"
    # What is typed under a question and asks nothing back is a try at answering it.
    tries = heard.request is not None and state.awaits_answer and not asks
    return None if reading.medical or tries else "general"


def _asks_about_a_drug(heard: Hearing) -> bool:
    """To ask 我能吃布洛芬吗 is not to take it."""
    facts = heard.reading.facts
    named = all(f.kind == "medicine" and f.concept != "takes_medicines" for f in facts)
    return bool(facts) and named


def _reply(heard: Hearing, apology: str) -> str:
    say = heard.clinic.voice(heard.language)
    return reply_by_rules(
        heard.clinic, heard.state, heard.message.text, heard.reading, say, apology
    )
