"""Base classes of the typed models."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """A value that crosses a boundary. Immutable, so a failed turn has nothing to undo."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    def changed(self, **fields: object) -> Self:
        """A copy with other values in these fields."""
        return self.model_copy(update=fields)

    def __deepcopy__(self, memo: object = None) -> Self:
        """Pydantic copies each default that it cannot hash, which took a fifth of a turn."""
        return self


class Strict(Frozen):
    """A value that a person writes, where an unknown key is a typing mistake."""

    model_config = ConfigDict(extra="forbid")
