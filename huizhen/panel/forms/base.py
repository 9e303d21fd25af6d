"""What every form has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from pydantic import JsonValue

from huizhen.checks.allergies import is_tolerated
from huizhen.clinical.statements import Statement
from huizhen.intake.triage import cite
from huizhen.model.prompt import characters, items
from huizhen.panel.quality import Criterion
from huizhen.panel.work import Work
from huizhen.schema import Frozen
from huizhen.state.experts import ToolRequest
from huizhen.state.opinions import Claim, Concern, Opinion, Part, claim_of, concerns_in

MOST_ITEMS = 4
SEARCH = "search_knowledge"
TERMS_SEARCHED = 6
SECTIONS = {"record": "record", "document": "labs", "image": "images"}
SourceIds = Annotated[list[Annotated[str, characters(4)]], items(6)]


class Question(Frozen):
    text: Annotated[str, characters(120)]
    options: Annotated[list[Annotated[str, characters(40)]], items(MOST_ITEMS)]


class Call(Frozen):
    tool: Annotated[str, characters(40)]
    arguments: dict[str, JsonValue] = {}


class Sourced(Frozen):
    text: Annotated[str, characters(1200)]
    sources: SourceIds = []


class Reply(Frozen):
    """What any expert may do before its opinion. A form's own reply adds the opinion."""

    ask: Question | None = None
    calls: Annotated[list[Call], items(MOST_ITEMS)] = []
    consult: Annotated[str, characters(30)] | None = None
    goal: Annotated[str, characters(120)] | None = None


Shape = TypeVar("Shape", bound=Reply)


class Form(ABC, Generic[Shape]):
    """One kind of opinion: how rules write it, how a model does, and how it is scored."""

    reply: type[Shape]
    prompt: str
    """Its key under `forms` in prompts.yaml."""
    reply_tokens = 500

    def upfront(self, work: Work) -> list[ToolRequest]:
        """The calls to make before the first step, so that one model call is usually enough."""
        attached = {"always", *(file.kind for file in work.case.files)}
        return [
            ToolRequest(tool=call.tool, arguments=dict(call.arguments))
            for call in work.definition.upfront
            if call.given in attached
        ]

    def query(self, work: Work) -> str:
        """What to look up for the model before its first step."""
        told = [fact for fact in work.case.facts if fact.status == "present"]
        # Someone's diabetes would crowd their cough out of a specialist's passages.
        manages = work.definition.kind != "specialty"
        terms = [
            fact.quote if fact.concept == "complaint" else fact.label
            for fact in sorted(told, key=lambda fact: fact.is_complaint)
            if (fact.is_complaint and fact.kind != "measure")
            or (manages and fact.kind == "condition")
        ]
        return " ".join(list(dict.fromkeys(terms))[:TERMS_SEARCHED])

    def by_rules(self, work: Work) -> Opinion:
        """The opinion that needs no model: the product without one, and the floor under one."""
        say, limits = work.say, work.definition.limits

        def section(statement: Statement) -> str:
            return SECTIONS.get(statement.kind, work.definition.section)

        statements = self.reported(work)
        found = [s for s in statements if s.source and s.kind != "passage"]
        failed = [call for call in work.assignment.calls if call.error]
        return Opinion(
            parts=[
                Part(section=name, claims=[claim_of(s) for s in found if section(s) == name])
                for name in dict.fromkeys(map(section, found))
            ],
            concerns=concerns_in(found)
            + [step.concern for step in work.assignment.steps if step.concern],
            unchecked=[
                *(statement.text for statement in statements if not statement.source),
                *(say("unchecked.tool", tool=call.tool, error=call.error) for call in failed),
                *([limits[say.language]] if limits else []),
            ],
        )

    def reported(self, work: Work) -> Sequence[Statement]:
        return work.statements

    def wants_model(self, work: Work, floor: Opinion) -> bool:
        return True

    def briefing(self, work: Work, floor: Opinion) -> dict[str, list[str]]:
        """This form's own parts of the prompt."""
        return {}

    def concern(self, work: Work, reply: Shape) -> Concern | None:
        """A call for more urgency. It counts whatever becomes of the rest of the reply."""
        return None

    @abstractmethod
    def writing(self, work: Work, reply: Shape) -> list[str] | None:
        """The reply's own words, which are checked. None if it gives no opinion."""

    @abstractmethod
    def by_model(self, work: Work, reply: Shape, floor: Opinion) -> Opinion: ...

    @abstractmethod
    def criteria(self, work: Work, opinion: Opinion) -> list[Criterion]:
        """For any opinion, whether a model or the rules gave it."""


def claim(work: Work, sourced: Sourced) -> Claim:
    """A source that does not exist is left out."""
    return Claim(text=sourced.text, sources=work.evidence.citations(sourced.sources), by_model=True)


def points_of(work: Work) -> list[Claim]:
    verdicts = ((point, point.when.judge(work.findings)) for point in work.definition.points)
    return [
        Claim(text=point.say[work.case.language], sources=cite(verdict.evidence))
        for point, verdict in verdicts
        if verdict.holds and is_tolerated(work.clinic.content, work.findings, point.say)
    ]


def share_cited(opinion: Opinion, claims: Sequence[Claim]) -> float:
    """Of `claims`, the share whose sources the opinion's own words cite too."""
    own = [*filter(None, [opinion.assessment]), *opinion.causes, *opinion.advice]
    cited = {c for mine in (own if opinion.by_model else claims) for c in mine.sources}
    return sum(not cited.isdisjoint(c.sources) for c in claims) / len(claims) if claims else 1


def length_of(opinion: Opinion) -> Criterion:
    """Counted in bytes, so that a Chinese character weighs about what it says."""
    said = [opinion.assessment] if opinion.assessment else [*opinion.findings, *opinion.causes]
    return Criterion("thin", "substance", min(1, sum(len(c.text.encode()) for c in said) / 60))
