"""Limits on the size of a file, and opening a zip within them. Each is checked before the work."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath

from huizhen.errors import InputError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_ZIP_MEMBERS = 200
MAX_ZIP_RATIO = 200
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it holds more than the limit of {MAX_BYTES // MEGABYTE} MB")


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise InputError(f"it has more than the limit of {limit:,} {things}")


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unzip(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Each member's name and bytes, without the hidden files that macOS adds."""
    # Counted in the raw bytes, because merely opening a huge directory is slow.
    require_at_most(MAX_ZIP_MEMBERS, data.count(_DIRECTORY_ENTRY), "files in a zip")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if _is_visible_file(member)]
            _require_readable(members, len(data))
            for member in members:
                with archive.open(member) as stream:
                    # Asking for the declared size bounds the work even if that size is false.
                    yield member.filename, stream.read(member.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise InputError("the zip is cut off or damaged") from error


def _is_visible_file(member: zipfile.ZipInfo) -> bool:
    name = member.filename
    return not name.endswith("/") and not PurePosixPath(name).name.startswith(".")


def _require_readable(members: list[zipfile.ZipInfo], packed_size: int) -> None:
    size = sum(member.file_size for member in members)
    require_size(size)
    if size > packed_size * MAX_ZIP_RATIO:
        raise InputError(
            f"the zip unpacks to more than the limit of {MAX_ZIP_RATIO} times its size"
        )
    for member in members:
        if member.flag_bits & _ENCRYPTED:
            raise InputError("the zip is encrypted: unpack it first")
        # The standard library cannot bound the output of the other methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError("the zip uses a compression other than deflate: unpack it first")
