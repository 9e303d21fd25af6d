"""How much of a file is worth reading. Each limit is checked before the work that it bounds."""

from huizhen.errors import InputError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_VALUES = 2_500_000
"""JSON values or XML tags. A tiny value costs far more in memory than in the file."""
MAX_RESOURCES = 100_000
MAX_LIST_ITEMS = 1_000
"""Codings, names and the like in one resource. A resource with more is skipped."""
MAX_XML_DEPTH = 100
MAX_RESOURCE_DEPTH = 8
"""Bundles within Bundles, and contained resources."""
MAX_ZIP_MEMBERS = 200
MAX_ZIP_RATIO = 200


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it holds more than the limit of {MAX_BYTES // MEGABYTE} MB")


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise InputError(f"it has more than the limit of {limit:,} {things}")
