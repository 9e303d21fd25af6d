"""What a server says, in an OperationOutcome, that it left out."""

from huizhen.records.datatypes import Concept, Element, Many

_EPIC_NO_RESULTS = "4101"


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
