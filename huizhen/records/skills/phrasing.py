"""Patterns in content files, and text made ready for them."""

import re
import unicodedata
from functools import cache
from typing import Annotated

from opencc import OpenCC
from pydantic import PlainValidator


def _compile(alternatives: object) -> re.Pattern[str]:
    if not isinstance(alternatives, list) or not alternatives:
        raise ValueError("give a list of patterns")
    # Chinese has no spaces, so only Latin letters need a word's edge.
    edge = "(?:(?<![a-z])|(?![a-z]))"
    try:
        return re.compile(f"{edge}(?:{'|'.join(alternatives)}){edge}")
    except (re.error, TypeError) as error:
        raise ValueError(f"cannot read a pattern: {error}") from error


Phrases = Annotated[re.Pattern[str], PlainValidator(_compile)]
"""A list of regular expressions, any of which may match whole words of `plain` text."""


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def plain(text: str) -> str:
    """Lower case, plain width, simplified script and single spaces."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    return text if text.isascii() else str(_simplifier().convert(text))
