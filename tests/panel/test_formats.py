"""One report in each view and format."""

import json
import re

import pytest
from fhir.resources.R4B.bundle import Bundle
from lxml import etree

from huizhen.fhir.validation import serialize
from huizhen.report.fhir import to_fhir
from huizhen.report.formats import to_html, to_markdown
from huizhen.report.handoff import soap
from tests.panel.test_review import desk_with
from tests.support.records import sample_bundle

CASES = [
    "I'm 58 and have had a cough for three days. I take <b>warfarin</b> \x0b and ibuprofen",
    "咳嗽发烧三天了，对青霉素过敏",
]


@pytest.fixture(scope="module", params=CASES)
def signed(clinic, request):
    desk = desk_with(clinic, "all")
    desk.say(request.param, attachments=[desk.upload(sample_bundle())])
    desk.finish()
    desk.act(by="Dr <i>&", sections={"self_care": ["<script>rest</script>"]})
    report = desk.current.report
    return report, clinic.voice(report.language)


def test_the_fhir_document_is_valid_and_whole(signed):
    document = to_fhir(*signed)
    Bundle.model_validate_json(serialize(document))
    composition = document["entry"][0]["resource"]
    assert (document["type"], composition["resourceType"]) == ("document", "Composition")
    assert composition["status"] == "final"
    text = json.dumps(document)
    assert set(re.findall(r'"reference": "(.*?)"', text)) <= {
        e["fullUrl"] for e in document["entry"]
    }
    for view in composition["section"]:
        for section in view["section"]:
            assert etree.fromstring(section["text"]["div"]).findtext(".//{*}li")


def test_the_handoff_is_soap_with_the_record_under_objective(signed):
    parts = {section.id: section.claims for section in soap(*signed)}
    assert list(parts) == ["subjective", "objective", "assessment", "plan"]
    assert any(s.kind == "record" for claim in parts["objective"] for s in claim.sources)
    assert "<script>rest</script>" in [claim.text for claim in parts["plan"]]


@pytest.mark.parametrize("view", ["patient", "clinician"])
def test_everyones_words_stay_text(signed, view):
    page = etree.HTML(to_html(*signed, view))
    assert page.xpath("//script | //i | //main//b") == []
    assert not re.search(r"(?<!\\)<", to_markdown(*signed, view))


def test_every_source_that_is_marked_is_listed(signed):
    text = to_markdown(*signed)
    marks = re.findall(r"\((?:source|来源) ([\d, 、]+)\)", text)
    listed = re.findall(r"^- (?:Source|来源) (\d+)", text, re.MULTILINE)
    assert {number for mark in marks for number in re.findall(r"\d+", mark)} == set(listed) != set()
