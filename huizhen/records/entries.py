"""Finds every resource in a document, and gives each the address by which others refer to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from huizhen.documents.limits import require_at_most
from huizhen.records.datatypes import Json, as_list
from huizhen.records.formats import is_resource
from huizhen.records.limits import MAX_RESOURCE_DEPTH, MAX_RESOURCES

VOID_STATUSES = ("entered-in-error", "cancelled", "not-done", "declined")

_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/?]+)(?:/_history/[^/]+)?$")


def address_of(reference: str) -> str:
    """Drops the server and the version: `https://host/Patient/1/_history/2` is `Patient/1`."""
    match = None if "?" in reference else _TYPE_AND_ID.search(reference)
    return match[1] if match else reference


@dataclass(frozen=True)
class Entry:
    """A resource and where it was found."""

    resource: Json
    source: str
    """Its reference, such as `Observation/123`, or `DiagnosticReport/7#hb` if it is contained."""
    full_url: str | None = None
    container: "Entry | None" = None

    @property
    def type(self) -> str:
        return str(self.resource["resourceType"])

    @property
    def addresses(self) -> set[str]:
        return {self.source, address_of(self.full_url or self.source)}

    @property
    def is_void(self) -> bool:
        """It was withdrawn or never happened, and so was anything that it contains."""
        status = str(self.resource.get("status")).strip().lower()
        return status in VOID_STATUSES or (self.container is not None and self.container.is_void)

    def resolve(self, reference: str) -> str:
        """The address that a reference made by this resource points to."""
        if reference.startswith("#"):
            return (self.container or self).source + reference.rstrip("#")
        return address_of(reference)


class EntryFinder:
    """Walks the documents of one file."""

    def __init__(self) -> None:
        self.count = 0
        self.components = 0

    def find(
        self,
        value: object,
        full_url: str | None = None,
        container: Entry | None = None,
        depth: int = 0,
    ) -> Iterator[Entry | None]:
        """Yields `value` and the resources inside it. None stands for something unreadable."""
        self.count += 1
        if is_resource(value):  # a component costs as much to keep as a resource
            self.components += len(as_list(value.get("component")))
        require_at_most(MAX_RESOURCES, self.count + self.components, "resources and components")
        require_at_most(MAX_RESOURCE_DEPTH, depth, "levels of nested resources")
        if not is_resource(value):
            yield None
            return
        entry = Entry(value, self._source(value, full_url, container), full_url, container)
        yield entry
        for contained in as_list(value.get("contained")):
            yield from self.find(contained, None, entry, depth + 1)
        if entry.type == "Bundle":
            for item in as_list(value.get("entry")):
                if not isinstance(item, dict) or is_resource(item):
                    yield from self.find(item, None, None, depth + 1)
                elif "resource" in item or not item.keys() & {"request", "response"}:
                    url = str(item.get("fullUrl") or "") or None
                    yield from self.find(item.get("resource"), url, None, depth + 1)

    def _source(self, resource: Json, full_url: str | None, container: Entry | None) -> str:
        kind, name = resource["resourceType"], resource.get("id")
        if container:
            return f"{container.source}#{name or self.count}"
        if name:
            return f"{kind}/{name}"
        return address_of(full_url) if full_url else f"{kind} (resource {self.count})"
