"""Base classes of the typed models."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """A value that crosses a boundary. Immutable, so a failed turn has nothing to undo."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Strict(Frozen):
    """A value that a person writes, where an unknown key is a typing mistake."""

    model_config = ConfigDict(extra="forbid")
