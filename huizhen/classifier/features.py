"""What the classifier sees of a message."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_args

from huizhen.clinical.findings import Findings
from huizhen.content.loader import Content
from huizhen.medicines.formulary import load_formulary
from huizhen.text.folding import is_han
from huizhen.text.parser import load_parser
from huizhen.text.roles import TopicRole

CHARACTERS_READ = 600
"""The examples are no longer, and further words would only drown the first."""
PIECES = (3, 4, 5)
"""The lengths of the pieces of an English word, by which a typo or a new -itis is still known."""


def features(content: Content, text: str, findings: Findings, verdicts: Sequence[str]) -> list[str]:
    """Concepts and classes of medicine are the same in both languages, so each teaches the other.

    `verdicts` are the rules' own, from which it learns how far to trust them.
    """
    text = text[:CHARACTERS_READ]
    message = load_parser(content).parse(text)
    keys = ["0" * len(key.partition(".")[0]) if key[0].isdigit() else key for key in message.keys]
    return [
        *keys,
        *map(" ".join, pairwise(["^", *keys, "$"])),
        *(piece for key in set(keys) for piece in _pieces(key)),
        *(f"has:{concept}" for concept in findings.mentioned if findings.holds(concept)),
        *(f"{fact.status}:{fact.when}:{fact.kind}" for fact in findings.facts),
        *(f"drug:{tag}" for one in load_formulary(content).named_in(text) for tag in one.classes),
        *(f"topic:{topic}" for topic in get_args(TopicRole) if message.marks.spans(topic)),
        *(f"rule:{verdict}" for verdict in verdicts),
    ]


def _pieces(key: str) -> Iterator[str]:
    word = f"<{key}>"
    for size in PIECES if key.isalpha() and not is_han(key) else ():
        yield from (f"#{word[at : at + size]}" for at in range(len(word) - size + 1))
