"""Chooses the experts for a case, with no model call."""

from huizhen.clinic import Clinic
from huizhen.consultation.experts import Seat
from huizhen.intake.findings import Findings
from huizhen.intake.protocols import Protocol
from huizhen.panel.definitions import Mode
from huizhen.urgency import highest, rank


def choose_team(clinic: Clinic, modes: list[Mode], findings: Findings) -> list[Seat]:
    specialists = list(dict.fromkeys(p.specialist for p in leading_protocols(clinic, findings)))
    names = [name for mode in modes for name in [*mode.team, *specialists[: mode.specialists]]]
    experts = clinic.roster.experts
    return [
        Seat(id=name, name=experts[name].name, reads=experts[name].reads, after=after)
        for name, after in clinic.roster.in_order(list(dict.fromkeys(names))).items()
    ]


def leading_protocols(clinic: Clinic, findings: Findings) -> list[Protocol]:
    """The most urgent complaint first, and among equals the one that was told first."""

    def weight(protocol: Protocol) -> tuple[int, int]:
        levels = [rule.level for rule in protocol.urgency if rule.when.holds(findings)]
        told = min(map(findings.position, protocol.complaints), default=0)
        return -rank(highest(protocol.otherwise, *levels)), told

    return sorted(clinic.guidelines.select(findings).values(), key=weight)
