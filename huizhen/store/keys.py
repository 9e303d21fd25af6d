"""The keys that encrypt all patient data, in the store and in Temporal."""

import base64
import hashlib
import hmac
import os
import secrets
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from huizhen.errors import SetupError

FORMAT = b"\x01"
KEY_BYTES = 32
ID_BYTES = 4
NONCE_BYTES = 12
HEADER_BYTES = len(FORMAT) + ID_BYTES
TOKENS, RETIRED = b"tokens", b"retired"
"""The labels of the key file's other lines."""


class KeyFileError(SetupError):
    pass


@dataclass(frozen=True)
class KeyFile:
    """One base64 key a line. The first encrypts, and all of them decrypt."""

    keys: list[bytes]
    token_secret: bytes | None = None
    """A line of its own, which lets tokens outlive a rotation. Else it comes from the first key."""
    retired: list[bytes] = field(default_factory=list)
    """The headers of dropped keys, by which a process that has long been idle knows its file."""

    @classmethod
    def read(cls, path: Path) -> "KeyFile":
        found: dict[bytes, list[bytes]] = defaultdict(list)
        try:
            for line in path.read_bytes().split():
                label, _, value = line.rpartition(b":")
                found[label].append(base64.b64decode(value, validate=True))
        except ValueError:
            found.clear()
        keys, tokens = found[b""], found[TOKENS]
        if not keys or any(len(key) != KEY_BYTES for key in [*keys, *tokens]):
            raise KeyFileError(f"the key file {path} is damaged: restore it from a backup")
        return cls(keys, next(iter(tokens), None), found[RETIRED])

    def descends_from(self, earlier: "KeyFile") -> bool:
        return next(iter(earlier.ciphers)) in [*self.ciphers, *self.retired]

    def write(self, path: Path) -> None:
        """Written aside and then renamed, so a crash cannot leave half a key."""
        lines = [base64.b64encode(key) for key in self.keys]
        if self.token_secret:
            lines.append(TOKENS + b":" + base64.b64encode(self.token_secret))
        lines += [RETIRED + b":" + base64.b64encode(header) for header in self.retired]
        path = path.resolve()
        draft = path.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(b"\n".join(lines) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and os.geteuid() == 0:  # or the service's own user could not read it
            os.chown(draft, path.stat().st_uid, path.stat().st_gid)
        draft.replace(path)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)  # the key must be on disk before anything that it sealed
        finally:
            os.close(folder)

    @cached_property
    def ciphers(self) -> dict[bytes, AESGCM]:
        """By the header of what they seal, the current one first."""
        return {
            FORMAT + _derive(key, "id")[:ID_BYTES]: AESGCM(_derive(key, "data"))
            for key in self.keys
        }


class Keyring:
    """The keys in use. It follows the key file, so a running process takes up a rotation.

    A ciphertext is: format byte, key id, nonce, then AES-256-GCM of the zlib-compressed data.
    """

    def __init__(self, keys: list[bytes], path: Path | None = None) -> None:
        self._path = path
        self._last_read: tuple[object, KeyFile] = (None, KeyFile(keys))

    @classmethod
    def read(cls, path: Path) -> "Keyring":
        return cls(KeyFile.read(path).keys, path)

    @classmethod
    def create(cls, path: Path) -> "Keyring":
        KeyFile([new_key()]).write(path)
        return cls.read(path)

    @property
    def token_secret(self) -> bytes:
        file = self._file
        return file.token_secret or _derive(file.keys[0], "tokens")

    @property
    def headers(self) -> list[bytes]:
        """How the ciphertexts of each key begin, the current one first."""
        return list(self._file.ciphers)

    @property
    def current_id(self) -> str:
        return _key_id(self.headers[0])

    @property
    def ids(self) -> set[str]:
        return set(map(_key_id, self.headers))

    def seal(self, data: bytes) -> bytes:
        header, cipher = next(iter(self._file.ciphers.items()))
        nonce = secrets.token_bytes(NONCE_BYTES)
        return header + nonce + cipher.encrypt(nonce, zlib.compress(data, 1), header)

    def open(self, sealed: bytes) -> bytes:
        header, rest = sealed[:HEADER_BYTES], sealed[HEADER_BYTES:]
        if not (cipher := self._file.ciphers.get(header)):
            raise KeyFileError(
                f"this was encrypted with key {_key_id(header)}, which the key file lacks"
            )
        try:
            packed = cipher.decrypt(rest[:NONCE_BYTES], rest[NONCE_BYTES:], header)
        except InvalidTag as error:
            raise SetupError("encrypted data has been damaged or altered") from error
        return zlib.decompress(packed)

    @property
    def _file(self) -> KeyFile:
        """While the file is missing, half copied or the wrong one, the last keys still serve."""
        if self._path:
            with suppress(OSError, KeyFileError):
                status = self._path.stat()
                version = (status.st_ino, status.st_mtime_ns, status.st_size)
                if version != self._last_read[0]:
                    found, last = KeyFile.read(self._path), self._last_read[1]
                    self._last_read = (version, found if found.descends_from(last) else last)
        return self._last_read[1]


def new_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def _derive(key: bytes, purpose: str) -> bytes:
    return hmac.digest(key, purpose.encode(), hashlib.sha256)


def _key_id(header: bytes) -> str:
    return header[len(FORMAT) :].hex()
