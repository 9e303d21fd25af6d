"""Runs a FHIR search page by page, and notes what it could not read."""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote, urlencode

from huizhen.fhir import limits
from huizhen.fhir.connection import Call
from huizhen.fhir.limits import BudgetError
from huizhen.fhir.transport import ReplyError, parse
from huizhen.records.datatypes import Element, Json, Many
from huizhen.records.formats import is_resource
from huizhen.records.resources import Outcome

Parameters = Sequence[tuple[str, str]]

PAGE_SIZE = 200


def escape(text: str) -> str:
    """In a search value these mean "or", "system|code" and a composite."""
    return re.sub(r"[\\,|$]", r"\\\g<0>", text)


def encode(parameters: Parameters) -> str:
    return urlencode(parameters, quote_via=quote)


class _Link(Element):
    relation: str = ""
    url: str = ""


class _Page(Element):
    total: int | None = None
    link: Many[_Link] = ()
    entry: list[Any] | None = None


class Search:
    """One search, which yields each match once. Afterwards `gaps` says why there may be more."""

    def __init__(self, call: Call, kind: str, parameters: Parameters) -> None:
        self._call, self._kind = call, kind
        self._start = f"{kind}?{encode([*parameters, ('_count', str(PAGE_SIZE))])}"
        self._seen: set[str] = set()
        self.gaps: list[str] = []
        self.rejected = False
        """The server would not search with these parameters."""

    def __iter__(self) -> Iterator[Json]:
        try:
            yield from self._pages()
        except (ReplyError, BudgetError) as error:
            self.rejected = isinstance(error, ReplyError) and error.status in (400, 422)
            self.gaps.append(str(error))

    def _pages(self) -> Iterator[Json]:
        address, visited, total = self._start, set(), 0
        for _ in range(limits.MAX_PAGES):
            reply = self._call.get(address)
            visited.add(str(reply.url))
            page = parse(_Page, reply.resource("Bundle"))
            total = page.total or total
            yield from self._matches(page)
            following = next((link.url for link in page.link if link.relation == "next"), None)
            if following is None:
                if total > len(self._seen):
                    raise ReplyError(f"counted {total} results but sent {len(self._seen)}")
                return
            address = str(self._call.locate(following, reply.url))
            if address in visited:
                raise ReplyError("sent pages that lead round in a circle")
        raise ReplyError(f"has more than the limit of {limits.MAX_PAGES} pages")

    def _matches(self, page: _Page) -> Iterator[Json]:
        for entry in page.entry or ():
            resource = entry.get("resource") if isinstance(entry, dict) else None
            if not is_resource(resource):
                self.gaps.append("the FHIR server sent a damaged entry")
            elif resource["resourceType"] == "OperationOutcome":
                self._note(parse(Outcome, resource))
            elif resource["resourceType"] == self._kind:
                name = str(resource.get("id") or f"#{len(self._seen)}")
                if name not in self._seen:
                    self._seen.add(name)
                    yield resource

    def _note(self, outcome: Outcome) -> None:
        self.rejected |= any(issue.code == "required" for issue in outcome.issue)
        if any(issue.may_hide_results for issue in outcome.issue):
            self.gaps.append("the FHIR server reported a problem, and may have held results back")
