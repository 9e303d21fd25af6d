"""Turns an operator's request into a staff action, or says why it cannot be done."""

from huizhen.errors import InputError
from huizhen.operations.diagnosis import Diagnosis
from huizhen.operations.views import Panel
from huizhen.state.experts import Expert
from huizhen.state.inbox import Repair, StaffAction
from huizhen.turn.nodes.staff import may_retry


def plan(diagnosis: Diagnosis, repair: Repair, alias: str | None, by: str) -> StaffAction:
    panel, state = diagnosis.panel, diagnosis.standing.state
    experts, note = [], ""
    if repair == "retry":
        experts = _to_retry(diagnosis, alias)
    elif repair == "skip":
        expert = _to_skip(panel, alias)
        language = state.patient.language
        experts = [expert]
        note = panel.clinic.voice(language)("repair.skipped", name=expert.name[language])
    elif not state.started:
        raise InputError("there is nothing to cancel: no consultation is under way")
    elif state.concluded:
        raise InputError("there is nothing to cancel: the consultation has its report")
    return StaffAction(
        consultation=state.id,
        action=repair,
        by=by,
        at=diagnosis.scene.now,
        attempts={expert.id: expert.attempts for expert in experts},
        reason=note,
    )


def _to_retry(diagnosis: Diagnosis, alias: str | None) -> list[Expert]:
    """With none, the action still starts the session's workflow again."""
    state = diagnosis.standing.state
    if alias:
        if not may_retry(state, expert := _named(diagnosis.panel, alias)):
            raise InputError(f"{alias} is not at work, and has no fallback that can be redone now")
        return [expert]
    # After an outage, those at work go on by themselves, with the steps that they have made.
    scene = diagnosis.scene
    hung = diagnosis.stuck and scene.worker_up and scene.temporal_up and not diagnosis.failing
    experts = [
        expert
        for expert in state.experts
        if may_retry(state, expert)
        and (expert.status != "running" or hung or expert.launch in diagnosis.failing)
    ]
    if not experts and diagnosis.standing.work_since(scene.now) is None:
        raise InputError("there is nothing to retry: it is not stuck, and no expert can be redone")
    return experts


def _to_skip(panel: Panel, alias: str | None) -> Expert:
    expert = _named(panel, alias)
    if panel.guards(expert):
        raise InputError(f"{alias} is a safety expert, and is never skipped: retry it, or cancel")
    if not panel.views[expert.id].may_skip:
        raise InputError(f"{alias} is {expert.status}, so it holds nothing up")
    return expert


def _named(panel: Panel, alias: str | None) -> Expert:
    known = {view.id: name for name, view in panel.views.items()}
    if alias not in known:
        raise InputError(
            f"there is no expert {alias!r}: the panel is {', '.join(known) or 'empty'}"
        )
    return panel.state.expert(known[alias])
