"""Finds every resource in a document with its address, and what a server says it left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from huizhen.documents.limits import require_at_most
from huizhen.records.datatypes import Concept, Element, Json, Many, as_list
from huizhen.records.formats import is_resource

MAX_RESOURCES = 100_000
MAX_RESOURCE_DEPTH = 8
"""Bundles within Bundles, and contained resources."""
VOID_STATUSES = ("entered-in-error", "cancelled", "not-done", "declined")

_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/?]+)(?:/_history/[^/]+)?$")
_EPIC_NO_RESULTS = "4101"


def address_of(reference: str) -> str:
    """Drops the server and the version: `https://host/Patient/1/_history/2` is `Patient/1`."""
    match = None if "?" in reference else _TYPE_AND_ID.search(reference)
    return match[1] if match else reference


@dataclass(frozen=True)
class Resource:
    """A resource and where it was found."""

    json: Json
    source: str
    """Its reference, such as `Observation/123`, or `DiagnosticReport/7#hb` if it is contained."""
    full_url: str | None = None
    container: "Resource | None" = None

    @property
    def type(self) -> str:
        return str(self.json["resourceType"])

    @property
    def addresses(self) -> set[str]:
        return {self.source, address_of(self.full_url or self.source)}

    @property
    def is_void(self) -> bool:
        """It was withdrawn or never happened, and so was anything that it contains."""
        status = str(self.json.get("status")).strip().lower()
        return status in VOID_STATUSES or (self.container is not None and self.container.is_void)

    def resolve(self, reference: str) -> str:
        """The address that a reference made by this resource points to."""
        if reference.startswith("#"):
            return (self.container or self).source + reference.rstrip("#")
        return address_of(reference)


class ResourceFinder:
    """A walk through one file's documents, which counts resources against the limits."""

    def __init__(self) -> None:
        self.count = 0
        self.components = 0

    def find(
        self,
        value: object,
        full_url: str | None = None,
        container: Resource | None = None,
        depth: int = 0,
    ) -> Iterator[Resource | None]:
        """Yields `value` and the resources inside it. None stands for something unreadable."""
        self.count += 1
        if is_resource(value):  # a component costs as much to keep as a resource
            self.components += len(as_list(value.get("component")))
        require_at_most(MAX_RESOURCES, self.count + self.components, "resources and components")
        require_at_most(MAX_RESOURCE_DEPTH, depth, "levels of nested resources")
        if not is_resource(value):
            yield None
            return
        resource = Resource(value, self._source(value, full_url, container), full_url, container)
        yield resource
        for contained in as_list(value.get("contained")):
            yield from self.find(contained, None, resource, depth + 1)
        if resource.type == "Bundle":
            for item in as_list(value.get("entry")):
                if not isinstance(item, dict) or is_resource(item):
                    yield from self.find(item, None, None, depth + 1)
                elif "resource" in item or not item.keys() & {"request", "response"}:
                    url = str(item.get("fullUrl") or "") or None
                    yield from self.find(item.get("resource"), url, None, depth + 1)

    def _source(self, value: Json, full_url: str | None, container: Resource | None) -> str:
        kind, name = value["resourceType"], value.get("id")
        if container:
            return f"{container.source}#{name or self.count}"
        if name:
            return f"{kind}/{name}"
        return address_of(full_url) if full_url else f"{kind} (resource {self.count})"


class Issue(Element):
    severity: str = ""
    code: str = ""
    details: Concept = Concept()
    expression: Many[str] = ()

    @property
    def may_hide_results(self) -> bool:
        if self.severity == "information":
            return self.code in ("incomplete", "suppressed", "too-costly")
        is_empty = self.code == "not-found" or _EPIC_NO_RESULTS in self.details.codes
        return not (self.severity == "warning" and is_empty)


class Outcome(Element):
    issue: Many[Issue] = ()

    @property
    def withheld(self) -> list[str]:
        """The resource types that may be incomplete. `Resource` stands for any."""
        return [
            path.partition(".")[0]
            for issue in self.issue
            if issue.may_hide_results
            for path in issue.expression or ["Resource"]
        ]
