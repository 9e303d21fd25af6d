"""What an expert is given, and whether that still holds."""

from huizhen.clinical.facts import HISTORY, Fact
from huizhen.intake.conversation import conversation
from huizhen.panel.work import Assignment
from huizhen.state.consultation import Consultation
from huizhen.state.experts import Briefing, Case, Expert, Step
from huizhen.state.requests import Ask

STORY_MESSAGES = 6
MANY_SIGNS = 4
ALWAYS_NEWS = ("allergy", "medicine", "pregnancy")


def case_of(state: Consultation) -> Case:
    """The whole case, as the lead's tools get it."""
    patient, triage = state.patient, state.triage
    told = [given for given in patient.inputs if given.on_topic and given.text]
    return Case(
        language=patient.language,
        relation=patient.person.relation if patient.person else "",
        urgency=triage.level or "routine",
        reasons=[c.text for c in triage.concerns[:1] if c.level == triage.level],
        scope=state.control.scope,
        facts=patient.known,
        story=told[:1] + told[1:][-STORY_MESSAGES:],
        # Their facts are among the patient's already.
        files=[file.changed(facts=[]) for file in patient.files],
        team=[member.id for member in state.experts],
        opinions={},
        may_ask=False,
        signs_for_a_cause=_signs_for_a_cause(state),
    )


def _signs_for_a_cause(state: Consultation) -> int:
    """The commonest cause of one sign is a poor guess beside a diagnosis, or unread words."""
    impression = state.patient.impression
    if any(fact.concept in HISTORY for fact in state.patient.known):
        return MANY_SIGNS
    if impression is None or not impression.unread:
        return 1
    return 2 if impression.kind == "symptom" else MANY_SIGNS


def case_for(state: Consultation, expert: Expert) -> Case:
    before = upstream(state, expert)
    return case_of(state).changed(
        facts=_facts(state, expert),
        opinions={e.id: e.opinion for e in state.experts if e.id in before and e.opinion},
        conversation=conversation(state) if state.lead.consulting else [],
        may_ask=expert.may_ask and state.triage.level != "emergency",
        results=list({s.text: s for call in state.lead_calls for s in call.result}.values()),
        working_causes=[cause.name for cause in state.lead.causes],
    )


def assignment_for(state: Consultation, launch: str) -> Assignment | None:
    """None unless that start of an expert is still running."""
    expert = next((one for one in state.running if one.launch == launch), None)
    if expert is None:
        return None
    return Assignment(
        consultation=state.id,
        launch=launch,
        expert=expert.id,
        cause=state.control.cause,
        case=case_for(state, expert),
        steps=expert.steps,
        rules_only=expert.rules_only,
    )


def upstream(state: Consultation, expert: Expert) -> set[str]:
    """Everyone that it waits for, directly or not."""
    direct = expert.waits_for
    return {*direct, *(name for one in direct for name in upstream(state, state.expert(one)))}


def is_outdated(state: Consultation, expert: Expert) -> bool:
    """Whether its facts or files have changed. A change of language redoes nothing."""
    given = expert.input
    if given is None or given.files != [file.id for file in state.patient.files]:
        return True
    seen = set(given.facts)
    facts = {fact.id: fact for fact in _facts(state, expert)}
    return bool(seen - facts.keys()) or any(
        id_ not in seen and not _only_for_its_asker(state, fact) for id_, fact in facts.items()
    )


def steps_kept(state: Consultation, expert: Expert, briefing: Briefing) -> list[Step]:
    """Tools read the case, so their results go when it changes. An answer always stays."""
    earlier = expert.input.opinions if expert.input else {}
    same_views = all(briefing.opinions.get(name) == view for name, view in earlier.items())
    if same_views and not is_outdated(state, expert):
        return expert.steps
    return [step for step in expert.steps if step.question or step.referral]


def reply_to(state: Consultation, question: Ask) -> Step | None:
    """The answer, if the patient has given it in any way. None if it must be asked."""
    for request in state.answered_requests:
        if request.slot == question.slot:
            return Step(
                question=question,
                answer=request.answer,
                choice=request.choice,
                answered_by=request.answered_by,
            )
    known = [fact for fact in state.patient.known if fact.concept in question.concepts]
    if known or state.triage.level == "emergency":
        return Step(question=question, answer="; ".join(fact.quote for fact in known))
    return None


def _only_for_its_asker(state: Consultation, fact: Fact) -> bool:
    """An answer to an expert resumes only those who asked, unless everyone must know it."""
    if fact.kind in ALWAYS_NEWS and fact.status == "present":
        return False
    return any(
        request.source == "panel"
        and fact.source is not None
        and request.answered_by == fact.source.ref
        and (fact.concept in request.concepts or not request.concepts)
        for request in state.requests
    )


def _facts(state: Consultation, expert: Expert) -> list[Fact]:
    return [
        fact
        for fact in state.patient.known
        if fact.kind in expert.reads or fact.concept == expert.answers
    ]
