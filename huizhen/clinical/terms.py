"""The syntax of a vocabulary term, such as `chest|breastbone ~ $pain`.

In `topic >> term`, the term counts only soon after the topic was named, even in an earlier clause.
People name a thing once and then go on about it: 吐了两回，都是暗红的.
"""

import re
from itertools import chain, permutations, product
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from huizhen.content.loader import require_known

Part = tuple[str, ...]
"""Alternatives: literal phrases, or `$name` for a word class."""

_MOST_PARTS = 3


def _part(text: str) -> Part:
    return tuple(alternative.strip() for alternative in text.split("|"))


def split_topic(term: str) -> tuple[Part | None, str]:
    """The topic that a term needs, if any, and the rest of it."""
    topic, _, rest = term.rpartition(">>")
    return _part(topic) if topic else None, rest


def orders(term: str) -> list[tuple[Part, ...]]:
    """Every order in which the term's parts may come. `~` binds more tightly than `..`."""
    groups = [list(map(_part, group.split("~"))) for group in term.split("..")]
    return [tuple(chain(*choice)) for choice in product(*map(permutations, groups))]


def _validate(term: str, info: ValidationInfo) -> str:
    if term.count("~") + term.count("..") >= _MOST_PARTS:
        raise ValueError(f"{term!r} has more than {_MOST_PARTS} parts")
    if re.search(r"(\.\.|~|>>).*>>", term):
        raise ValueError(f"{term!r}: only one part may come before >>")
    for alternative in map(str.strip, re.split(r"\.\.|>>|[~|]", term)):
        if re.fullmatch(r"\$\w+", alternative):
            require_known("word class", alternative[1:], info)
        elif "$" in alternative:
            raise ValueError(f"{term!r}: join a word class to other words with .. or ~")
        elif alternative.startswith(".") or not alternative.strip("'\"*_-"):
            raise ValueError(f"{term!r} has an empty or malformed part")
    return term


Term = Annotated[str, AfterValidator(_validate)]
