"""What a tool is: one typed function, from the patient's files and arguments to a result."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.schema import Frozen


@dataclass(frozen=True)
class File:
    """An upload or a local file. Equal ids mean equal bytes, so a parse can be cached by id."""

    id: str
    name: str
    read: Callable[[], bytes] = field(compare=False)


@dataclass(frozen=True)
class ToolContext:
    """What code gives a tool. A model chooses only the arguments, never whose files are read."""

    files: Sequence[File]
    content: Content


class Statement(Frozen):
    """One sentence of a result, fit for a prompt or a report."""

    text: str
    source: str | None = None
    """A FHIR reference. None marks what was not found or not checked."""


class ToolResult(Frozen):
    @abstractmethod
    def describe(self, language: Language, content: Content) -> list[Statement]: ...
