"""Assembles the report, in code, from the triage, the protocols and the opinions."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from huizhen.clinic import Clinic
from huizhen.consultation.experts import Claim, Opinion, Possibility
from huizhen.consultation.state import Consultation, Report, Section
from huizhen.intake.attachments import disagree
from huizhen.intake.status import title
from huizhen.intake.triage import emergency_numbers
from huizhen.panel.deadlines import Deadlines, deadlines, local, written
from huizhen.panel.restatement import restate
from huizhen.panel.team import leading_protocols
from huizhen.urgency import Urgency
from huizhen.wording import Voice

MOST_CAUSES = 5
MOST_REASONS = 3
PROTOCOLS_QUOTED = 3


def write_report(clinic: Clinic, state: Consultation, now: datetime) -> Report:
    patient, triage = state.patient, state.triage
    say, level = clinic.voice(patient.language), triage.level or "routine"
    opinions = [expert.opinion for expert in state.experts if expert.opinion]
    modes = {state.control.mode, *state.control.completed_modes}
    interviewed = any(m.intake_rounds for name, m in clinic.roster.modes.items() if name in modes)
    protocols = leading_protocols(clinic, clinic.findings(patient)) if interviewed else []
    protocols = protocols[:PROTOCOLS_QUOTED]

    action = say(f"action.{level}" if interviewed or level != "routine" else "action.record")
    reasons = _distinct(c for c in triage.concerns if c.level == level)[:MOST_REASONS]
    due = deadlines(clinic, state, level, now) if interviewed else Deadlines()
    now_claims = [Claim(text=action), *reasons]
    if triage.warning:
        now_claims = [Claim(text=line) for line in triage.warning.splitlines()]
    elif protocols and level != "self_care":
        department = clinic.roster.experts[protocols[0].specialist].name[say.language]
        now_claims.append(Claim(text=say("report.department", department=department)))
    now_claims += _plain(_dates(due, level, say))

    causes = _causes(opinions)
    at_home = [advice for opinion in opinions for advice in opinion.advice]
    at_home += [tip[say.language] for protocol in protocols for tip in protocol.self_care]
    watch = [sign[say.language] for protocol in protocols for sign in protocol.return_if]
    watch.append(say("report.call", numbers=emergency_numbers(clinic, say)))
    parts = {
        "now": now_claims,
        "causes": [
            Claim(text=say("report.pair", name=c.name, text=c.text), sources=c.sources)
            for c in causes
        ],
        "experts": list(_assessments(state, say)),
        "record": _distinct(finding for opinion in opinions for finding in opinion.findings),
        "self_care": [] if triage.warning else _plain(at_home),
        "watch": [] if triage.warning else _plain(watch),
        "told": list(restate(clinic, patient.known, say)),
        "unchecked": _plain(_unchecked(state, opinions, say)),
        "method": _plain([say(_method(state)), say("report.limits")]),
    }

    degraded = any(expert.outcome != "ok" for expert in state.experts)
    names = say.listing(cause.name for cause in causes[:3])
    summary = [
        action,
        *(reason.text for reason in reasons[:1]),
        say("report.likely", causes=names) if causes else "",
        say(_method(state)) if degraded else "",
    ]
    return Report(
        at=local(clinic, state, now),
        see_by=due.see_by,
        check_in_at=due.check_in_at,
        language=say.language,
        title=title(clinic, state),
        person=patient.person.label[say.language] if patient.person else "",
        urgency=level,
        summary=say.sentences(summary),
        degraded=degraded,
        sections=[
            Section(id=name, title=say(f"section.{name}"), claims=claims)
            for name, claims in parts.items()
            if claims
        ],
    )


def _dates(due: Deadlines, level: Urgency, say: Voice) -> Iterator[str]:
    if due.see_by and due.check_in_at:
        yield say(f"deadline.{level}", when=written(due.see_by, say, with_time=level == "urgent"))
        yield say("night.urgent" if level == "urgent" else "night.other")
        yield say("deadline.check_in", when=written(due.check_in_at, say, with_time=False))


def _causes(opinions: list[Opinion]) -> list[Possibility]:
    """Every expert's first choice comes before anyone's second."""
    ranked = [(n, cause) for opinion in opinions for n, cause in enumerate(opinion.causes)]
    by_name: dict[str, Possibility] = {}
    for _, cause in sorted(ranked, key=lambda pair: pair[0]):
        by_name.setdefault(cause.name.casefold(), cause)
    return list(by_name.values())[:MOST_CAUSES]


def _assessments(state: Consultation, say: Voice) -> Iterator[Claim]:
    for expert in state.experts:
        if expert.opinion and (claim := expert.opinion.assessment):
            text = say("report.pair", name=expert.name[say.language], text=claim.text)
            yield Claim(text=text, sources=claim.sources)


def _unchecked(state: Consultation, opinions: list[Opinion], say: Voice) -> Iterator[str]:
    if dangers := state.triage.not_ruled_out:
        yield say("status.dangers", signs=say.listing(dangers))
    for attachment in state.patient.attachments:
        if attachment.problem:
            yield say("unread_file", name=attachment.name, problem=attachment.problem)
        elif disagree(attachment.holder, state.patient.known):
            yield say("unchecked.holder", name=attachment.name)
    if state.patient.records:
        yield say("unchecked.record")
    for opinion in opinions:
        yield from opinion.unchecked
    for expert in state.experts:
        if expert.outcome == "failed":
            yield say("unchecked.expert", name=expert.name[say.language])


def _method(state: Consultation) -> str:
    by_model = [expert.outcome == "ok" for expert in state.experts]
    return "method.model" if all(by_model) else "method.mixed" if any(by_model) else "method.rules"


def _distinct(claims: Iterable[Claim]) -> list[Claim]:
    return list({c.text: Claim(text=c.text, sources=c.sources) for c in claims}.values())


def _plain(texts: Iterable[str]) -> list[Claim]:
    return _distinct(Claim(text=text) for text in texts)
