import gzip
import json
import threading
import tracemalloc

import pytest
from fhir.resources.R4B.bundle import Bundle

from huizhen.errors import InputError, SetupError, TransientError
from huizhen.fhir import connection, limits
from huizhen.records import read_record
from tests.fhir.calls import add, fetch
from tests.support.fhir_server import FhirStub, outcome, searchset
from tests.support.records import as_file, observation, patient, prescription


def glucose(id, **fields):
    return observation(id, "2339-0", "Glucose", 6, "mmol/L", "2026-01-01", **fields)


def test_every_page_is_read_once(stub, server):
    references, gaps = fetch(server)
    assert (sorted(references), gaps) == (sorted(stub.resources), [])
    assert len(stub.asked("GET Observation")) == 3


def test_a_record_with_gaps_is_valid_and_readable(stub, server):
    use = prescription("r", None, medicationReference={"reference": f"{stub.url}/Medication/m"})
    add(stub, use, {"resourceType": "Medication", "id": "m", "code": {"text": "Warfarin"}})
    stub.script("GET Condition", 403)
    data = server.fetch_record("sample")
    [issue] = Bundle.model_validate_json(data).entry[-1].resource.issue
    assert (issue.severity, issue.code, issue.expression) == (
        "warning",
        "incomplete",
        ["Condition"],
    )
    assert "Warfarin" in [use.name for use in read_record(as_file(data)).medicines]


def test_an_empty_record_has_no_gaps(stub, server):
    add(stub, patient("new"))
    assert fetch(server, "new") == (["Patient/new"], [])


def test_types_are_searched_together(stub, server):
    release = threading.Event()
    stub.script("GET Observation", body=searchset(), hold=release)
    serve = stub.serve
    stub.serve = lambda one: (one.path == "DiagnosticReport" and release.set()) or serve(one)
    assert fetch(server)[1] == []


@pytest.mark.parametrize("id", ["", ".", "..", "a/b", "a?b", "a,b", "x" * 65, "张", "sample\n"])
def test_a_bad_id_is_never_sent(stub, server, id):
    with pytest.raises(InputError, match="1 to 64"):
        server.fetch_record(id)
    assert stub.requests == []


def test_the_patient_must_be_the_one_asked_for(stub, server):
    with pytest.raises(InputError, match="no patient"):
        server.fetch_record("nobody")
    stub.script("GET Patient/sample", body=patient("other"))
    with pytest.raises(SetupError, match="another Patient"):
        server.fetch_record("sample")


def test_a_merged_patient_is_reported(stub, server):
    add(stub, patient(link=[{"type": "replaced-by", "other": {"reference": "Patient/2"}}]))
    assert "replaced this patient" in fetch(server)[1][0]


def test_other_peoples_resources_are_left_out_and_counted(stub, server):
    stub.ignored.add("patient")
    number = {"system": "urn:mrn", "value": "7"}
    stranger = {"reference": "Patient/sample2"}
    own = [
        glucose("versioned", subject={"reference": f"{stub.url}/Patient/sample/_history/2"}),
        glucose("numbered", subject={"identifier": number}),
    ]
    others = [
        glucose("x1", subject=stranger),
        glucose("x2", subject={"reference": "https://other.example/Patient/sample"}),
        glucose("x3", subject={"reference": "Group/sample"}),
        glucose("x4", subject={"identifier": {"value": "7"}}),
        glucose("x5", subject=None),
        glucose("x6", subject="Patient/sample"),
        glucose("x7", contained=[glucose("inner", subject=stranger)]),
    ]
    add(stub, patient(identifier=[number]), *own, *others)
    references, [gap] = fetch(server)
    assert set(stub.resources) - set(references) == {f"Observation/{one['id']}" for one in others}
    assert "7 that did not name this patient" in gap


