"""Profiles of how OpenAI-compatible servers differ, read from content/providers.yaml."""

from typing import Literal

from pydantic import AnyHttpUrl, Json, JsonValue

from huizhen.content.loader import Content
from huizhen.errors import SetupError
from huizhen.schema import Strict

GENERIC = "generic"


class Provider(Strict):
    url: str | None = None
    """The usual address, which `huizhen setup` suggests."""
    hosts: list[str] = []
    """Endings of `host:port` that identify it."""
    format: Literal["json_schema", "json_object", "none"] = "json_schema"
    cap_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    temperature: float | None = None
    thinking_off: Json[dict[str, JsonValue]] = {}
    """Added to the request's body."""
    reasoning_tokens: int = 0
    """Added to the cap, where reasoning counts against it and cannot always be switched off."""
    concurrency: int = 8
    """How many calls at once `huizhen setup` allows."""


def load_providers(content: Content) -> dict[str, Provider]:
    return content.read("providers", dict[str, Provider])


def provider_name(providers: dict[str, Provider], url: AnyHttpUrl, named: str | None) -> str:
    if named and named not in providers:
        raise SetupError(f"HUIZHEN_MODEL_PROVIDER: {named!r} is none of {', '.join(providers)}")
    address = f"{url.host}:{url.port}"
    matches = (name for name, known in providers.items() if address.endswith(tuple(known.hosts)))
    return named or next(matches, GENERIC)
