"""Puts what a tool found into the patient's language."""

from collections.abc import Sequence
from dataclasses import dataclass

from huizhen.clinical.statements import Statement
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.wording import Voice, load_wording

MAX_LISTED = 6
_MAX_FIELD_LENGTH = 400


@dataclass(frozen=True)
class Wording:
    """The sentences of a tool's result in one language, each field cut to one short line."""

    language: Language
    content: Content

    def text(self, key: str, /, **fields: object) -> str:
        short = {name: _one_short_line(str(value)) for name, value in fields.items()}
        return Voice(load_wording(self.content), self.language)(key, **short)

    def say(self, key: str, source: str | None = None, **fields: object) -> Statement:
        return Statement(text=self.text(key, **fields), source=source)

    def listing(self, items: Sequence[str]) -> str:
        shown = self.text("separator").join(items[:MAX_LISTED])
        more = len(items) - MAX_LISTED
        return self.text("and_more", items=shown, count=more) if more > 0 else shown


def _one_short_line(text: str) -> str:
    """A record's own text can run to pages."""
    line = " ".join(text.split())
    return line if len(line) <= _MAX_FIELD_LENGTH else f"{line[:_MAX_FIELD_LENGTH]}…"
