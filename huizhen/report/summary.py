"""The one model call that puts several opinions into a sentence or two."""

from typing import Annotated

from huizhen.clinic import Clinic
from huizhen.model.prompt import LANGUAGE_NAMES, Prompt, characters
from huizhen.panel.grounding import FactChecker
from huizhen.panel.guards import ReplyTexts, failures, guard_words
from huizhen.report.method import method
from huizhen.schema import Frozen
from huizhen.state.consultation import Consultation
from huizhen.state.opinions import Claim
from huizhen.state.reports import Report


class Summary(Frozen):
    text: Annotated[str, characters(240)]


def is_wanted(clinic: Clinic, state: Consultation) -> bool:
    """Not after the pharmacist's explanation: the summary by code then names the finding."""
    speakers = [e.id for e in state.experts if e.opinion and e.opinion.assessment]
    ordinary = state.control.mode == "symptoms" and not state.triage.warning
    return ordinary and len(speakers) > 1 and clinic.roster.team_rules.reviewer not in speakers


def prompt_for(clinic: Clinic, state: Consultation, report: Report) -> Prompt:
    return Prompt(
        instructions=clinic.prompts.summary,
        reply_tokens=160,
        parts={
            "write_in": [LANGUAGE_NAMES[report.language]],
            "opinions": [claim.text for claim in _views(state)],
            "possible_causes": [cause.name for cause in report.causes],
        },
    )


def with_summary(clinic: Clinic, state: Consultation, report: Report, reply: Summary) -> Report:
    """What to do comes first, and from code. A summary that fails a check is left out."""
    said, names = [c.text for c in _views(state)], [cause.name for cause in report.causes]
    checker = FactChecker(clinic, clinic.findings(state.patient), said, report.urgency)
    text = checker.without_asides(reply.text)
    writing = ReplyTexts(statements=[text], names=names)
    if failures(guard_words(clinic, checker, writing, report.language, report.urgency, said)):
        return report
    say = clinic.voice(report.language)
    lines = [report.sections[0].claims[0].text, text, *method(state, say, only_limits=True)]
    return report.changed(summary=say.sentences(lines))


def _views(state: Consultation) -> list[Claim]:
    opinions = (expert.opinion for expert in state.experts if expert.opinion)
    return [opinion.assessment for opinion in opinions if opinion.assessment]
