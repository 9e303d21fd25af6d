"""When to be seen by and when Huizhen checks in, in the patient's time zone and as a calendar."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from huizhen.clinic import Clinic
from huizhen.clinical.urgency import Urgency
from huizhen.state.consultation import Consultation
from huizhen.state.reports import Report
from huizhen.wording import Voice


class Deadlines(NamedTuple):
    """The times by which to see a clinician, and at which to check in."""

    see_by: datetime | None = None
    check_in_at: datetime | None = None


def local(clinic: Clinic, state: Consultation, moment: datetime) -> datetime:
    """In the patient's zone, or else the site's, or else this machine's."""
    name = state.patient.timezone
    return moment.astimezone(ZoneInfo(name) if name else clinic.policy.timezone)


def deadlines(clinic: Clinic, state: Consultation, level: Urgency, now: datetime) -> Deadlines:
    plan = clinic.follow_up.after.get(level)
    if plan is None:
        return Deadlines()
    see_by, earlier = now + plan.see_within, state.report
    if earlier and earlier.urgency == level and earlier.see_by:
        # Revising a report buys no time.
        see_by = max(now, min(see_by, earlier.see_by))
    seconds = clinic.policy.check_in_after
    check_in_at = now + (timedelta(seconds=seconds) if seconds else plan.check_in_after)
    return Deadlines(local(clinic, state, see_by), local(clinic, state, check_in_at))


def written(moment: datetime, say: Voice, *, with_time: bool) -> str:
    weekday = say("weekdays").split()[moment.weekday()]
    day = say("date", weekday=weekday, year=moment.year, month=moment.month, day=moment.day)
    return f"{day} {moment:%H:%M} {zone_of(moment)}" if with_time else day


def zone_of(moment: datetime) -> str:
    """As an offset, since an abbreviation such as CST names several zones."""
    offset = f"{moment:%z}"
    return "UTC" if offset == "+0000" else f"UTC{offset[:3]}:{offset[3:5]}"


def to_calendar(report: Report, consultation_id: str, say: Voice) -> str:
    from icalendar import Calendar, Event

    moments = {f"see_by.{report.urgency}": report.see_by, "check_in": report.check_in_at}
    calendar = Calendar(version="2.0", prodid="-//Huizhen//Consultation//EN")
    for key, moment in moments.items():
        if moment:
            # The same id after a revision, so that importing again moves the entry.
            uid = f"{consultation_id}-{key.partition('.')[0]}@huizhen"
            start, summary = moment.astimezone(UTC), say(f"calendar.{key}")
            calendar.add_component(
                Event.new(uid=uid, stamp=report.at, start=start, summary=summary)
            )
    return str(calendar.to_ical(), "utf-8")
