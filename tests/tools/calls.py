"""Calls the tools as the service does."""

from dataclasses import replace
from datetime import date
from typing import Any

from huizhen.clinical.statements import ToolResult
from huizhen.content.loader import Content
from huizhen.documents.files import File
from huizhen.language import Language
from huizhen.records.queries.latest import LatestObservation
from huizhen.records.queries.lists import Medications
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS
from tests.support.records import Json, as_file, bundle

TODAY = date(2023, 11, 1)


def context(*items: Json | File) -> ToolContext:
    """Files as they are, and resources together in one Bundle."""
    files = [item for item in items if isinstance(item, File)]
    resources = [item for item in items if not isinstance(item, File)]
    return ToolContext(files + [as_file(bundle(*resources))] * bool(resources), Content())


def latest(test: str, *items: Json | File) -> LatestObservation:
    result = TOOLS["latest_observation"].call(context(*items), {"test": test})
    assert isinstance(result, LatestObservation)
    return result


def medications(*items: Json | File) -> Medications:
    result = TOOLS["medications"].call(context(*items), {})
    assert isinstance(result, Medications)
    return result


def call(tool: str, *items: Json | File, today: date = TODAY, **arguments: Any) -> Any:
    return TOOLS[tool].call(replace(context(*items), today=today), arguments)


def texts(result: ToolResult, language: Language = "en") -> list[str]:
    return [text for text, _ in said(result, language)]


def said(result: ToolResult, language: Language = "en") -> list[tuple[str, str | None]]:
    return [(one.text, one.source) for one in result.describe(language, Content())]
