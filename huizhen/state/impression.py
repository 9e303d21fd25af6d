"""What the classifier makes of a message."""

from huizhen.clinical.urgency import Urgency
from huizhen.clinical.visits import Department, RequestKind
from huizhen.schema import Frozen


class Impression(Frozen):
    """A guess at what is wanted, of whom and how soon. It is never a fact."""

    medical: float
    """The chance that it is about health at all."""
    kind: RequestKind
    department: Department
    protocols: list[str]
    """The nearest first."""
    urgency: Urgency
    """Never an emergency: only the patient's own words or answer make one."""
    pressing: float
    """The chance that it needs care within a day."""
    danger: float
    """From 0 to 1: how much it is like the messages of those who were in an emergency."""
    unread: bool
    """The rules passed over a good part of the message's words."""
