"""Finds passages in the reference library."""

from pydantic import Field

from huizhen.clinical.statements import Statement, ToolResult, Wording
from huizhen.content.loader import Content
from huizhen.knowledge.index import BUILT_IN
from huizhen.knowledge.library import open_library
from huizhen.knowledge.ranking import Match
from huizhen.language import Language
from huizhen.schema import Strict
from huizhen.tools.base import ToolContext

MAX_PASSAGES = 100


class Arguments(Strict):
    query: str = Field(description="A question or a few key words, in English or Chinese.")
    limit: int = Field(5, ge=1, le=MAX_PASSAGES, description="The most passages to return.")
    collection: str | None = Field(None, description="Search this collection alone.")
    language: Language | None = Field(
        None, description="en or zh: the language of built-in passages. By default, the query's."
    )


class Passages(ToolResult):
    """The passages that a search found, the best first."""

    passages: list[Match]
    empty: bool = False
    """The collection that was named has no documents."""

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        return [
            Statement(text=one.text, source=one.source, kind="passage", quote=_title(one, wording))
            for one in self.passages
        ]


def search_knowledge(context: ToolContext, arguments: Arguments) -> Passages:
    """Searches the reference library for passages on a health topic, the best first."""
    library = open_library(context.settings, context.content)
    collection = arguments.collection or None
    if collection and collection not in library.collections():
        return Passages(passages=[], empty=True)
    return Passages(
        passages=library.search(arguments.query, arguments.limit, collection, arguments.language)
    )


def _title(match: Match, wording: Wording) -> str:
    if match.collection == BUILT_IN:
        return wording.text("knowledge.model_written", title=match.title)
    if match.page:
        return wording.text("knowledge.page", title=match.title, page=match.page)
    return match.title
