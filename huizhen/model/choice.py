"""The model that someone asks to connect, checked before anything is sent or saved."""

from typing import Annotated

from pydantic import AfterValidator, AnyHttpUrl, BeforeValidator, Field, SecretStr
from pydantic_core import PydanticCustomError

from huizhen.schema import Strict


def _savable(value: object) -> object:
    """When `.env` is read, `${NAME}` becomes that setting, which may be a secret."""
    if not isinstance(value, str):
        return value
    if "${" in value or not value.strip().isprintable():
        raise PydanticCustomError("savable", "it may hold neither a control character nor ${")
    return value.strip()


def _fits_a_header(key: SecretStr) -> SecretStr:
    if not key.get_secret_value().isascii():
        raise PydanticCustomError("key", "it holds a character that no key has: copy it again")
    return key


Savable = BeforeValidator(_savable)


class Choice(Strict):
    url: Annotated[AnyHttpUrl, Savable]
    model: Annotated[str, Field(min_length=1, max_length=200), Savable]
    key: Annotated[SecretStr, Savable, AfterValidator(_fits_a_header)] | None = None
    """Never carried over from the last model, so a key goes only to the address it came with."""
    provider: str | None = None
    """An entry of `providers.yaml`. Without it, the address decides."""
