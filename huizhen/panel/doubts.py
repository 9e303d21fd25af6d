"""Puts a tool's doubts to the patient, and calls the tool again with the answers."""

from collections.abc import Mapping

from huizhen.panel.work import Move, Work
from huizhen.state.experts import Step, ToolRequest
from huizhen.state.requests import UNSURE, Ask, Option
from huizhen.wording import Voice

MOST_DOUBTS = 8
"""For one expert. A calculator may lack many inputs."""


def settle_doubts(work: Work) -> Move | None:
    steps = {step.question.slot: step for step in work.assignment.steps if step.question}
    for call in work.assignment.calls:
        for doubt in call.doubts:
            slot = f"doubt:{call.tool}:{doubt.key}"
            if slot in steps and doubt.key not in call.answers:
                answers = {**call.answers, doubt.key: _answer(steps[slot])}
                again = ToolRequest(tool=call.tool, arguments=call.arguments, answers=answers)
                return Move(tools=[again])
            if slot not in steps and work.case.may_ask and len(steps) < MOST_DOUBTS:
                question = free_question(work.say, slot, doubt.text, doubt.choices)
                return Move(step=Step(question=question))
    return None


def free_question(say: Voice, slot: str, text: str, choices: Mapping[str, str]) -> Ask:
    """One that fills no concept, so that any words answer it."""
    labels = {**choices, UNSURE: say("option.unsure")}
    options = [Option(key=key, label=label) for key, label in labels.items()]
    return Ask(slot=slot, kind="words", text=text, options=options)


def _answer(step: Step) -> str:
    return step.choice or step.answer or UNSURE
