"""The clinician's view of a report: subjective, objective, assessment and plan."""

from collections.abc import Iterator

from huizhen.clinic import Clinic
from huizhen.clinical.allergens import is_an_allergy
from huizhen.clinical.facts import Fact
from huizhen.panel.evidence import listed
from huizhen.state.consultation import Consultation
from huizhen.state.opinions import Citation, Claim
from huizhen.state.reports import Report, Section
from huizhen.wording import Voice

OPENING_CHARACTERS = 500
HEADINGS = {
    "patient": ("demographic", "pregnancy"),
    "history": ("condition",),
    "medicines": ("medicine",),
    "allergies": ("allergy",),
}
PARTS = ("subjective", "objective", "assessment", "plan")
PLACES = {
    "objective": ("record", "labs", "images"),
    "plan": ("now", "tests", "conclusion", "self_care", "watch", "checks", "unchecked", "method"),
}
"""Where the patient's sections go. Any other is part of the assessment."""


def notes(clinic: Clinic, state: Consultation, say: Voice) -> dict[str, list[Claim]]:
    """What a handoff holds beyond the patient's report."""
    known = state.patient.known
    measured = [fact for fact in known if fact.kind == "measure" and fact.status == "present"]
    level = say(f"level.{state.triage.level or 'routine'}")
    return {
        "subjective": list(_subjective(clinic, state, say)),
        "objective": [*listed(clinic, "handoff.measured", measured, say), _line(say, "no_exam")],
        "assessment": [_line(say, "urgency", level=level), *state.triage.concerns],
    }


def soap(report: Report, say: Voice) -> list[Section]:
    """Made from the report when it is read, so that it shows a clinician's edits."""
    parts: dict[str, list[Claim]] = {name: [] for name in PARTS}
    for section in report.notes:
        parts[section.id] += section.claims
    for section in report.sections:
        if section.id in ("told", "denied") and report.notes:
            continue
        places = (place for place, ids in PLACES.items() if section.id in ids)
        place = "subjective" if section.id in ("told", "denied") else next(places, "assessment")
        said = {claim.text for claims in parts.values() for claim in claims}
        claims = [claim for claim in section.claims if claim.text not in said]
        parts[place] += _titled(section, claims, say)
    return [
        Section(id=name, title=say(f"section.{name}"), claims=claims)
        for name, claims in parts.items()
        if claims
    ]


def _titled(section: Section, claims: list[Claim], say: Voice) -> list[Claim]:
    """Some lines make no sense away from their heading."""

    def titled(text: str) -> str:
        return say("handoff.titled", title=section.title, text=text)

    if section.id in ("causes", "tests"):
        return [claim.changed(text=titled(claim.text)) for claim in claims]
    if section.id == "watch" and claims:
        return [Claim(text=titled(say("separator.facts").join(claim.text for claim in claims)))]
    return claims


def _subjective(clinic: Clinic, state: Consultation, say: Voice) -> Iterator[Claim]:
    def of(kinds: tuple[str, ...], *statuses: str) -> list[Fact]:
        known = (f for f in state.patient.known if f.status in statuses)
        return [f for f in known if ("allergy" if is_an_allergy(f) else f.kind) in kinds]

    def background(heading: str) -> list[Claim]:
        facts = of(HEADINGS[heading], "present", "absent")
        untold = _line(say, heading, facts=say("handoff.untold"))
        return listed(clinic, f"handoff.{heading}", facts, say, with_denials=True) or [untold]

    yield from background("patient")
    sources = {fact.source.ref for fact in state.patient.facts if fact.source}
    told = [given for given in state.patient.inputs if given.on_topic and given.text]
    for given in sorted(told, key=lambda given: given.id not in sources)[:1]:
        words = given.text[:OPENING_CHARACTERS]
        yield _line(say, "opening", words=words)
    signs = ("symptom", "event", "detail", "tcm")
    for when, key in (("now", "handoff.present"), ("past", "told.past")):
        yield from listed(clinic, key, [f for f in of(signs, "present") if f.when == when], say)
    yield from listed(clinic, "told.absent", of(signs, "absent"), say)
    yield from listed(clinic, "told.unknown", of(signs, "unknown"), say)
    for request in state.requests:
        if (
            request.answered_by
            and request.kind == "words"
            and not request.concepts
            and (request.choice or request.source != "lead")
        ):
            source = Citation(kind="message", ref=request.answered_by, quote=request.answer)
            text = say("handoff.asked", question=request.text, answer=request.answer)
            yield Claim(text=text, sources=[source])
    for heading in ("history", "medicines", "allergies"):
        yield from background(heading)


def _line(say: Voice, key: str, **fields: str) -> Claim:
    return Claim(text=say(f"handoff.{key}", **fields))
