"""The kinds of consultation that a message and its files call for."""

from huizhen.clinical.facts import Fact
from huizhen.clinical.urgency import rank
from huizhen.intake.hearing import Hearing


def modes_for(heard: Hearing, facts: list[Fact]) -> list[str]:
    beginning = heard.whom.fresh or not heard.state.started
    kinds = {file.kind for file in heard.attachments if file.usable}
    asked = list(heard.errands.modes)
    told = [fact for fact in facts if fact.is_complaint and fact.about is None]
    for_an_expert = heard.reply.answers and heard.request and heard.request.source == "panel"
    if asked or "report" in kinds or (for_an_expert and not _worrying(heard)):
        # Its values are then what it asks about or was asked for, and no complaint of their own.
        told = [
            f
            for f in told
            if f.kind != "measure" and f.concept not in heard.clinic.roster.checks.grades
        ]
    tcm = "tcm" in asked or (heard.state.control.mode == "tcm" and not beginning)
    if (told and not tcm) or "image" in kinds:
        return ["symptoms", *asked]
    if "report" in kinds and (beginning or not heard.reply.answers):
        asked = [*(mode for mode in asked if mode != "labs"), "labs"]
    brought = "record" in kinds or heard.files.candidates or heard.whom.chosen_anew
    if brought and (beginning or "labs" in heard.state.control.modes) and "record" not in asked:
        asked.insert(0, "record")
    return asked or ["symptoms"] * beginning


def _worrying(heard: Hearing) -> bool:
    return rank(heard.whom.screening.triage.level) >= rank("urgent")
