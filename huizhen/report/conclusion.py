"""What a report takes from the lead's conclusion, and the one line that code puts above it."""

from datetime import datetime, timedelta

from huizhen.clinic import Clinic
from huizhen.clinical.facts import TEST_RESULT
from huizhen.clinical.urgency import rank
from huizhen.report.deadlines import Deadlines, deadlines, local
from huizhen.state.consultation import Consultation, Triage
from huizhen.state.lead import Conclusion
from huizhen.state.opinions import Claim
from huizhen.state.reports import Report
from huizhen.wording import Voice

RESULTS = (TEST_RESULT, "abnormal_result")
LONGEST_WAIT_DAYS = 3 * 366
DAYS_WITHOUT_A_YEAR = 120
DAYS_TO_RECOVER = 92
"""A later date is for a recheck, and not for getting better."""


def standing_conclusion(state: Consultation) -> Conclusion | None:
    """None once the case has become more urgent than the lead knew."""
    conclusion = state.lead.conclusion
    return (
        conclusion if conclusion and rank(conclusion.urgency) >= rank(state.triage.level) else None
    )


def dates(clinic: Clinic, state: Consultation, conclusion: Conclusion, now: datetime) -> Deadlines:
    """The lead may ask for sooner than the level's usual time, and for later if no rule objects."""
    usual, days = deadlines(clinic, state, conclusion.urgency, now), conclusion.within_days
    if usual.see_by is None or days is None or (days <= 0 and conclusion.urgency == "self_care"):
        return usual if _has_complaint(state) or conclusion.urgency != "self_care" else Deadlines()
    days = min(days, LONGEST_WAIT_DAYS) if days > 0 else 0
    wanted = local(clinic, state, conclusion.at + timedelta(days=days))
    if not days:
        wanted = wanted.replace(hour=23, minute=59)
    if is_dated_by_rules(state, state.triage) or conclusion.urgency == "urgent":
        wanted = min(wanted, usual.see_by)
    return usual._replace(see_by=wanted)


def is_dated_by_rules(state: Consultation, triage: Triage) -> bool:
    """A result that is a little out needs a doctor, but often only when it is due for a recheck."""
    results = {
        fact.id for fact in state.patient.known if fact.concept in RESULTS or fact.kind == "measure"
    }
    ruled = (one for one in triage.concerns if one.level != "self_care" and not one.by_model)
    return any(
        one.level != "routine" or not (one.from_tool or (one.facts and results >= {*one.facts}))
        for one in ruled
    )


def heading(clinic: Clinic, state: Consultation, conclusion: Conclusion, now: datetime) -> str:
    say, level = clinic.voice(state.patient.language), conclusion.urgency
    see_by = dates(clinic, state, conclusion, now).see_by
    if see_by is None:
        return say("heading.emergency" if level == "emergency" else "heading.no_visit")
    if level == "self_care" and (
        (see_by - now).days > DAYS_TO_RECOVER or not _has_complaint(state)
    ):
        return say("heading.recheck", when=_day(see_by, now, say))
    today = level == "urgent" and see_by.date() == local(clinic, state, now).date()
    return say("heading.today" if today else f"heading.{level}", when=_day(see_by, now, say))


def paragraphs(conclusion: Conclusion) -> list[Claim]:
    return [
        Claim(text=p.strip(), by_model=True) for p in conclusion.text.split("\n\n") if p.strip()
    ]


def under(line: str, words: str) -> str:
    return f"**{line}**\n\n{words}"


def spoken(report: Report) -> str:
    """The conclusion as the patient is told it, with any edits of a clinician's."""
    said = [
        c.text for section in report.sections if section.id == "conclusion" for c in section.claims
    ]
    return under(report.sections[0].claims[0].text, "\n\n".join(said)).strip()


def _day(moment: datetime, now: datetime, say: Voice) -> str:
    far = (moment - now).days > DAYS_WITHOUT_A_YEAR
    return say(
        "day.with_year" if far else "day",
        weekday=say("weekdays").split()[moment.weekday()],
        month_name=say("months").split()[moment.month - 1],
        year=moment.year,
        month=moment.month,
        day=moment.day,
    )


def _has_complaint(state: Consultation) -> bool:
    return any(fact.is_complaint and fact.kind != "measure" for fact in state.patient.known)
