"""Rates a case and chooses its experts, with no model call."""

from huizhen.checks.allergies import is_tolerated
from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.protocols import Protocol
from huizhen.clinical.urgency import Urgency, rank
from huizhen.intake.questions import shared_question
from huizhen.language import Language
from huizhen.roster import Mode
from huizhen.state.consultation import Consultation
from huizhen.state.experts import Complexity, Seat
from huizhen.state.requests import Ask

MOST_CONDITIONS_COUNTED = 3
PROTOCOLS_QUOTED = 3
MOST_CALLED = 3
TCM = "tcm"
"""The mode of the Chinese medicine team, by whose name the lead calls it."""


def rate_complexity(
    clinic: Clinic, state: Consultation, findings: Findings, level: Urgency | None
) -> Complexity:
    rules = clinic.roster.team_rules
    present = [fact for fact in findings.facts if fact.status == "present"]
    conditions = {fact.concept for fact in present if fact.kind == "condition"}
    # A cold touches three specialties, and is still a cold.
    further = len(_specialists(clinic, findings)[1:]) if level != "self_care" else 0
    points = (
        sum(sign.points for sign in rules.signs if sign.when.holds(findings))
        + rules.urgent * (rank(level) >= rank("urgent"))
        + rules.record * bool(state.patient.files)
        + rules.medicines * any(fact.kind in ("medicine", "allergy") for fact in present)
        + rules.each_condition * min(len(conditions), MOST_CONDITIONS_COUNTED)
        + rules.each_further_specialty * further
    )
    reached = {
        size.from_points: name for name, size in rules.sizes.items() if size.from_points <= points
    }
    return reached[max(reached)]


def choose_team(
    clinic: Clinic,
    state: Consultation,
    modes: list[Mode],
    findings: Findings,
    complexity: Complexity,
    level: Urgency | None,
) -> list[Seat]:
    waits: dict[str, list[str]] = {}
    for mode in modes:
        team = mode.team or _fitting(
            clinic, state, findings, complexity, rank(level) >= rank("urgent")
        )
        for name in team:
            waits[name] = [*waits.get(name, []), *clinic.roster.waits(name, team)]
    language, called = state.patient.language, state.lead.experts
    seats = []
    for name, after in waits.items():
        # On a panel that the lead has chosen, the pharmacist checks what is known.
        may_ask = name != clinic.roster.team_rules.reviewer or not called
        asks = open_needs(clinic, name, findings, language) if after and may_ask else []
        seats.append(clinic.roster.seat(name, after).changed(asks=asks, may_ask=may_ask))
    return seats


def open_needs(clinic: Clinic, expert: str, findings: Findings, language: Language) -> list[Ask]:
    questions = {n: clinic.guidelines.questions[n] for n in clinic.roster.experts[expert].needs}
    on_record = {
        fact.kind for fact in findings.facts if fact.source and fact.source.kind == "record"
    }
    return [
        shared_question(clinic, slot, language)
        for slot, question in questions.items()
        if question.is_open(findings)
        if not (question.fills == "takes_medicines" and "medicine" in on_record)
    ]


def first_expert(clinic: Clinic, findings: Findings) -> str:
    """The one that the complaints call for, before any cause is known."""
    return next(iter(_called_for(clinic, findings)), clinic.roster.team_rules.generalist)


def leading_protocols(clinic: Clinic, findings: Findings) -> list[Protocol]:
    """The most urgent complaint first, and among equals the one that was told first."""

    def weight(protocol: Protocol) -> tuple[int, int]:
        told = min(map(findings.position, protocol.complaints), default=0)
        return -rank(protocol.level(findings)), told

    return sorted(clinic.guidelines.select(findings).values(), key=weight)


def standard_care(clinic: Clinic, findings: Findings, language: Language) -> list[str]:
    protocols = leading_protocols(clinic, findings)[:PROTOCOLS_QUOTED]
    tips = (tip for one in protocols for tip in one.self_care if tip.suits(findings))
    return [tip[language] for tip in tips if is_tolerated(clinic.content, findings, tip)]


def _fitting(
    clinic: Clinic, state: Consultation, findings: Findings, complexity: Complexity, urgent: bool
) -> list[str]:
    """Whoever is seated stays, so that a new fact wastes no finished work."""
    rules, experts = clinic.roster.team_rules, clinic.roster.experts
    fixed = {name for mode in clinic.roster.modes.values() for name in mode.team}
    colleagues = {name for e in state.experts for name in e.waits_for if name not in e.after}
    seated = [e.id for e in state.experts if e.id in experts and e.id not in fixed | colleagues]
    called = [n for n in state.lead.experts if n in experts and experts[n].kind != "support"]
    wanted = called[:MOST_CALLED] or _by_rules(clinic, findings, urgent)
    wanted += [] if seated or called else [rules.generalist]
    reviewed = complexity != "simple" or rules.reviewer in state.lead.experts
    if called:  # the lead's conclusion has checks of its own
        kinds = {fact.kind for fact in findings.facts if fact.status == "present"}
        reviewed = "medicine" in kinds or rules.reviewer in state.lead.experts
    reviewer = [rules.reviewer] * reviewed
    room = max(
        rules.sizes[complexity].seats - len(reviewer), len({*seated, *called[:MOST_CALLED]}), 1
    )
    return [*list(dict.fromkeys([*seated, *wanted]))[:room], *reviewer]


def _by_rules(clinic: Clinic, findings: Findings, urgent: bool) -> list[str]:
    experts = clinic.roster.experts
    joining = [name for name, e in experts.items() if e.joins_if and e.joins_if.holds(findings)]
    # Talk of habits can wait while someone is ill enough to be seen today.
    joining = [name for name in joining if not (experts[name].may_skip and urgent)]
    joining.sort(key=lambda name: experts[name].may_skip)
    return [first_expert(clinic, findings), *_called_for(clinic, findings), *joining]


def _called_for(clinic: Clinic, findings: Findings) -> list[str]:
    experts = clinic.roster.experts.items()
    leaders = [name for name, e in experts if e.leads_if and e.leads_if.holds(findings)]
    return [*leaders, *_specialists(clinic, findings)]


def _specialists(clinic: Clinic, findings: Findings) -> list[str]:
    names = dict.fromkeys(protocol.specialist for protocol in leading_protocols(clinic, findings))
    return [name for name in names if name != clinic.roster.team_rules.reviewer]
