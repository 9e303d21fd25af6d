"""Tries a model before it is saved, and derives its settings from how it answered."""

import math
from pathlib import Path
from typing import NamedTuple

import httpx2
from dotenv import set_key
from pydantic import AnyHttpUrl, SecretStr, ValidationError

from huizhen.content.loader import Content
from huizhen.errors import InputError
from huizhen.model.client import check_model
from huizhen.model.errors import ModelError
from huizhen.model.providers import GENERIC, load_providers, provider_name
from huizhen.settings import PREFIX, Settings

TRIAL_SECONDS = 180
"""Long enough for a local server to load its model."""
OPINION_TO_TRIAL = 30
"""Roughly how many times longer an expert's opinion is than the trial's reply."""
SHORTEST_TIMEOUT, LONGEST_TIMEOUT = 30, 300


class Trial(NamedTuple):
    settings: Settings
    seconds: float


def served_models(url: str) -> list[str]:
    try:
        listing = httpx2.get(f"{url}/models", timeout=1, trust_env=False).json()
        return [entry["id"] for entry in listing["data"]]
    except (httpx2.HTTPError, ValueError, LookupError, TypeError):
        return []


async def try_model(
    current: Settings, *, url: str, model: str, key: str | None, provider: str | None
) -> Trial:
    try:
        address = AnyHttpUrl(url)
    except ValidationError as error:
        raise InputError(f"{url!r} is not an http or https address") from error
    providers = load_providers(Content(current.content))
    name = provider_name(providers, address, provider)
    settings = current.model_copy(
        update={
            "model_url": address,
            "model": model,
            "model_key": SecretStr(key) if key else None,
            "model_provider": name,
            "model_concurrency": providers[name].concurrency,
            "model_timeout": TRIAL_SECONDS,
        }
    )
    try:
        seconds = await check_model(settings)
    except ModelError as error:
        if name != GENERIC or error.status not in (400, 422):
            raise
        return await try_model(current, url=url, model=model, key=key, provider="plain")
    timeout = min(max(math.ceil(seconds * OPINION_TO_TRIAL), SHORTEST_TIMEOUT), LONGEST_TIMEOUT)
    return Trial(settings.model_copy(update={"model_timeout": timeout}), seconds)


def save(settings: Settings) -> Path:
    """Keeps whatever else the file holds."""
    settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = settings.data / ".env"
    path.touch()
    path.chmod(0o600)
    values = {
        "MODEL_URL": settings.model_url,
        "MODEL": settings.model,
        "MODEL_KEY": settings.model_key.get_secret_value() if settings.model_key else "",
        "MODEL_PROVIDER": settings.model_provider,
        "MODEL_TIMEOUT": settings.model_timeout,
        "MODEL_CONCURRENCY": settings.model_concurrency,
    }
    for name, value in values.items():
        set_key(path, PREFIX + name, str(value))
    return path
