"""The one model call of an intake turn. It may add to the rules' reading, and never take away."""

from typing import Annotated, Literal

from huizhen.clinic import Clinic
from huizhen.clinical.facts import IN_OWN_WORDS, Fact
from huizhen.clinical.urgency import rank
from huizhen.intake.answers import in_own_words
from huizhen.intake.interview import COMPLAINT
from huizhen.intake.results import Understanding
from huizhen.intake.status import reminder
from huizhen.model.prompt import Prompt, characters, items
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.state.opinions import Citation, Concern
from huizhen.state.patient import Patient
from huizhen.state.requests import UNSURE

MODEL_CONFIDENCE = 0.8
SHORTEST_QUOTE = 2


class Finding(Frozen):
    concept: Annotated[str, characters(40)]
    quote: Annotated[str, characters(80)]


class Interpretation(Frozen):
    purpose: Literal["problem", "answer", "unsure", "status", "withdrawal", "other"]
    findings: Annotated[list[Finding], items(8)]
    urgency: Literal["none", "urgent", "emergency"] = "none"
    urgency_quote: Annotated[str, characters(80)] = ""


def prompt_for(
    clinic: Clinic, state: Consultation, message: Message, rules: Understanding
) -> Prompt:
    request = state.open_request
    patient = Patient() if rules.fresh else state.patient
    known = [*patient.known, *(fact for fact in rules.facts if fact.about is None)]
    return Prompt(
        instructions=clinic.prompts.understand,
        reply_tokens=300,
        parts={
            "open_question": [request.text] if request else [],
            "message": [message.text],
            "concepts": [" ".join(_candidates(clinic, state, rules))],
            "already_known": [fact.line for fact in known if fact.status == "present"],
        },
    )


def improve(
    clinic: Clinic,
    state: Consultation,
    message: Message,
    rules: Understanding,
    reply: Interpretation,
) -> Understanding:
    facts = _quoted_facts(clinic, state, message, rules, reply)
    changes: dict[str, object] = {"facts": [*rules.facts, *facts]}
    say = clinic.voice(rules.language)
    if reply.urgency != "none" and _quotes(message, rules, reply.urgency_quote):
        changes["concern"] = Concern(
            level=reply.urgency,
            text=say("triage.model", quote=reply.urgency_quote),
            sources=[Citation(kind="message", ref=message.id, quote=reply.urgency_quote)],
        )

    request = state.open_request
    adds = rules.facts or facts or rules.attachments or "concern" in changes
    if request and message.follows(request) and not rules.answers and not rules.fresh:
        if any(fact.concept in request.concepts for fact in facts):
            changes |= {"intent": "answer", "answers": True}
        elif reply.purpose == "unsure" and (unsure := request.option(UNSURE)):
            changes |= {"intent": "answer", "answers": True, "chosen": [unsure]}
    if "answers" in changes or rules.answers:
        return rules.changed(**changes)

    # With no quote behind it, the model's word opens a consultation but never reopens one.
    opens = reply.purpose == "problem" and not state.started
    may_drop = rank(state.triage.level) < rank("urgent")
    if rules.intent == "general" and (adds or opens):
        own_words = in_own_words(clinic, COMPLAINT, message.text, rules.language)
        changes |= {"intent": "details", "modes": ["symptoms"], "facts": facts or [own_words]}
    elif (
        not adds
        and state.started
        and (reply.purpose == "status" or (reply.purpose == "withdrawal" and may_drop))
    ):
        changes["intent"] = reply.purpose
    elif not adds and reply.purpose == "other" and rules.intent == "details":
        text = say.sentences([say("reply.small_talk"), reminder(state, say)])
        changes |= {"intent": "general", "reply": text}
    return rules.changed(**changes)


def _candidates(clinic: Clinic, state: Consultation, rules: Understanding) -> list[str]:
    """The whole vocabulary would not fit a small context. These are the ones that decide now."""
    patient = Patient() if rules.fresh else state.patient
    findings = clinic.findings(patient.knowing(rules.facts))
    request, protocols = state.open_request, clinic.guidelines.protocols.values()
    crises = [flag for flag in clinic.guidelines.red_flags.values() if flag.crisis]
    names = [
        *(request.concepts if request else []),
        *(
            concept
            for protocol in clinic.guidelines.select(findings).values()
            for question in protocol.questions.values()
            for concept in question.any_of
        ),
        *(c for flag in crises for c in sorted(flag.when.concepts)),
    ]
    if not rules.answers:
        # An answer seldom brings a new complaint, and these are most of the prompt.
        names += [complaint for protocol in protocols for complaint in protocol.complaints[:2]]
    concepts = clinic.vocabulary.concepts
    return [
        name
        for name in dict.fromkeys(names)
        if name in concepts and concepts[name].unit is None and name not in IN_OWN_WORDS
        if findings.holds(name) is None
    ]


def _quoted_facts(
    clinic: Clinic,
    state: Consultation,
    message: Message,
    rules: Understanding,
    reply: Interpretation,
) -> list[Fact]:
    """A denial would close a danger question, so a model may report only what is present."""
    allowed = set(_candidates(clinic, state, rules)) - {fact.concept for fact in rules.facts}
    quotes = {found.concept: found.quote for found in reply.findings}
    return [
        clinic.vocabulary.fact(concept, rules.language, "present", quote).changed(
            confidence=MODEL_CONFIDENCE
        )
        for concept, quote in quotes.items()
        if concept in allowed and _quotes(message, rules, quote)
    ]


def _quotes(message: Message, rules: Understanding, quote: str) -> bool:
    """The words are in the message, and are not a denial."""
    denied = any(fact.status == "absent" and quote in fact.quote for fact in rules.facts)
    return len(quote.strip()) >= SHORTEST_QUOTE and quote in message.text and not denied
