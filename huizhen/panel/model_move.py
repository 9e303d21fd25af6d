"""An expert's move by the model: the prompt, and the checks on what comes back."""

from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict

from huizhen.clinic import Clinic
from huizhen.consultation.experts import Citation, Claim, Concern, Possibility, Step, ToolRequest
from huizhen.consultation.requests import UNSURE, Ask, Option
from huizhen.intake.reading.result import SELF
from huizhen.intake.triage import cite
from huizhen.model.prompt import Prompt, characters, items
from huizhen.panel.checks import dismisses, invented_numbers, prescribes
from huizhen.panel.moves import MOST_STEPS, Assignment, Move
from huizhen.panel.rules_opinion import rules_opinion
from huizhen.schema import Frozen
from huizhen.tools.registry import TOOLS
from huizhen.urgency import rank

MOST_ITEMS = 4
SourceIds = Annotated[list[Annotated[str, characters(4)]], items(6)]
LANGUAGE_NAMES = {"en": "English", "zh": "Simplified Chinese"}


class Question(Frozen):
    text: Annotated[str, characters(120)]
    options: Annotated[list[Annotated[str, characters(40)]], items(MOST_ITEMS)]


class Call(Frozen):
    tool: Annotated[str, characters(40)]
    arguments: dict[str, Annotated[str, characters(40)]] = {}


class Sourced(Frozen):
    text: Annotated[str, characters(240)]
    sources: SourceIds


class Cause(Frozen):
    name: Annotated[str, characters(60)]
    text: Annotated[str, characters(160)]
    sources: SourceIds


class Escalation(Sourced):
    level: Literal["routine", "urgent", "emergency"]


class ExpertReply(Frozen):
    # A small model skips whatever the schema lets it skip.
    model_config = ConfigDict(json_schema_extra={"required": ["assessment"]})

    assessment: Sourced | None = None
    ask: Question | None = None
    calls: Annotated[list[Call], items(MOST_ITEMS)] = []
    goal: Annotated[str, characters(120)] | None = None
    causes: Annotated[list[Cause], items(3)] = []
    advice: Annotated[list[Annotated[str, characters(160)]], items(2)] = []
    raise_urgency: Escalation | None = None


class Evidence(NamedTuple):
    text: str
    citations: list[Citation]


def prompt_for(clinic: Clinic, assignment: Assignment) -> Prompt:
    definition, case, steps = (
        clinic.roster.experts[assignment.expert],
        assignment.case,
        assignment.steps,
    )
    floor = rules_opinion(clinic, assignment.expert, case, assignment.calls)
    tools = [TOOLS[name] for name in definition.tools] if _may_call(assignment) else []
    return Prompt(
        instructions=f"{clinic.prompts.expert.strip()}\n{definition.prompt}",
        reply_tokens=700,
        parts={
            "write_in": [LANGUAGE_NAMES[case.language]],
            "today": [f"{case.story[-1].at:%Y-%m-%d}"] if case.story else [],
            "patient_is_the_users": [case.relation] if case.relation != SELF else [],
            "urgency_so_far": [case.urgency, *case.reasons],
            "may_ask": ["yes" if _may_ask(assignment) else "no"],
            "tools": [
                f"{tool.name}({', '.join(tool.arguments.model_fields)}): {tool.description}"
                for tool in tools
            ],
            "goal": [step.goal for step in steps if step.goal][-1:],
            "mend": [step.rejection for step in steps if step.rejection],
            "evidence": [f"{id_}: {item.text}" for id_, item in _evidence(assignment).items()],
            "not_checked": floor.unchecked,
            "colleagues": [
                f"{name}: {' '.join([claim.text, *opinion.advice])}"
                for name, opinion in case.opinions.items()
                if (claim := opinion.assessment)
            ],
            "protocol_suggests": [cause.name for cause in floor.causes],
        },
    )


def judge(clinic: Clinic, assignment: Assignment, reply: ExpertReply) -> Move:
    """Turns a reply into a move. A question goes before tool calls, and both before an opinion."""
    if reply.ask and reply.ask.text.strip() and _may_ask(assignment):
        if prescribes(clinic, " ".join([reply.ask.text, *reply.ask.options])):
            return _reject("Your question named a dose or a change of medicine. Leave that out.")
        return Move(question=_question(clinic, assignment, reply.ask))

    allowed = clinic.roster.experts[assignment.expert].tools
    requests = [ToolRequest(tool=c.tool, arguments=dict(c.arguments)) for c in reply.calls]
    new = [request for request in requests[:MOST_ITEMS] if not assignment.has_called(request)]
    if new and _may_call(assignment):
        if unknown := [request.tool for request in new if request.tool not in allowed]:
            return _reject(f"You have no tool named {unknown[0][:40]!r}.")
        return Move(tools=new)

    if reply.assessment and reply.assessment.text.strip():
        return _opinion(clinic, assignment, reply, reply.assessment)
    if reply.goal and all(step.goal != reply.goal for step in assignment.steps):
        return Move(step=Step(goal=reply.goal))
    return _reject("Give your assessment now, with no question and no calls.")


