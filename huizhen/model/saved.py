"""The model's settings in the data folder's `.env`: writing them, and following what is written."""

import logging
import os
from io import StringIO
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Lock

from dotenv.parser import parse_stream
from pydantic import SecretStr

from huizhen.errors import InputError, SetupError
from huizhen.model.providers import provider_of
from huizhen.settings import PREFIX, SETTINGS_FILE, Settings, load_settings

logger = logging.getLogger(__name__)

IDENTIFYING = ("model_url", "model", "model_key", "model_provider")
SAVED = (*IDENTIFYING, "model_timeout", "model_context", "model_concurrency")
FOLLOWED = (*SAVED, "model_thinking")


def fixed_by() -> list[str]:
    """The environment variables that would overrule a saved model, or lend it another's key."""
    given = {name.upper() for name, value in os.environ.items() if value}
    return [name for name in map(_variable, IDENTIFYING) if name in given]


def require_changeable() -> None:
    if names := fixed_by():
        raise InputError(
            f"the model is fixed by the environment ({', '.join(names)}), so nothing saved would "
            "apply: change it there, or unset that and start Huizhen again"
        )


def save(settings: Settings) -> Path:
    values = {name: getattr(settings, name) or "" for name in SAVED}
    return _write(settings.data, "".join(_line(*entry) for entry in values.items()))


def forget(settings: Settings) -> None:
    _write(settings.data, "")


class LiveSettings:
    """The settings that a process started with, but for the model's, which follow the file."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._path = settings.data / SETTINGS_FILE
        # As if there were no file: it may have been written since `settings` were read.
        self._seen: tuple[int, ...] | None = None
        self._lock = Lock()

    @property
    def current(self) -> Settings:
        """The same object until the model changes. It costs one `stat`, so ask at every use."""
        with self._lock:
            if (stamp := self._stamp()) != self._seen:
                self._seen = stamp
                if not fixed_by():
                    self._follow()
            return self._settings

    def _stamp(self) -> tuple[int, ...] | None:
        try:
            found = self._path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_mtime_ns, found.st_size

    def _follow(self) -> None:
        try:
            saved = load_settings(self._settings.data)
            if saved.model_url or saved.model:
                provider_of(saved)
        except (SetupError, OSError, UnicodeError) as error:
            logger.warning("The model stays as it was, since %s is wrong: %s", self._path, error)
            return
        changed = self._settings.model_copy(update=saved.model_dump(include=set(FOLLOWED)))
        if changed != self._settings:
            self._settings = changed


def _variable(name: str) -> str:
    return PREFIX + name.upper()


def _line(name: str, value: object) -> str:
    text = value.get_secret_value() if isinstance(value, SecretStr) else str(value)
    quoted = text.replace("\\", "\\\\").replace("'", "\\'")
    return f"{_variable(name)}='{quoted}'\n"


def _write(folder: Path, lines: str) -> Path:
    """Keeps the other lines. In one step, or a reader could pair a key with another address."""
    path, ours = folder / SETTINGS_FILE, set(map(_variable, SAVED))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        before = parse_stream(StringIO(path.read_text("utf-8") if path.exists() else ""))
        kept = "".join(one.original.string for one in before if (one.key or "").upper() not in ours)
        with NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as draft:
            draft.write(f"{kept.rstrip()}\n{lines}".lstrip())
        Path(draft.name).replace(path)
    except OSError as error:
        raise SetupError(f"cannot write {path}: {error.strerror}") from error
    return path
