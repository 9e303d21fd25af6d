"""A report as a FHIR R4 document Bundle: the patient's view, and then the handoff."""

from uuid import NAMESPACE_URL, uuid5

from pydantic import JsonValue

from huizhen.report.formats import Chapter, bullets, for_xml, headline, outline, standing
from huizhen.state.reports import Report
from huizhen.wording import Voice

Resource = dict[str, JsonValue]

CONSULT_NOTE = "11488-4"
SECTION_CODES = {
    "subjective": "61150-9",
    "objective": "61149-1",
    "assessment": "51848-0",
    "plan": "18776-5",
}


def to_fhir(report: Report, say: Voice) -> Resource:
    document = uuid5(NAMESPACE_URL, report.model_dump_json())

    def reference(part: str) -> Resource:
        return {"reference": uuid5(document, part).urn}

    composition: Resource = {
        "resourceType": "Composition",
        "language": report.language,
        "text": _narrative([headline(report, say), report.summary, standing(report, say)]),
        "status": "final" if report.signature else "preliminary",
        "type": _loinc(CONSULT_NOTE),
        "subject": reference("patient"),
        "date": report.at.isoformat(),
        "author": [reference("author")],
        "title": for_xml(report.title),
        "section": [
            {
                "title": say(f"view.{view}"),
                "section": [_section(chapter) for chapter in outline(report, say, view)],
            }
            for view in ("patient", "clinician")
        ],
    }
    resources: dict[str, Resource] = {
        "composition": composition,
        "patient": {"resourceType": "Patient", "text": _narrative([report.person or report.title])},
        "author": {
            "resourceType": "Device",
            "deviceName": [{"name": "Huizhen", "type": "user-friendly-name"}],
        },
    }
    if signed := report.signature:
        party, time = reference("signer"), signed.at.isoformat()
        composition["attester"] = [{"mode": "professional", "time": time, "party": party}]
        resources["signer"] = {"resourceType": "Practitioner", "name": [{"text": signed.by}]}
    return {
        "resourceType": "Bundle",
        "identifier": {"system": "urn:ietf:rfc:3986", "value": document.urn},
        "type": "document",
        "timestamp": (signed.at if signed else report.at).isoformat(),
        "entry": [
            {"fullUrl": reference(part)["reference"], "resource": resource}
            for part, resource in resources.items()
        ],
    }


def _section(chapter: Chapter) -> JsonValue:
    code: Resource = {"code": _loinc(c)} if (c := SECTION_CODES.get(chapter.id)) else {}
    return {"title": chapter.title, **code, "text": _narrative(chapter.lines)}


def _narrative(lines: list[str]) -> Resource:
    div = f'<div xmlns="http://www.w3.org/1999/xhtml">{bullets(lines)}</div>'
    return {"status": "additional", "div": div}


def _loinc(code: str) -> Resource:
    return {"coding": [{"system": "http://loinc.org", "code": code}]}
