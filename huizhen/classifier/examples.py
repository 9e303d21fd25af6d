"""The labelled first messages that the classifier learns from."""

from hashlib import sha256
from typing import Annotated

from pydantic import Field

from huizhen.clinical.urgency import Urgency
from huizhen.clinical.visits import Department, RequestKind
from huizhen.content.loader import Content, refers_to
from huizhen.documents.lines import read_json_lines
from huizhen.schema import Strict

ENDING = "jsonl"


class Example(Strict):
    """One line of a file in examples/. With no urgency, it is not about health."""

    text: str = Field(min_length=1)
    kind: RequestKind
    department: list[Department] = []
    """Each that would do, the best first."""
    urgency: list[Urgency] = []
    """The same."""
    protocol: Annotated[str, refers_to("protocol")] | None = None


def load_examples(content: Content) -> list[Example]:
    known = {"protocol": content.files("protocols")}
    paths = content.files("examples", ENDING).values()
    return [example for path in paths for example in read_json_lines(path, Example, known)]


def fingerprint(content: Content) -> str:
    """It changes with the examples, but not with the line endings that git gives them."""
    texts = (path.read_bytes().split() for path in content.files("examples", ENDING).values())
    return sha256(b" ".join(word for text in texts for word in text)).hexdigest()