def _opinion(clinic: Clinic, assignment: Assignment, reply: ExpertReply, main: Sourced) -> Move:
    evidence, case = _evidence(assignment), assignment.case
    raised = reply.raise_urgency
    causes = reply.causes[:MOST_ITEMS]
    claims: list[Sourced | Cause] = [main, *causes, *([raised] if raised else [])]
    if any(not claim.sources or set(claim.sources) - evidence.keys() for claim in claims):
        return _reject("Give every claim sources, and use only the ids that `evidence` lists.")
    prose = [claim.text for claim in claims] + [cause.name for cause in causes]
    if prescribes(clinic, "\n".join([*prose, *reply.advice])):
        return _reject("Name no dose, and do not start, stop or change a medicine.")
    if dismisses(clinic, "\n".join([*prose, *reply.advice]), case.urgency):
        return _reject("Do not say that it is harmless, or that care can wait.")
    if numbers := invented_numbers(prose, [item.text for item in evidence.values()]):
        return _reject(f"These numbers are not in the evidence: {', '.join(numbers[:5])}.")

    def sources(claim: Sourced | Cause) -> list[Citation]:
        return list(dict.fromkeys(c for id_ in claim.sources for c in evidence[id_].citations))

    floor = rules_opinion(clinic, assignment.expert, case, assignment.calls)
    written: dict[str, object] = {
        "by_model": True,
        "assessment": Claim(text=main.text, sources=sources(main)),
        "advice": reply.advice[:MOST_ITEMS],
    }
    if causes and clinic.roster.experts[assignment.expert].weighs_causes:
        written["causes"] = [
            Possibility(name=cause.name, text=cause.text, sources=sources(cause))
            for cause in causes
        ]
    if raised and rank(raised.level) > rank(case.urgency):
        written["concern"] = Concern(level=raised.level, text=raised.text, sources=sources(raised))
    return Move(opinion=floor.model_copy(update=written))


def _evidence(assignment: Assignment) -> dict[str, Evidence]:
    """All that a claim may cite, by id. What a full context drops first comes last."""
    case = assignment.case
    answers = [
        Evidence(
            f"asked “{step.question.text}”, answered “{step.answer}”",
            [Citation(kind="message", ref=step.answered_by, quote=step.answer or "")],
        )
        for step in assignment.steps
        if step.question and step.answered_by
    ]
    results = [
        Evidence(statement.text, [Citation(kind="record", ref=statement.source, quote="")])
        for call in assignment.calls
        for statement in call.result
        if statement.source
    ]
    story = [
        Evidence(given.text, [Citation(kind="message", ref=given.id, quote=given.text[:200])])
        for given in case.story
    ]
    facts = {f.id: Evidence(f.line, cite([f])) for f in case.facts if f.status == "present"}
    others = {}
    for id_, status, meaning in (("no", "absent", "denied"), ("unk", "unknown", "not sure of")):
        if group := [fact for fact in case.facts if fact.status == status]:
            others[id_] = Evidence(f"{meaning} {' '.join(f.concept for f in group)}", cite(group))
    return {
        **{f"a{number}": item for number, item in enumerate(answers, 1)},
        **facts,
        **others,
        **{f"r{number}": item for number, item in enumerate(results, 1)},
        **{f"m{number}": item for number, item in enumerate(story, 1)},
    }


def _question(clinic: Clinic, assignment: Assignment, asked: Question) -> Ask:
    unsure = clinic.voice(assignment.case.language)("option.unsure")
    labels = [label for label in dict.fromkeys(asked.options) if label.strip() and label != unsure]
    options = [Option(key=str(n), label=label) for n, label in enumerate(labels[:MOST_ITEMS], 1)]
    return Ask(
        slot="own:" + "".join(filter(str.isalnum, asked.text.casefold())),
        kind="words",
        text=asked.text,
        options=[*options, Option(key=UNSURE, label=unsure)],
    )


def _may_ask(assignment: Assignment) -> bool:
    """One question for each expert, since the patient pays for each with a round."""
    return assignment.case.may_ask and not any(step.question for step in assignment.steps)


def _may_call(assignment: Assignment) -> bool:
    return bool(assignment.case.records) and len(assignment.steps) < MOST_STEPS - 2


def _reject(advice: str) -> Move:
    return Move(step=Step(rejection=advice))
