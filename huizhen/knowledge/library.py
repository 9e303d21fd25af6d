"""Searches the library."""

from functools import cache

from huizhen.content.loader import Content
from huizhen.errors import SetupError
from huizhen.knowledge.mirror import Mirror
from huizhen.knowledge.query import MAX_LENGTH, QueryReader
from huizhen.knowledge.ranking import Match, best_matches
from huizhen.knowledge.terms import language_of
from huizhen.language import Language
from huizhen.settings import Settings

SET_APART = "tcm-"
"""Collections named so are searched only by name, or when no other has a match."""


class Library:
    """The searchable reference library. One serves any number of threads."""

    def __init__(self, settings: Settings, content: Content) -> None:
        self._content = content
        try:
            self.mirror = Mirror(settings, content)
        except OSError as error:
            raise SetupError(
                f"HUIZHEN_DATA: cannot use {error.filename}: {error.strerror}"
            ) from error

    def collections(self) -> list[str]:
        return self.mirror.current().collections

    def search(
        self,
        query: str,
        limit: int = 5,
        collection: str | None = None,
        language: Language | None = None,
    ) -> list[Match]:
        index = self.mirror.current()
        topics = QueryReader(self.mirror.glossary, index).read(query)
        wanted = language or language_of(self._content, query[:MAX_LENGTH])

        def among(collections: list[str]) -> list[Match]:
            return best_matches(index, topics, collections, wanted, limit)

        if collection is not None:
            return among([collection])
        apart = [name for name in index.collections if name.startswith(SET_APART)]
        return among([name for name in index.collections if name not in apart]) or among(apart)


@cache
def open_library(settings: Settings, content: Content) -> Library:
    return Library(settings, content)
