"""What the patient can do next. Derived from the state, so an offer cannot outlive its reason."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from huizhen.state.consultation import Consultation
from huizhen.state.events import Choice, OptionsEvent, Phrase

Action = Literal[
    "consult", "handover", "mistake", "mode", "new", "person", "report", "restore", "retry"
]


class Offer(NamedTuple):
    action: Action
    target: str
    label: Phrase

    def id_in(self, state: Consultation) -> str:
        return ".".join(filter(None, [state.id, self.action, self.target]))


def offers(state: Consultation) -> list[Offer]:
    actions: list[Action] = []
    idle = not state.running and not state.awaits_answer
    if not state.started:
        if any(given.text and not given.on_topic for given in state.patient.inputs[-1:]):
            actions = ["consult"]
    elif state.triage.level == "emergency":
        report = state.report if state.concluded else None
        reported = report and report.urgency == "emergency" and report.status != "outdated"
        actions = ["handover", "mistake", "new"] if idle and not reported else ["mistake", "new"]
    elif idle:
        go_on: Action = "report" if state.lead.has_read and not state.experts else "retry"
        actions = ["new"] if state.concluded else [go_on, "new"]
    modes = state.control.unused_modes if actions == ["new"] else []
    if state.emergencies and "mistake" not in actions:
        actions.append("mistake")
    return [
        *(_other_people(state) if actions == ["new"] else ()),
        *(Offer("mode", mode, Phrase(key=f"mode.{mode}")) for mode in modes),
        *(Offer(action, "", Phrase(key=f"offer.{action}")) for action in actions),
        *(
            Offer("restore", old.id, Phrase(key="offer.restore", fields={"title": old.title}))
            for old in reversed(state.control.shelf)
        ),
    ]


def _other_people(state: Consultation) -> Iterator[Offer]:
    for relation, facts in state.patient.of_others.items():
        if signs := [f.label for f in facts if f.is_complaint and f.kind == "symptom"]:
            yield Offer("person", relation, Phrase(key="offer.person", fields={"signs": signs[0]}))


def options_event(state: Consultation) -> OptionsEvent:
    choices = [Choice(id=offer.id_in(state), label=offer.label) for offer in offers(state)]
    return OptionsEvent(options=choices)
