"""How complete the information is, and so how deep the analysis may go."""

from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.roster import Mode
from huizhen.state.consultation import Consultation, Triage
from huizhen.state.experts import Complexity, Depth, Scope

WEIGHTS = {"symptoms": 0.4, "age": 0.1, "sex": 0.1, "mode": 0.2, "history": 0.1, "allergies": 0.1}
FULL_FROM, FOCUSED_FROM = 0.7, 0.4
SYMPTOM_FACTS_FOR_FULL_MARKS = 4
MOST_CAUSES: dict[Depth, int] = {"full": 5, "focused": 3, "preliminary": 2}


def measure(
    clinic: Clinic, state: Consultation, findings: Findings, triage: Triage, complexity: Complexity
) -> Scope:
    mode = clinic.roster.modes.get(state.control.mode or "", Mode())
    kinds = {fact.kind for fact in findings.facts if fact.status != "unknown"}
    shares = {
        # With no interview there is no complaint to describe.
        "symptoms": _symptoms(findings) if mode.interview else 1,
        "age": findings.age is not None,
        "sex": findings.sex is not None,
        "mode": _modes_own(clinic, state, mode, findings, triage),
        "history": bool(kinds & {"condition", "medicine"}),
        "allergies": "allergy" in kinds,
    }
    completeness = round(sum(WEIGHTS[part] * share for part, share in shares.items()), 2)
    return Scope(
        complexity=complexity,
        completeness=completeness,
        depth=depth_at(completeness),
        lacking=[part for part, share in shares.items() if share < 1],
    )


def depth_at(completeness: float) -> Depth:
    if completeness >= FULL_FROM:
        return "full"
    return "focused" if completeness >= FOCUSED_FROM else "preliminary"


def _symptoms(findings: Findings) -> float:
    """Each sign or detail counts, and all the denials together count as one."""
    facts = [
        f for f in findings.facts if f.kind in ("symptom", "event", "measure", "detail", "tcm")
    ]
    told = len({fact.concept for fact in facts if fact.status == "present"})
    denied = any(fact.status == "absent" for fact in facts)
    return min(1, (told + denied) / SYMPTOM_FACTS_FOR_FULL_MARKS)


def _modes_own(
    clinic: Clinic, state: Consultation, mode: Mode, findings: Findings, triage: Triage
) -> float:
    """The constitution in `tcm`, the file where one is needed, or else the danger signs."""
    if mode.background:
        asked = [clinic.guidelines.questions[slot].concepts for slot in mode.background]
        return sum(any(findings.holds(c) is not None for c in cs) for cs in asked) / len(asked)
    if mode.needs:
        return state.patient.has(mode.needs)
    return not triage.not_ruled_out
