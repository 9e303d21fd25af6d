"""Against Medplum's FHIR router, which nobody wrote for this client."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from fhir.resources.R4B.bundle import Bundle

from huizhen.records import read_record
from tests.fhir.calls import DOCUMENT, HTML, fetch, send
from tests.support.fhir_server import attachments, medplum
from tests.support.records import as_file, observation, patient, prescription, sample_bundle

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("node"), reason="needs node")]

OWN = [
    *(entry["resource"] for entry in sample_bundle()["entry"]),
    *(observation(f"g{n}", "2339-0", "Glucose", 6, "mmol/L", "2025-01-01") for n in range(450)),
    prescription("by-reference", None, medicationReference={"reference": "Medication/m"}),
    {"resourceType": "Medication", "id": "m", "code": {"text": "Warfarin"}},
]
OTHERS = [
    patient(
        "zhang",
        name=[{"family": "张", "given": ["伟"]}],
        identifier=[{"system": "urn:mrn", "value": "A-7"}],
    ),
    observation("his", "2339-0", "Glucose", 9, "mmol/L", subject={"reference": "Patient/zhang"}),
]


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        medplum(tmp_path_factory.mktemp("medplum")) as url,
        httpx2.Client(base_url=url, trust_env=False, timeout=60) as http,
    ):
        for one in OWN + OTHERS:
            http.put(f"{one['resourceType']}/{one['id']}", json=one).raise_for_status()
        yield http


@pytest.fixture
def server(http, connect):
    return connect(str(http.base_url))


def test_a_whole_record(server):
    assert server.check() == "4.0.1"
    references, gaps = fetch(server)
    assert gaps == []
    assert sorted(references) == sorted(f"{one['resourceType']}/{one['id']}" for one in OWN)
    data = server.fetch_record("sample")
    assert Bundle.model_validate_json(data).type == "collection"
    assert "Warfarin" in [use.name for use in read_record(as_file(data)).medicines]


@pytest.mark.parametrize("query", ["张伟", "zhang", "A-7", "urn:mrn|A-7"])
def test_finding_a_patient(server, query):
    assert [one.name for one in server.find_patients(query)] == ["张伟"]


def test_finding_by_several_words(server):
    assert [one.id for one in server.find_patients("Wei Chen")] == ["sample"]
    assert server.find_patients("Wei Smith") == []


def test_a_report_is_stored_once(http, connect):
    with ThreadPoolExecutor(4) as pool:
        references = set(pool.map(send, [connect(str(http.base_url)) for _ in range(4)]))
    [entry] = Bundle.model_validate(found := http.get("DocumentReference").json()).entry
    assert references == {f"DocumentReference/{entry.resource.id}"}
    assert list(attachments(found["entry"][0]["resource"]).values()) == [HTML, DOCUMENT]
