"""Patterns in content files, and text made ready for them."""

import unicodedata
from functools import cache

from opencc import OpenCC


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def plain(text: str) -> str:
    """Lower case, plain width, simplified script and single spaces."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    return text if text.isascii() else str(_simplifier().convert(text))
