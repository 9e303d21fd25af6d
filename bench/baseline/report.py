"""Puts the report together in code, so that the model writes nothing twice."""

from collections import defaultdict

from bench.baseline.replies import Chapter, Conclusion, View
from bench.baseline.state import Report, State
from huizhen.clinic import Clinic
from huizhen.clinical.urgency import highest
from huizhen.intake.triage import emergency_numbers
from huizhen.panel.causes import possibility
from huizhen.panel.evidence import restate
from huizhen.wording import Voice


def assemble(clinic: Clinic, state: State, conclusion: Conclusion | None) -> Report:
    say = clinic.voice(state.language)
    results = [] if state.mode == "tcm" else [r for w in state.work.values() for r in w.results]
    found = [result for result in results if result.source and result.kind != "passage"]
    views = [w.opinion for w in state.work.values() if isinstance(w.opinion, View)]
    conclusion = conclusion or Conclusion(
        urgency=highest("routine", *(result.level for result in found)),
        summary=say.sentences(view.assessment.text for view in views if view.assessment),
    )
    call = say("report.call", numbers=emergency_numbers(clinic, say))
    known = [fact for fact in state.facts if fact.concept in clinic.vocabulary.concepts]
    sections = {
        "now": [say(f"action.{conclusion.urgency}"), *conclusion.reasons, conclusion.department],
        "causes": _causes(say, views, conclusion.causes),
        **_opinions(clinic, state, say),
        "results": [result.text for result in found],
        "self_care": [*(one.text for view in views for one in view.advice), *conclusion.self_care],
        "watch": [*conclusion.watch, call],
        "told": [claim.text for claim in restate(clinic, known, say)],
        "unchecked": [result.text for result in results if not result.source],
    }
    likely = say("report.likely", causes=say.listing(conclusion.causes))
    return Report(
        urgency=conclusion.urgency,
        summary=conclusion.summary or (likely if conclusion.causes else sections["now"][0]),
        sections={name: list(dict.fromkeys(filter(None, ls))) for name, ls in sections.items()},
    )


def _causes(say: Voice, views: list[View], kept: list[str]) -> list[str]:
    ranked = sorted((pair for view in views for pair in enumerate(view.causes)), key=lambda p: p[0])
    causes = {cause.name: cause for _, cause in reversed(ranked)}
    return [
        say.sentences(
            [
                say("cause.name", name=name),
                cause.about,
                possibility(say, name, cause.pro, cause.con, []).text,
            ]
        )
        for name in kept
        if (cause := causes.get(name))
    ]


def _opinions(clinic: Clinic, state: State, say: Voice) -> dict[str, list[str]]:
    sections = defaultdict(list)
    for name, work in state.work.items():
        opinion, definition = work.opinion, clinic.roster.experts[name]
        if isinstance(opinion, Chapter):
            sections[name] += opinion.lines
            continue
        assessment = opinion.assessment.text if opinion.assessment else ""
        words = say.sentences([assessment, *opinion.points])
        if definition.kind == "support":
            sections[definition.section].append(words)
        elif words:
            signed = say("report.pair", name=definition.name[say.language], text=words)
            sections["experts"].append(signed)
    return sections
