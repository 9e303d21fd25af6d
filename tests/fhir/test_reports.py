from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from fhir.resources.R4B.documentreference import DocumentReference

from huizhen.errors import InputError, SetupError, TransientError
from tests.fhir.calls import DOCUMENT, HTML, add, send
from tests.support.fhir_server import attachments, searchset
from tests.support.records import patient

KIND = "DocumentReference"
WRITE = f"(PUT|POST) {KIND}.*"


@pytest.fixture(params=["chosen ids", "own ids", "own ids, ignores conditions"])
def any_stub(stub, request):
    stub.allows_chosen_ids = request.param == "chosen ids"
    if "ignores" in request.param:
        stub.ignored = {"If-None-Exist", "identifier"}
    return stub


def stored(stub):
    return [f"{KIND}/{one['id']}" for one in stub.stored(KIND)]


def test_what_is_stored(any_stub, server):
    assert [send(server)] == stored(any_stub)
    [resource] = any_stub.stored(KIND)
    note = DocumentReference.model_validate(resource)
    assert (note.type.coding[0].code, note.subject.reference) == ("11488-4", "Patient/sample")
    assert (note.authenticator.display, note.docStatus) == ("王医生", "final")
    assert list(attachments(resource).values()) == [HTML, DOCUMENT]


def test_each_key_and_patient_is_stored_once(any_stub, server):
    add(any_stub, patient("other"))
    changes = [{}, {"key": "2"}, {"key": "3"}, {"patient_id": "other"}]
    first = [send(server, **change) for change in changes]
    any_stub.script(WRITE, 500)
    assert [send(server, **change) for change in changes] == first == stored(any_stub)


@pytest.mark.parametrize("fault", [{"drop": True}, {"status": 504}, {"status": 503}])
def test_a_retry_after_a_lost_reply(any_stub, connect, fault):
    method = "PUT" if any_stub.allows_chosen_ids else "POST"
    any_stub.script(f"{method} .*", served=True, headers={"Retry-After": "0"}, **fault)
    with pytest.raises(TransientError):
        send(connect(any_stub.url))
    assert [send(connect(any_stub.url))] == stored(any_stub)


def test_many_at_once(any_stub, server):
    with ThreadPoolExecutor(6) as pool:
        assert list(set(pool.map(send, [server] * 6))) == stored(any_stub)


@pytest.mark.parametrize("chosen_ids", [True, False])
def test_many_processes_at_once_while_the_index_lags(stub, connect, chosen_ids):
    stub.allows_chosen_ids = chosen_ids
    stub.ignored = {"If-None-Exist"} if chosen_ids else set()
    stub.script(f"GET {KIND}", body=searchset())
    with ThreadPoolExecutor(3) as pool:
        assert list(set(pool.map(send, [connect(stub.url) for _ in range(3)]))) == stored(stub)


def test_nothing_is_posted_blind(stub, server):
    stub.allows_chosen_ids = False
    stub.script(f"GET {KIND}", 403)
    with pytest.raises(SetupError, match="cannot tell whether"):
        send(server)
    assert stored(stub) == []


@pytest.mark.parametrize("status", [200, 201, 409, 500])
def test_a_reply_that_says_nothing_is_checked(stub, server, status):
    stub.script(WRITE, status, b"<html>", times=1)
    with pytest.raises(TransientError, match="did not confirm"):
        send(server)
    stub.script(WRITE, status, b"", served=True)
    assert [send(server)] == stored(stub)


def test_a_location_is_enough(stub, server):
    stub.script(WRITE, 201, b"", headers={"Location": f"{stub.url}/{KIND}/9/_history/1"})
    assert send(server) == f"{KIND}/9"


def test_a_server_that_forbids_writing(stub, server):
    stub.script(WRITE, 403)
    with pytest.raises(SetupError, match="denied access"):
        send(server)


@pytest.mark.parametrize(
    "change",
    [
        {"patient_id": "nobody"},
        {"patient_id": "merged"},
        {"key": " "},
        {"html": b""},
        {"language": " zh  CN "},
        {"signed_at": datetime.now(UTC).replace(tzinfo=None)},
    ],
)
def test_bad_input_stores_nothing(stub, server, change):
    add(stub, patient("merged", link=[{"type": "replaced-by"}]))
    with pytest.raises(InputError):
        send(server, **change)
    assert stub.asked(WRITE) == []
