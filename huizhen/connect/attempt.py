"""How an attempt to connect a model stands, and why one failed."""

from typing import Literal

from pydantic import Field

from huizhen.errors import HuizhenError, SetupError
from huizhen.language import Localized
from huizhen.model.errors import ModelError, ModelTimeoutError, ModelUnreachableError
from huizhen.schema import Frozen

Stage = Literal["installing", "fetching", "trying", "examining", "unfit", "connected", "failed"]
ServerCause = Literal["key", "balance", "name", "busy", "unreachable", "slow", "reply"]
LocalCause = Literal["install", "network", "disk", "fetch"]
Cause = ServerCause | LocalCause | Literal["other"]

_BY_STATUS: dict[int | None, Cause] = {
    401: "key",
    402: "balance",
    403: "key",
    404: "name",
    429: "busy",
}


class Attempt(Frozen):
    id: str
    model: str
    stage: Stage
    fetched: int = Field(0, description="Bytes.")
    size: int = Field(0, description="Bytes. It grows as the parts of the download become known.")
    mistakes: list[Localized] = Field([], description="The tasks of the exam that it failed.")
    cause: Cause | None = None
    detail: str | None = Field(None, description="The failure, in English.")


class LocalModelError(SetupError):
    def __init__(self, cause: LocalCause, detail: str) -> None:
        super().__init__(detail)
        self.cause = cause


def cause_of(error: HuizhenError) -> Cause:
    match error:
        case LocalModelError():
            return error.cause
        case ModelUnreachableError():
            return "unreachable"
        case ModelTimeoutError():
            return "slow"
        case ModelError():
            return _BY_STATUS.get(error.status, "reply")
    return "other"
