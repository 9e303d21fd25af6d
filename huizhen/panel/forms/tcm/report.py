"""The report expert (报告) is the one whose lines reach the patient, after a last check."""

from collections.abc import Iterator, Sequence, Set

from huizhen.checks.allergies import allergy_against
from huizhen.panel.forms.tcm.case import care_of, colleagues, rule, why_no_advice
from huizhen.panel.forms.tcm.convalescence import forbidden_points
from huizhen.panel.forms.tcm.draft import Draft, Line
from huizhen.panel.forms.tcm.safety import Screener, proposal, review
from huizhen.panel.work import Work
from huizhen.state.experts import ToolRequest
from huizhen.state.opinions import Claim, Concern, Opinion, Part
from huizhen.tcm.prose import cannot_be_checked, load_prose_patterns, remedies_in
from huizhen.tcm.results import SafetyReview, TeamResult
from huizhen.text.folding import fold

PREFACES = {"tcm_classics": "tcm.for_a_practitioner", "tcm_studies": "tcm.about_studies"}


class Report(Screener):
    def upfront(self, work: Work) -> list[ToolRequest]:
        return proposal(work, _everything_named(work))

    def by_rules(self, work: Work) -> Opinion:
        first, last = _first_review(work), review(work, _everything_named(work))
        cleared = set(last.cleared) - set(first.withheld)
        failed = "failed" in (first.verdict, last.verdict)
        lines = _lines(work, None if failed else cleared & set(first.cleared))
        kept = [(one, one.claim if _passes(work, one, cleared) else one.otherwise) for one in lines]
        reasons = [*first.reasons, *last.reasons]
        reasons += ["allergy"] * any(_allergic(work, line) for line in lines)
        if not reasons and any(claim is not line.claim for line, claim in kept):
            reasons = ["unchecked"]
        claims = [(line.section, claim) for line, claim in kept if claim]
        claims += [("tcm_safety", claim) for claim in _account(work, reasons, failed=failed)]
        return TeamResult(safety=last).opinion(
            Opinion(parts=list(_parts(work, claims)), concerns=_concerns(work))
        )


def _first_review(work: Work) -> SafetyReview:
    """A safety expert that gave no verdict has cleared nothing."""
    reviews = (one.safety for one in colleagues(work) if one.safety)
    return next(reviews, SafetyReview(verdict="failed"))


def _lines(work: Work, cleared: Set[str] | None) -> list[Line]:
    """With `cleared` None, no advice of any kind."""
    draft, why = Draft(work), why_no_advice(work)
    warning = [Line("tcm", Claim(text=work.say(why)))] if why else []
    if work.case.urgency == "emergency":
        return warning
    advice = [] if why or cleared is None else draft.advice(cleared)
    return [*warning, *draft.headline(), *draft.reasoning(), *advice]


def _names(work: Work, line: Line) -> list[str]:
    return [*line.suggests, *remedies_in(work.clinic.content, line.prose)]


def _everything_named(work: Work) -> list[str]:
    first = _first_review(work)
    if first.verdict == "failed" or why_no_advice(work):
        return []
    lines = _lines(work, set(first.cleared))
    return list(dict.fromkeys(name for line in lines for name in _names(work, line)))


def _passes(work: Work, line: Line, cleared: Set[str]) -> bool:
    content = work.clinic.content
    # A study may report on needling. Anywhere else it would read as something to do.
    needles = line.section != "tcm_studies" and load_prose_patterns(content).needling.search(
        fold(line.prose)
    )
    doubtful = (
        needles or cannot_be_checked(content, line.prose) or forbidden_points(work, line.prose)
    )
    return cleared >= set(_names(work, line)) and not doubtful and not _allergic(work, line)


def _allergic(work: Work, line: Line) -> bool:
    """A recipe's method may name more than its ingredients, and in words that are no herb's."""
    text = line.claim.text if line.advises else ""
    return allergy_against(work.clinic.content, work.findings, text) is not None


def _account(work: Work, reasons: Sequence[str], *, failed: bool) -> list[Claim]:
    """Says why something was left out, but not what: a name alone can read as a suggestion."""
    say = work.say
    if why_no_advice(work):
        return []
    if failed:
        return [Claim(text=say("tcm.safety_failed"))]
    why = say("separator.facts").join(dict.fromkeys(say(f"tcm.reason.{one}") for one in reasons))
    texts = [say("tcm.checked"), *([say("tcm.withheld", reasons=why)] if why else [])]
    return [Claim(text=text, sources=rule("safety")) for text in texts]


def _parts(work: Work, claims: Sequence[tuple[str, Claim]]) -> Iterator[Part]:
    for name in dict.fromkeys(section for section, _ in claims):
        preface = [Claim(text=work.say(PREFACES[name]))] if name in PREFACES else []
        yield Part(section=name, claims=[*preface, *(c for at, c in claims if at == name)])


def _concerns(work: Work) -> list[Concern]:
    """A report that says to see a doctor first must not also say that home care will do."""
    if not care_of(work).doctor_first:
        return []
    text = work.say("syndromes.doctor_first")
    return [Concern(text=text, sources=rule("care"), level="routine", from_tool=True)]
