"""What the checkpointer keeps of a consultation."""

from operator import add, or_
from typing import Annotated

from pydantic import BaseModel

from bench.baseline.replies import Chapter, Question, View
from huizhen.clinical.facts import Fact
from huizhen.clinical.statements import Statement
from huizhen.clinical.urgency import Urgency
from huizhen.language import Language
from huizhen.state.patient import Attachment


class Contribution(BaseModel):
    opinion: View | Chapter
    results: list[Statement]


class Report(BaseModel):
    urgency: Urgency
    summary: str
    sections: dict[str, list[str]]


class State(BaseModel):
    message: str = ""
    clicked: bool = False
    language: Language = "en"
    files: list[Attachment] = []
    opening: str = ""
    mode: str = ""
    facts: Annotated[list[Fact], add] = []
    question: Question | None = None
    answers: bool = False
    """Whether the message answers `question`."""
    informing: bool = False
    """Whether it asks for information."""
    emergency: bool = False
    team: list[str] = []
    work: Annotated[dict[str, Contribution], or_] = {}
    reply: str = ""
    report: Report | None = None

    @property
    def present(self) -> dict[str, Fact]:
        facts = (fact for fact in self.facts if fact.status == "present")
        return {f"f{number}": fact for number, fact in enumerate(facts, 1)}

    @property
    def case(self) -> dict[str, list[str]]:
        """The patient, as prompts give them."""

        def listed(status: str) -> list[str]:
            names = dict.fromkeys(fact.concept for fact in self.facts if fact.status == status)
            return [", ".join(names)] if names else []

        return {
            "facts": [f"{id_}: {fact.line}" for id_, fact in self.present.items()],
            "denied": listed("absent"),
            "unknown": listed("unknown"),
        }
