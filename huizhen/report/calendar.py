"""A report's deadlines as an iCalendar file (RFC 5545). It names no complaint: calendars sync."""

from datetime import UTC, datetime

from huizhen.state.reports import Report
from huizhen.wording import Voice

LINE_OCTETS = 75
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


def to_calendar(report: Report, consultation_id: str, say: Voice) -> str:
    moments = {f"see_by.{report.urgency}": report.see_by, "check_in": report.check_in_at}
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Huizhen//Consultation//EN"]
    for key, moment in moments.items():
        if moment:
            lines += [
                "BEGIN:VEVENT",
                # The same id after a revision, so that importing again moves the entry.
                f"UID:{consultation_id}-{key.partition('.')[0]}@huizhen",
                f"DTSTAMP:{_stamp(report.at)}",
                f"DTSTART:{_stamp(moment)}",
                f"SUMMARY:{say(f'calendar.{key}').translate(_ESCAPES)}",
                "END:VEVENT",
            ]
    return "".join(_folded(line) + "\r\n" for line in [*lines, "END:VCALENDAR"])


def _stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _folded(line: str) -> str:
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > LINE_OCTETS:
            parts.append(" ")
        parts[-1] += character
    return "\r\n".join(parts)
