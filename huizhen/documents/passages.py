"""A document of the reference library, cut into passages."""

from functools import cached_property
from hashlib import sha256

from huizhen.language import Language
from huizhen.schema import Frozen


class Passage(Frozen):
    title: str
    text: str
    page: int | None = None


class Document(Frozen):
    collection: str
    key: str
    """Unique in its collection: the name, with `~2` after it if another document had that first."""
    name: str
    """A JSON Lines row's id, or else the file's name."""
    passages: list[Passage]
    language: Language | None = None
    """Set on built-in documents, which exist once in each language."""
    translation: list[Passage] = []
    """The same passages in the other language."""

    @cached_property
    def version(self) -> str:
        return sha256(self.model_dump_json().encode()).hexdigest()[:32]
