"""Experts and modes, as content defines them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import get_args

from huizhen.content.loader import Content, ExpertId, QuestionId, ToolId
from huizhen.facts import FactKind
from huizhen.intake.protocols import Guidelines
from huizhen.language import Localized
from huizhen.schema import Strict
from huizhen.tools.registry import TOOLS


class UpfrontCall(Strict):
    tool: ToolId
    arguments: dict[str, str] = {}


class Definition(Strict):
    name: Localized
    prompt: str
    tools: list[ToolId] = []
    upfront: list[UpfrontCall] = []
    """Run before the first step when a record is attached, so one model call is usually enough."""
    needs: list[QuestionId] = []
    """Asked of the patient when not yet known."""
    reads: list[FactKind] = [kind for kind in get_args(FactKind) if kind != "allergy"]
    """A new fact of one of these kinds runs the expert again."""
    after: list[ExpertId] = []
    after_all: bool = False
    weighs_causes: bool = True
    limits: Localized | None = None
    """What it does not check, as the report says it."""


class Mode(Strict):
    team: list[ExpertId]
    specialists: int = 0
    """How many of the protocols' specialists join the team."""
    intake_rounds: int = 0
    needs_record: bool = False


class Checks(Strict):
    prescribing: list[re.Pattern[str]]
    dismissing: list[re.Pattern[str]]


@dataclass(frozen=True)
class Roster:
    experts: Mapping[str, Definition]
    modes: Mapping[str, Mode]
    checks: Checks

    @classmethod
    def load(cls, content: Content, guidelines: Guidelines) -> "Roster":
        files = content.files("experts")
        known = {"expert": files, "tool": TOOLS, "question": guidelines.questions}
        roster = cls(
            content.read_folder("experts", Definition, known),
            content.read("modes", dict[str, Mode], known),
            content.read("checks", Checks),
        )
        try:
            roster.in_order(list(files))
        except CycleError as error:
            circle = error.args[1]
            problem = f"these experts wait for one another: {', '.join(circle)}"
            raise content.mistake(f"experts/{circle[0]}", "after", problem) from error
        return roster

    def in_order(self, team: list[str]) -> dict[str, list[str]]:
        """Each member with the members it waits for, and after them."""
        waits = {
            name: [
                other
                for other in team
                if other in self.experts[name].after
                or (self.experts[name].after_all and not self.experts[other].after_all)
            ]
            for name in team
        }
        return {name: waits[name] for name in TopologicalSorter(waits).static_order()}
