"""Limits on the size of a file. Each is checked before the work that it bounds."""

from huizhen.errors import InputError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_ZIP_MEMBERS = 200
MAX_ZIP_RATIO = 200


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it holds more than the limit of {MAX_BYTES // MEGABYTE} MB")


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise InputError(f"it has more than the limit of {limit:,} {things}")
