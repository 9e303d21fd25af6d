"""The plug-in interface: a tool is one typed function, from a context and arguments to a result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime

from huizhen.clinical.findings import Findings
from huizhen.clinical.statements import Doubt, Point, Series, Statement, ToolResult
from huizhen.clinical.vocabulary import Vocabulary
from huizhen.content.loader import Content
from huizhen.documents.files import File, FileKind
from huizhen.settings import Settings, load_settings

__all__ = ["Doubt", "File", "Point", "Series", "Statement", "ToolContext", "ToolResult"]


@dataclass(frozen=True)
class ToolContext:
    """What code gives a tool. A model chooses only the arguments, never whose files are read."""

    files: Sequence[File]
    content: Content
    patient: Findings = field(default_factory=lambda: Findings([], Vocabulary({})))
    answers: Mapping[str, str] = field(default_factory=dict)
    """The patient's replies to this tool's doubts, by key: a choice's key, or typed words."""
    settings: Settings = field(default_factory=load_settings)
    today: date = field(default_factory=lambda: datetime.now(UTC).date())

    def files_of(self, kind: FileKind) -> list[File]:
        return [file for file in self.files if file.kind in (kind, None)]
