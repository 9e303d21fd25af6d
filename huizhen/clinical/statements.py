"""What a tool finds: sentences with their sources, and questions for the patient."""

from abc import abstractmethod
from typing import Literal

from pydantic import Field

from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.schema import Frozen

EvidenceKind = Literal["record", "document", "image", "passage", "tool"]


MAX_POINTS = 60


class Point(Frozen):
    date: str
    value: float


class Series(Frozen):
    """One test's values in time order, for a chart, with the band in which they should lie."""

    label: str
    unit: str | None = None
    low: float | None = None
    high: float | None = None
    points: tuple[Point, ...] = Field(max_length=MAX_POINTS)


class Statement(Frozen):
    """One sentence of a result, fit for a prompt or a report."""

    text: str
    source: str | None = None
    """A FHIR reference, a page, a passage or a rule. None marks what was not found or checked."""
    kind: EvidenceKind = "record"
    quote: str = ""
    """The source's own words, or its title."""
    level: Urgency | None = None
    """Set on a finding that needs attention: how soon it does."""
    series: Series | None = None


class Doubt(Frozen):
    """What only the patient can settle. The tool is then called again, with the answer."""

    key: str
    text: str
    choices: dict[str, str] = {}
    """Labels by key. "Not sure" is added, and comes back as `unsure`."""


class ToolResult(Frozen):
    @abstractmethod
    def describe(self, language: Language, content: Content) -> list[Statement]: ...

    def doubts(self, language: Language, content: Content) -> list[Doubt]:
        return []
