"""The models that this machine can offer: a running Ollama's, and those that it could fetch."""

from collections.abc import Mapping

import httpx2
import psutil
from pydantic import Field

from huizhen.content.loader import Content
from huizhen.model.providers import Provider
from huizhen.schema import Strict
from huizhen.settings import SMALLEST_CONTEXT

GIGABYTE = 10**9
OLLAMA = "ollama"
"""Its entry in `providers.yaml`."""


class LocalModel(Strict):
    name: str
    download: float = Field(description="In GB.")
    memory: float = Field(description="The least that the machine must have, in GB.")
    licence: str


class Catalogue(Strict):
    """local_models.yaml."""

    context: int = Field(ge=SMALLEST_CONTEXT)
    models: list[LocalModel]

    def fitting(self) -> list[LocalModel]:
        """The best first."""
        memory = psutil.virtual_memory().total / GIGABYTE
        return [model for model in self.models if model.memory <= memory]


def load_catalogue(content: Content) -> Catalogue:
    return content.read("local_models", Catalogue)


def running_models(providers: Mapping[str, Provider]) -> list[str]:
    """Of an Ollama at its usual address, without those that it passes on to its cloud."""
    try:
        url = f"{providers[OLLAMA].url}/models"
        listing = httpx2.get(url, timeout=1, trust_env=False).json()
        names = [str(entry["id"]) for entry in listing["data"]]
    except (httpx2.HTTPError, ValueError, LookupError, TypeError):
        return []
    return [name for name in names if not name.endswith((":cloud", "-cloud"))]
