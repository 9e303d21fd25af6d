"""What the classifier makes of a message."""

from huizhen.clinical.urgency import Urgency
from huizhen.clinical.visits import Department, RequestKind
from huizhen.schema import Frozen


class Impression(Frozen):
    """A guess at what is wanted, of whom and how soon. It is never a fact."""

    medical: bool
    kind: RequestKind
    department: Department
    protocols: list[str]
    """The nearest first."""
    urgency: Urgency
    """Never an emergency: only the patient's own words or answer make one."""
    danger: float
    """The chance that a doctor would accept calling it an emergency."""
    unread: bool
    """The rules passed over some of the message's words."""
