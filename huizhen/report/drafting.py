"""A report as first written, and whether it must wait for a clinician."""

from datetime import datetime, timedelta

from huizhen.clinic import Clinic
from huizhen.clinical.urgency import rank
from huizhen.report.assembly import write_report
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.reports import Report, Usage


class Draft(Frozen):
    report: Report
    reasons_to_hold: list[str] = []
    """Why a clinician must see it first."""
    due_at: datetime


def draft_report(clinic: Clinic, state: Consultation, now: datetime, usage: Usage) -> Draft:
    report, policy = write_report(clinic, state, now, usage), clinic.policy
    urgent = rank(report.urgency) >= rank("urgent")
    seconds = (
        min(policy.review_within, policy.urgent_review_within) if urgent else policy.review_within
    )
    return Draft(
        report=report,
        reasons_to_hold=_reasons_to_hold(clinic, state, report),
        due_at=now + timedelta(seconds=seconds),
    )


def _reasons_to_hold(clinic: Clinic, state: Consultation, report: Report) -> list[str]:
    """Empty if it goes straight to the patient."""
    if clinic.policy.review == "off" or state.control.by_clinician:
        return []
    opinions = [expert.opinion for expert in state.experts if expert.opinion]
    findings = clinic.findings(state.patient)
    statistics = report.statistics
    flags = {
        "urgent": rank(report.urgency) >= rank("urgent"),
        "finding": any(opinion.concerns or opinion.withheld for opinion in opinions),
        "disagreement": any(section.id == "disagreement" for section in report.sections),
        "fallback": statistics and (statistics.fallbacks or statistics.failed),
        "preliminary": report.scope.depth == "preliminary",
        "vulnerable": clinic.roster.team_rules.vulnerable.holds(findings),
    }
    raised = [name for name, flagged in flags.items() if flagged]
    return raised or (["all"] if clinic.policy.review == "all" else [])
