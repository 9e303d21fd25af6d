"""The syntax of a vocabulary term, such as `chest|breastbone ~ $pain`."""

import re
from itertools import chain, permutations, product
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from huizhen.content.loader import require_known

Part = tuple[str, ...]
"""Alternatives: literal phrases, or `$name` for a word class."""

_MOST_PARTS = 3


def orders(term: str) -> list[tuple[Part, ...]]:
    """Every order in which the term's parts may come. `~` binds more tightly than `..`."""
    groups = [
        [tuple(alternative.strip() for alternative in part.split("|")) for part in group.split("~")]
        for group in term.split("..")
    ]
    return [tuple(chain(*choice)) for choice in product(*map(permutations, groups))]


def _validate(term: str, info: ValidationInfo) -> str:
    if term.count("~") + term.count("..") >= _MOST_PARTS:
        raise ValueError(f"{term!r} has more than {_MOST_PARTS} parts")
    for alternative in map(str.strip, re.split(r"\.\.|[~|]", term)):
        if re.fullmatch(r"\$\w+", alternative):
            require_known("word class", alternative[1:], info)
        elif "$" in alternative:
            raise ValueError(f"{term!r}: join a word class to other words with .. or ~")
        elif alternative.startswith(".") or not alternative.strip("'\"*_-"):
            raise ValueError(f"{term!r} has an empty or malformed part")
    return term


Term = Annotated[str, AfterValidator(_validate)]
