"""Puts what the record tools found into the patient's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from huizhen.content.loader import Content
from huizhen.errors import ContentError
from huizhen.language import Language, Localized
from huizhen.tools.base import Statement
from huizhen.tools.records import Gaps

MAX_LISTED = 6
_MAX_FIELD_LENGTH = 400
_FILE = "wording/records"


@dataclass(frozen=True)
class Wording:
    language: Language
    content: Content

    def text(self, key: str, **fields: object) -> str:
        short = {name: _one_short_line(str(value)) for name, value in fields.items()}
        try:
            return _templates(self.content)[key][self.language].format(**short)
        except (LookupError, ValueError) as error:
            raise ContentError(f"{_FILE}.yaml: {key!r} is missing or has a wrong field") from error

    def say(self, key: str, source: str | None = None, **fields: object) -> Statement:
        return Statement(text=self.text(key, **fields), source=source)

    def listing(self, items: Sequence[str]) -> str:
        shown = self.text("separator").join(items[:MAX_LISTED])
        more = len(items) - MAX_LISTED
        return self.text("and_more", items=shown, count=more) if more > 0 else shown

    def gaps(self, gaps: Gaps) -> list[Statement]:
        statements = []
        if gaps.skipped:
            statements.append(self.say("skipped", count=gaps.skipped))
        if gaps.unread:
            names = self.listing([file.name for file in gaps.unread])
            statements.append(self.say("unread", names=names))
        if gaps.has_more_pages:
            statements.append(self.say("more_pages"))
        return statements


def _one_short_line(text: str) -> str:
    """A record's own text can run to pages."""
    line = " ".join(text.split())
    return line if len(line) <= _MAX_FIELD_LENGTH else f"{line[:_MAX_FIELD_LENGTH]}…"


@cache
def _templates(content: Content) -> Mapping[str, Localized]:
    return content.read(_FILE, dict[str, Localized])
