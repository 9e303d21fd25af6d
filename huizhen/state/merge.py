"""How an update joins the state. Each field's annotation names its rule."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel

Model = TypeVar("Model", bound=BaseModel)


class Rule:
    def combine(self, old: Any, new: Any) -> Any:
        raise NotImplementedError


class Replace(Rule):
    def combine(self, old: Any, new: Any) -> Any:
        return new


class Nested(Rule):
    """The field is a model whose own fields have rules."""

    def combine(self, old: Any, new: Any) -> Any:
        return merge(old, new)


@dataclass(frozen=True)
class Append(Rule):
    keep: int | None = None
    """Keeps the first item and the latest ones, so that a long session stays small."""

    def combine(self, old: Any, new: Any) -> Any:
        items = [*old, *new]
        if self.keep is not None:
            del items[1 : max(1, len(items) - self.keep + 1)]
        return items


@dataclass(frozen=True)
class AppendById(Rule):
    """Appends, except that an item with a known id takes the old one's place."""

    keep: int | None = None
    spent: Callable[[Any], bool] = lambda item: True
    """Past `keep` items, the oldest that are spent go."""

    def combine(self, old: Any, new: Any) -> Any:
        items = {item.id: item for item in [*old, *new]}
        if self.keep is not None and len(items) > self.keep:
            spent = [id_ for id_, item in items.items() if self.spent(item)]
            for id_ in spent[: len(items) - self.keep]:
                del items[id_]
        return list(items.values())


def merge(state: Model, update: Model) -> Model:
    """Applies the fields that were given to `update`. Neither argument changes."""
    changes = {}
    for name in sorted(update.model_fields_set):
        (rule,) = (m for m in type(update).model_fields[name].metadata if isinstance(m, Rule))
        changes[name] = rule.combine(getattr(state, name), getattr(update, name))
    return state.model_copy(update=changes)