@pytest.mark.parametrize(
    ("status", "body", "reason"),
    [
        (403, outcome("forbidden", diagnostics="Chen"), "denied access"),
        (404, outcome("not-supported"), "HTTP 404"),
        (500, b"Chen", "HTTP 500"),
        (200, b"<html>Chen</html>", "not FHIR JSON"),
        (200, b"[" * 5000, "not FHIR JSON"),
        (200, outcome("exception"), "other than the Bundle"),
        (200, searchset(entry=3), "damaged reply"),
        (200, searchset(entry=[3]), "damaged entry"),
        (200, searchset(total=4), "counted 4 results but sent 0"),
        (200, searchset(outcome("suppressed", "warning", diagnostics="Chen")), "held results back"),
        (200, searchset(outcome("incomplete", "information")), "held results back"),
        (200, searchset(next="http://127.0.0.1:port/"), "invalid address"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_type_that_fails_is_not_read_rather_than_empty(stub, server, status, body, reason):
    stub.script("GET AllergyIntolerance", status, body)
    references, [gap] = fetch(server)
    assert gap.startswith("AllergyIntolerance records were not read") and reason in gap
    assert "Chen" not in gap
    assert len(references) == len(stub.resources)


@pytest.mark.parametrize(
    "note",
    [
        outcome("processing", "warning", details={"coding": [{"code": "4101"}]}),
        outcome("not-found", "warning"),
        outcome("informational", "information"),
    ],
)
def test_a_note_that_nothing_matched_is_no_gap(stub, server, note):
    stub.script("GET Condition", body=searchset(note, total=0))
    assert fetch(server)[1] == []


def test_a_server_that_demands_a_category(stub, server):
    stub.needs_category = True
    both = [{"coding": [{"code": code}]} for code in ("laboratory", "exam")]
    add(stub, glucose("lab", category=both))
    references, [gap] = fetch(server)
    assert [one for one in references if one.startswith("Observation")] == ["Observation/lab"]
    assert "only by category" in gap


def test_medications_that_cannot_be_read_are_reported(stub, server):
    for number, reference in enumerate(["Medication/gone", "Medication/../Patient/2", "#inner"]):
        add(stub, prescription(f"r{number}", None, medicationReference={"reference": reference}))
    assert sorted(fetch(server)[1]) == [
        "Medication records were not read: a medicine is described outside the FHIR server.",
        "Medication records were not read: the FHIR server refused the request (HTTP 404).",
    ]


def test_links_and_redirects_never_leave_the_origin(stub, connect):
    with FhirStub() as other:
        stub.script(
            "GET Observation", body=searchset(glucose("a"), next=f"{other.url}/Observation")
        )
        stub.script("GET Condition", 302, headers={"Location": f"{other.url}/Condition"})
        add(stub, prescription("r", None, medicationReference={"reference": f"{other.url}/M/1"}))
        references, gaps = fetch(connect(stub.url, fhir_token="secret"))
    assert other.requests == []
    assert "Observation/a" in references and len(gaps) == 3


def test_relative_links_and_redirects_are_followed(stub, server):
    stub.script("GET Observation", body=searchset(glucose("a"), next="moved?page=2"))
    stub.script("GET moved", 307, headers={"Location": "/fhir/last"})
    stub.script("GET last", body=searchset(glucose("a"), glucose("b")))
    references, gaps = fetch(server)
    assert (references[1:3], gaps) == (["Observation/a", "Observation/b"], [])


def test_loops_end(stub, server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 2)
    stub.script("GET Condition", body=searchset(next="Condition?page=2"))
    stub.script("GET Encounter", 302, headers={"Location": "Encounter"})
    pages, circle, redirects = fetch(server)[1]
    assert "limit of 2 pages" in pages and "circle" in circle and "redirected" in redirects


def test_a_compressed_flood_stops_at_the_byte_limit(stub, server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1 << 20)
    flood = gzip.compress(b" " * (40 << 20), 1)
    stub.script("GET Patient/sample", body=flood, headers={"Content-Encoding": "gzip"})
    tracemalloc.start()
    try:
        with pytest.raises(TransientError, match="limit of 1 MB"):
            server.fetch_record("sample")
        assert tracemalloc.get_traced_memory()[1] < 20 << 20
    finally:
        tracemalloc.stop()


def test_a_search_that_hangs_is_a_gap(stub, server, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 1)
    stub.script("GET Condition", hold=threading.Event())
    assert "Condition records were not read: the FHIR server took longer" in " ".join(
        fetch(server)[1]
    )


def test_a_resource_nested_too_deeply_is_refused(stub, server):
    deep = json.loads("[" * 300 + "]" * 300)
    stub.script("GET Observation", body=searchset(glucose("a", note=deep)))
    with pytest.raises(InputError, match="nested too deeply"):
        server.fetch_record("sample")


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr(connection, "sleep", waits.append)
    return waits


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize(
    ("after", "seconds"), [("3", 3), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("soon", 1), ("-4", 1)]
)
def test_a_short_wait_is_kept(stub, server, waits, status, after, seconds):
    stub.script("GET Condition", status, headers={"Retry-After": after}, times=1)
    assert (fetch(server)[1], waits) == ([], [seconds])


@pytest.mark.parametrize(("after", "expected"), [("120", []), ("2", [2, 2])])
def test_a_server_that_stays_busy_is_a_passing_fault(stub, server, waits, after, expected):
    stub.script("GET Condition", 429, headers={"Retry-After": after})
    with pytest.raises(TransientError, match="busy"):
        server.fetch_record("sample")
    assert waits == expected


@pytest.mark.parametrize("fault", [{"drop": True}, {"headers": {"Content-Length": "999"}}])
def test_a_lost_reply_is_a_passing_fault(stub, server, fault):
    stub.script("GET Condition", **fault)
    with pytest.raises(TransientError, match="cut off"):
        server.fetch_record("sample")
