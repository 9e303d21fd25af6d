"""Writes a report's deadlines as an iCalendar file. It names no complaint: calendars sync."""

from datetime import UTC

from huizhen.state.reports import Report
from huizhen.wording import Voice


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
