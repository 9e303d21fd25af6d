"""A worker's client for whichever model is connected now."""

from threading import Lock
from typing import TYPE_CHECKING

from huizhen.model.saved import LiveSettings
from huizhen.settings import Settings

if TYPE_CHECKING:
    from huizhen.model.client import ModelClient


class LiveModel:
    def __init__(self, settings: Settings) -> None:
        self._live = LiveSettings(settings)
        self._made_for, self._client = settings, _client_for(settings)
        self._lock = Lock()

    @property
    def settings(self) -> Settings:
        return self._live.current

    @property
    def client(self) -> "ModelClient | None":
        with self._lock:
            if (settings := self.settings) is not self._made_for:
                self._made_for, self._client = settings, _client_for(settings)
            return self._client


def _client_for(settings: Settings) -> "ModelClient | None":
    if not (settings.model_url or settings.model):
        return None
    # Importing `openai` is slow, and a site without a model has no use for it.
    from huizhen.model.client import ModelClient

    return ModelClient(settings)
