"""A report as Markdown, as a printable page and as a FHIR R4 document."""

import re
from html import escape
from uuid import NAMESPACE_URL, uuid5

from pydantic import JsonValue

from huizhen.consultation.experts import Claim
from huizhen.consultation.state import Report
from huizhen.panel.deadlines import written
from huizhen.wording import Voice

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+]|(?<=^\d)[.)]")
_XML_FORBIDS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_STYLE = "body{font:16px/1.6 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em}"
CONSULT_NOTE: JsonValue = {"system": "http://loinc.org", "code": "11488-4"}


def to_markdown(report: Report, say: Voice) -> str:
    def text(words: str) -> str:
        return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", " ".join(words.split()))

    lines = [f"# {text(report.title)}", "", f"**{text(_headline(report, say))}**"]
    for heading, items in _outline(report, say):
        lines += ["", f"## {text(heading)}", "", *(f"- {text(item)}" for item in items)]
    return "\n".join(lines) + "\n"


def to_html(report: Report, say: Voice) -> str:
    body = "".join(
        f"<h2>{escape(heading)}</h2>{_bullets(items)}" for heading, items in _outline(report, say)
    )
    return (
        f'<!doctype html><html lang="{report.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(report.title)}</title><style>{_STYLE}</style>"
        f"<h1>{escape(report.title)}</h1>"
        f"<p><b>{escape(_headline(report, say))}</b></p>{body}</html>"
    )


def to_fhir(report: Report, say: Voice) -> dict[str, JsonValue]:
    def urn(part: str) -> str:
        return uuid5(NAMESPACE_URL, part + report.model_dump_json()).urn

    def narrative(items: list[str]) -> JsonValue:
        div = f'<div xmlns="http://www.w3.org/1999/xhtml">{_bullets(items)}</div>'
        return {"status": "additional", "div": div}

    composition: JsonValue = {
        "resourceType": "Composition",
        "language": report.language,
        "status": "preliminary",
        "type": {"coding": [CONSULT_NOTE]},
        "subject": {"reference": urn("patient")},
        "date": report.at.isoformat(),
        "author": [{"reference": urn("author")}],
        "title": report.title,
        "section": [
            {"title": heading, "text": narrative(items)} for heading, items in _outline(report, say)
        ],
    }
    resources: dict[str, JsonValue] = {
        "composition": composition,
        "patient": {"resourceType": "Patient", "text": narrative([report.person])},
        "author": {
            "resourceType": "Device",
            "deviceName": [{"name": "Huizhen", "type": "user-friendly-name"}],
        },
    }
    return {
        "resourceType": "Bundle",
        "identifier": {"system": "urn:ietf:rfc:3986", "value": urn("document")},
        "type": "document",
        "timestamp": report.at.isoformat(),
        "entry": [{"fullUrl": urn(part), "resource": body} for part, body in resources.items()],
    }


def _headline(report: Report, say: Voice) -> str:
    return f"{say(f'level.{report.urgency}')} · {written(report.at, say, with_time=True)}"


def _outline(report: Report, say: Voice) -> list[tuple[str, list[str]]]:
    """Headings with their lines. Sources are numbered in order of use, and listed last."""
    quotes: dict[tuple[str, str], list[str]] = {}
    for citation in (s for part in report.sections for claim in part.claims for s in claim.sources):
        quotes.setdefault((citation.kind, citation.ref), []).append(citation.quote)
    # Keyed by wording, so that several clicks on "None of these" are one source.
    wording = {
        (kind, ref): say(f"source.{kind}", ref=ref, quotes=_quoted(words, say))
        for (kind, ref), words in quotes.items()
    }
    numbers = {text: n for n, text in enumerate(dict.fromkeys(wording.values()), 1)}

    def line(claim: Claim) -> str:
        marks = sorted({numbers[wording[source.kind, source.ref]] for source in claim.sources})
        mark = say("source.mark", numbers=say.listing(map(str, marks)))
        return f"{claim.text} ({mark})" if marks else claim.text

    outline = [(part.title, [line(claim) for claim in part.claims]) for part in report.sections]
    sources = [say("source.line", number=n, text=text) for text, n in numbers.items()]
    return [*outline, (say("section.sources"), sources)] if sources else outline


def _quoted(quotes: list[str], say: Voice) -> str:
    distinct = dict.fromkeys(filter(None, quotes))
    widest = [q for q in distinct if not any(q != other and q in other for other in distinct)]
    return say.listing(f"“{quote}”" for quote in widest)


def _bullets(items: list[str]) -> str:
    cleaned = (escape(_XML_FORBIDS.sub("", item)) for item in items)
    return "<ul>" + "".join(f"<li>{item}</li>" for item in cleaned) + "</ul>"
