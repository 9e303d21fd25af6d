"""Checks herbs against each other and against the patient, and words what was found."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from huizhen.clinical.statements import Statement, ToolResult, Wording
from huizhen.clinical.urgency import Urgency
from huizhen.content.loader import Content
from huizhen.language import Language
from huizhen.medicines.formulary import load_formulary
from huizhen.medicines.history import MedicalHistory
from huizhen.tcm.herb_screening import Problem, screen_for
from huizhen.tcm.patient import HerbProfile, PatientDetails, profile_of
from huizhen.tcm.prescription import Ingredient, load_reader

CLEARED = "herbs/cleared"

Verdict = Literal["clear", "caution", "incomplete", "unsafe"]


class HerbCheck(ToolResult):
    """The result of a check of herbs that the patient takes or asks about."""

    problems: tuple[Problem, ...]
    unchecked: tuple[str, ...]
    checked: tuple[str, ...]
    """The names, as given, of the herbs that were recognised."""
    verdict: Verdict

    def describe(self, language: Language, content: Content) -> list[Statement]:
        wording = Wording(language, content)
        statements = [
            _finding(problem.text[language], problem.rule, _level(problem))
            for problem in self.problems
        ]
        without_doses = load_reader(content).without_doses
        if self.unchecked:
            names = wording.listing([without_doses(name) for name in self.unchecked])
            statements.append(wording.say("herbs.unchecked", names=names))
        if levels := {statement.level for statement in statements} - {None}:
            line = "herbs.ask_today" if "urgent" in levels else "herbs.ask"
            allergic = any(problem.kind == "allergy" for problem in self.problems)
            statements.append(
                _finding(wording.text("herbs.ask_allergy" if allergic else line), "advice")
            )
        if self.verdict == "clear":
            herbs = wording.listing([without_doses(name) for name in self.checked])
            statements.append(_finding(wording.text("herbs.clear", herbs=herbs), "clear"))
        return statements or [wording.say("herbs.none")]


class ProposalCheck(ToolResult):
    """The result of a check of foods and formulas that Huizhen would suggest."""

    problems: tuple[Problem, ...]
    unchecked: tuple[str, ...]
    cleared: tuple[str, ...]

    def describe(self, language: Language, content: Content) -> list[Statement]:
        """Each `quote` is what code needs: the kind of a problem, or the name that is cleared."""
        wording = Wording(language, content)
        said = [(one.text[language], f"herbs/{one.rule}", str(one.kind)) for one in self.problems]
        if self.unchecked:
            text = wording.text("herbs.unchecked", names=wording.listing(list(self.unchecked)))
            said.append((text, "herbs/unchecked", "unchecked"))
        said += [(wording.text("herbs.cleared", name=n), CLEARED, n) for n in self.cleared]
        return [Statement(text=t, source=source, kind="tool", quote=q) for t, source, q in said]


def check(
    history: MedicalHistory,
    told: PatientDetails,
    herbs: Sequence[str] = (),
    formula: str = "",
    proposed: Sequence[str] = (),
) -> HerbCheck | ProposalCheck:
    """Judges the herbs and the formula. Given any that are `proposed`, it judges only those."""
    content, reader = history.content, load_reader(history.content)
    read = [*(one for name in herbs for one in reader.item(name)), *reader.read(formula)]
    ingredients, among_them = _medicines_apart(content, read)
    profile = profile_of(history, replace(told, medicines=[*told.medicines, *among_them]))
    taken = _herbs_taken(content, profile, beside=ingredients)
    if proposed:
        return _check_proposal(content, profile, proposed, [*ingredients, *taken])
    profile.unknown_medicines = [
        name for name in profile.unknown_medicines if not all(one.herb for one in reader.item(name))
    ]
    found = screen_for(content, profile, [*ingredients, *taken], suggested=False)
    checked = tuple(dict.fromkeys(given for given, herb in ingredients if herb))
    verdict: Verdict = "caution" if found.problems else "clear"
    if any(problem.severity == "major" for problem in found.problems):
        verdict = "unsafe"
    elif found.unchecked or not checked:
        verdict = "incomplete"
    return HerbCheck(
        problems=tuple(found.problems),
        unchecked=tuple(found.unchecked),
        checked=checked,
        verdict=verdict,
    )


def _medicines_apart(
    content: Content, read: list[Ingredient]
) -> tuple[list[Ingredient], list[str]]:
    """A medicine that is written among the herbs is checked against them."""
    named_in = load_formulary(content).named_in
    medicines = [named.words for given, herb in read if not herb for named in named_in(given)]
    return [one for one in read if one.herb or one.given not in medicines], medicines


def _herbs_taken(
    content: Content, profile: HerbProfile, beside: list[Ingredient]
) -> list[Ingredient]:
    """A herb among the patient's medicines may clash with the others, as any herb may."""
    names = [*(named.words for named in profile.medicines), *profile.unknown_medicines]
    listed = {herb.name for _, herb in beside if herb}
    items = (load_reader(content).item(name) for name in names)
    return [
        one
        for item in items
        if any(herb and herb.name not in listed for _, herb in item)
        for one in item
    ]


def _check_proposal(
    content: Content, profile: HerbProfile, proposed: Sequence[str], beside: list[Ingredient]
) -> ProposalCheck:
    ingredients = [one for name in proposed for one in load_reader(content).item(name)]
    found = screen_for(content, profile, [*ingredients, *beside], suggested=True)
    return ProposalCheck(
        problems=tuple(one for one in found.problems if not set(one.herbs).isdisjoint(proposed)),
        unchecked=tuple(name for name in found.unchecked if name in proposed),
        cleared=tuple(name for name in proposed if name not in found.rejected),
    )


def _finding(text: str, rule: str, level: Urgency | None = None) -> Statement:
    return Statement(
        text=text[:1].upper() + text[1:], source=f"herbs/{rule}", kind="tool", level=level
    )


def _level(problem: Problem) -> Urgency | None:
    if problem.severity == "minor":
        return None
    return "urgent" if problem.quick else "routine"
