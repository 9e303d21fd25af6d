"""The keys that encrypt all patient data, in the store and in Temporal."""

import base64
import hashlib
import hmac
import os
import secrets
import zlib
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from huizhen.errors import SetupError

FORMAT = b"\x01"
KEY_BYTES = 32
ID_BYTES = 4
NONCE_BYTES = 12
HEADER_BYTES = len(FORMAT) + ID_BYTES


class Keyring:
    """The key file holds one base64 key a line. The first encrypts, and all of them decrypt.

    A ciphertext is: format byte, key id, nonce, then AES-256-GCM of the zlib-compressed data.
    """

    def __init__(self, keys: list[bytes]) -> None:
        self._ciphers = {_key_id(key): AESGCM(_derive(key, "data")) for key in keys}
        self._current = _key_id(keys[0])
        self.token_secret = _derive(keys[0], "tokens")

    @classmethod
    def read(cls, path: Path) -> "Keyring":
        try:
            keys = [base64.b64decode(line, validate=True) for line in path.read_bytes().split()]
        except ValueError:
            keys = []
        if not keys or any(len(key) != KEY_BYTES for key in keys):
            raise SetupError(f"the key file {path} is damaged: restore it from a backup")
        return cls(keys)

    @classmethod
    def create(cls, path: Path) -> "Keyring":
        """Written aside and then renamed, so a crash cannot leave half a key."""
        draft = path.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(base64.b64encode(secrets.token_bytes(KEY_BYTES)) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        return cls.read(draft.rename(path))

    @property
    def current_id(self) -> str:
        return self._current.hex()

    @property
    def ids(self) -> set[str]:
        return {key_id.hex() for key_id in self._ciphers}

    def seal(self, data: bytes) -> bytes:
        header, nonce = FORMAT + self._current, secrets.token_bytes(NONCE_BYTES)
        cipher = self._ciphers[self._current]
        return header + nonce + cipher.encrypt(nonce, zlib.compress(data, 1), header)

    def open(self, sealed: bytes) -> bytes:
        header, rest = sealed[:HEADER_BYTES], sealed[HEADER_BYTES:]
        key_id = header[len(FORMAT) :]
        if key_id not in self._ciphers:
            raise SetupError(
                f"this was encrypted with key {key_id.hex()}, which the key file lacks"
            )
        try:
            packed = self._ciphers[key_id].decrypt(rest[:NONCE_BYTES], rest[NONCE_BYTES:], header)
        except InvalidTag as error:
            raise SetupError("encrypted data has been damaged or altered") from error
        return zlib.decompress(packed)


def _derive(key: bytes, purpose: str) -> bytes:
    return hmac.digest(key, purpose.encode(), hashlib.sha256)


def _key_id(key: bytes) -> bytes:
    return _derive(key, "id")[:ID_BYTES]
