"""Settings, from `HUIZHEN_*` environment variables or a `.env` file in the data folder."""

import base64
import os
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import (
    AnyHttpUrl,
    BaseModel,
    DirectoryPath,
    Field,
    FilePath,
    SecretStr,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

from huizhen.errors import SetupError

PREFIX = "HUIZHEN_"
SETTINGS_FILE = ".env"
TEMPORAL_FILE = "temporal.db"
SHORTEST_WEBHOOK_KEY = 24
SMALLEST_CONTEXT = 2048


Seconds = Annotated[float, Field(gt=0, le=timedelta(days=3650).total_seconds())]


class Policy(BaseModel):
    """The settings that shape a consultation."""

    timezone: ZoneInfo | None = None
    away_after: Seconds = 12 * 3600
    silence_after: Seconds = 2 * 3600
    check_in_after: Seconds | None = None
    step_budget: int = Field(60, ge=1)
    token_budget: int = Field(300_000, ge=1)
    review: Literal["off", "flagged", "all"] = "off"
    review_within: Seconds = 4 * 3600
    urgent_review_within: Seconds = 1800


class Settings(BaseSettings, Policy):
    """Every `HUIZHEN_` setting. docs/running.md explains or links each one."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", frozen=True
    )

    data: Path
    content: DirectoryPath | None = None
    region: Annotated[str, StringConstraints(to_upper=True)] | None = None
    database_url: SecretStr | None = None
    temporal: str | None = None
    temporal_namespace: str = "default"
    temporal_tls: bool = False
    temporal_ca: FilePath | None = None
    temporal_cert: FilePath | None = None
    temporal_cert_key: FilePath | None = None
    temporal_api_key: SecretStr | None = None
    temporal_ui: AnyHttpUrl | None = None
    stuck_after: Seconds = 300
    retention_days: Annotated[float, Field(gt=0)] | None = None
    log_format: Literal["text", "json"] = "text"
    webhook_url: AnyHttpUrl | None = None
    webhook_secret: SecretStr | None = None
    turns_per_run: int = Field(200, ge=1)

    public_url: AnyHttpUrl | None = None
    allowed_hosts: str = ""
    messages_a_minute: int = Field(600, ge=1)
    upload_megabytes_a_day: int = Field(1000, ge=1)
    streams_a_user: int = Field(32, ge=1)
    oidc_issuer: AnyHttpUrl | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    oidc_role_claim: str = "roles"
    oidc_patient_claim: str | None = None

    model_url: AnyHttpUrl | None = None
    model: str | None = None
    model_key: SecretStr | None = None
    model_provider: str | None = None
    model_timeout: Seconds = 60
    model_context: Annotated[int, Field(ge=SMALLEST_CONTEXT)] | None = None
    model_concurrency: int = Field(8, ge=1)
    model_thinking: bool = False

    vision_url: AnyHttpUrl | None = None
    vision_model: str | None = None
    vision_key: SecretStr | None = None

    fhir_url: AnyHttpUrl | None = None
    fhir_token: SecretStr | None = None
    fhir_client_id: str | None = None
    fhir_private_key: FilePath | None = None
    fhir_key_id: str | None = None
    fhir_token_url: AnyHttpUrl | None = None
    fhir_scope: str | None = None

    @field_validator("webhook_secret")
    @classmethod
    def _can_sign(cls, secret: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if info.data.get("webhook_url") and len(webhook_key(secret)) < SHORTEST_WEBHOOK_KEY:
            advice = "set it to whsec_ followed by the output of `openssl rand -base64 32`"
            raise PydanticCustomError("webhook_secret", advice)
        return secret


def webhook_key(secret: SecretStr | None) -> bytes:
    """Empty if the secret is missing or unreadable."""
    written = secret.get_secret_value() if secret else ""
    with suppress(ValueError):
        return base64.b64decode(written.removeprefix("whsec_"), validate=True)
    return b""


def data_folder() -> Path:
    return Path(os.environ.get(f"{PREFIX}DATA") or user_data_path("huizhen")).expanduser().resolve()


def load_settings(folder: Path | None = None) -> Settings:
    folder = folder or data_folder()
    try:
        return Settings(data=folder, _env_file=folder / SETTINGS_FILE)
    except ValidationError as error:
        first = error.errors()[0]
        raise SetupError(f"{PREFIX}{str(first['loc'][0]).upper()}: {first['msg']}") from error
