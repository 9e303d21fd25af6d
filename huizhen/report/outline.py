"""A report as headings and lines, with numbered sources: what every format shows."""

from typing import Literal, NamedTuple

from huizhen.report.deadlines import written
from huizhen.report.handoff import soap
from huizhen.state.opinions import Claim
from huizhen.state.reports import Report
from huizhen.wording import Voice

View = Literal["patient", "clinician"]


class Chapter(NamedTuple):
    """A heading of the report, and the lines under it."""

    id: str
    title: str
    lines: list[str]


def headline(report: Report, say: Voice) -> str:
    return f"{say(f'level.{report.urgency}')} · {written(report.at, say, with_time=True)}"


def standing(report: Report, say: Voice) -> str:
    """Whether a clinician has seen it."""
    signature = report.signature
    if signature is None:
        return say(f"standing.{report.status}")
    when = written(signature.at.astimezone(report.at.tzinfo), say, with_time=True)
    return say(
        "standing.edited" if signature.edited else "standing.signed", by=signature.by, at=when
    )


def outline(report: Report, say: Voice, view: View) -> list[Chapter]:
    """Sources are numbered in order of use, and listed last."""
    sections = report.sections if view == "patient" else soap(report, say)
    quotes: dict[tuple[str, str], list[str]] = {}
    for citation in (s for part in sections for claim in part.claims for s in claim.sources):
        quotes.setdefault((citation.kind, citation.ref), []).append(citation.quote)
    # Keyed by wording, so that several clicks on "None of these" are one source.
    wording = {
        (kind, ref): say(f"source.{kind}", ref=ref, quotes=_quoted(words, say)).strip(" ,，")
        for (kind, ref), words in quotes.items()
    }
    numbers = {text: n for n, text in enumerate(dict.fromkeys(wording.values()), 1)}

    def line(claim: Claim) -> str:
        marks = sorted({numbers[wording[source.kind, source.ref]] for source in claim.sources})
        mark = say("source.mark", numbers=say.listing(map(str, marks)))
        return f"{claim.text} ({mark})" if marks else claim.text

    chapters = [Chapter(s.id, s.title, [line(claim) for claim in s.claims]) for s in sections]
    if sources := [say("source.line", number=n, text=text) for text, n in numbers.items()]:
        chapters.append(Chapter("sources", say("section.sources"), sources))
    if view == "clinician" and (run := report.statistics):
        lines = [say("run.line", **dict(run), completeness=report.scope.completeness)]
        chapters.append(Chapter("run", say("section.run"), lines))
    return chapters


def _quoted(quotes: list[str], say: Voice) -> str:
    distinct = dict.fromkeys(filter(None, quotes))
    widest = [q for q in distinct if not any(q != other and q in other for other in distinct)]
    return say.listing(f"“{quote}”" for quote in widest)
