"""Decodes a file's bytes as text, in whichever encoding it was saved."""

from charset_normalizer import from_bytes

from huizhen.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1252"]
"""What people who write Chinese or English save their files in."""


def decode(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5).best()
    if match is None:
        raise InputError("it is not text: save it as UTF-8")
    return str(match)
