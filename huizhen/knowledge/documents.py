"""What the library holds."""

from huizhen.schema import Frozen

BUILT_IN = "builtin"


class Match(Frozen):
    """A passage that a search found."""

    document: str
    title: str
    text: str
    collection: str
    page: int | None = None
    source: str
    """A stable id: `collection/document#3`."""
    relevance: float
    """From 0 to 1, and comparable between queries."""
