"""When time alone should wake a consultation. Derived from the state, so no timer is ever stale."""

from datetime import datetime, timedelta

from huizhen.clinical.urgency import rank
from huizhen.state.consultation import Consultation


def check_in_due(state: Consultation) -> datetime | None:
    return state.control.check_in_at if state.concluded else None


def silence_due(state: Consultation) -> datetime | None:
    """An urgent patient is expected to reply, except between a report and its check-in."""
    control = state.control
    if (
        rank(state.triage.level) < rank("urgent")
        or control.flagged_at
        or control.quiet_since is None
    ):
        return None
    if state.concluded and state.open_request is None:
        return None
    return control.quiet_since + control.silence_allowed


def review_due(state: Consultation) -> datetime | None:
    review = state.review
    waiting = review and review.status == "waiting" and not review.escalated_at
    return review.due_at if review and waiting else None


def next_due(state: Consultation) -> datetime | None:
    shelved = (old.remind_at for old in state.control.shelf)
    own = [check_in_due(state), silence_due(state), review_due(state)]
    return min(filter(None, [*own, *shelved]), default=None)


TIMER_SLACK = timedelta(seconds=5)
