"""Two workers and two gateways that share only PostgreSQL, Temporal and the key file."""

import json
from contextlib import ExitStack

import pytest

from tests.maintenance.receiver import Receiver
from tests.support.dialogue import eventually
from tests.support.http import HttpPatient
from tests.support.postgres import postgres_server
from tests.support.processes import Installation
from tests.support.records import sample_bundle

pytestmark = pytest.mark.slow
LEAFLET = "# Zorbitis\n\nZorbitis is a harmless rash that fades within nine days.\n"


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def machines(tmp_path, temporal, receiver):
    with postgres_server() as url, ExitStack() as running:
        shared = {"database_url": url, "temporal": temporal, **receiver.settings}
        made = [running.enter_context(Installation(tmp_path / name, **shared)) for name in "abcd"]
        assert made[0].run("token", "--user", "ann").returncode == 0
        for other in made[1:]:
            other.data.mkdir()
            (other.data / "key").symlink_to(made[0].data / "key")
        yield made


@pytest.mark.long
def test_any_of_them_goes_on_where_another_left_off(machines, receiver, tmp_path):
    first, second, *workers = machines
    for machine in workers:
        machine.start(machine.program, "worker")
    for machine in (first, second):
        machine.serve("api")
    eventually(lambda: all("Working on" in machine.log.read_text() for machine in workers), 120)
    (tmp_path / "leaflet.md").write_text(LEAFLET)
    assert first.run("kb", "add", tmp_path / "leaflet.md").returncode == 0

    def consult_on(upload_at, talk_at):
        patient = HttpPatient(upload_at.url, first.token("ann"))
        upload = patient.upload(sample_bundle())
        patient.http.base_url = talk_at.url
        patient.say("I have had a cough for three days", attachments=[upload])
        patient.http.base_url = upload_at.url
        return patient

    paused = [consult_on(first, second), consult_on(second, first)]
    HttpPatient(first.url, first.token("bo")).say("I have crushing chest pain and I can't breathe")
    operator = first.token("ops", "operator")
    scrapes = [HttpPatient(one.url, operator).http for one in (first, second)]
    eventually(lambda: receiver.deliveries)
    eventually(lambda: "alerts_waiting 0" in scrapes[0].get("/metrics").text)
    assert all("huizhen_sessions 3" in http.get("/metrics").text for http in scrapes)
    rotated = second.run("key", "rotate")
    assert rotated.returncode == 0, rotated.stderr

    # Each worker in turn is the only one, so each must see the uploads and the library.
    for dead, alive, patient in zip(workers, reversed(workers), paused, strict=True):
        if not alive.processes():
            alive.start(alive.program, "worker")
        dead.kill_all()
        assert patient.finish()["event"] == "report"
        assert "Metformin" in patient.report().text
        assert patient.events.of("error") == []
        reader = HttpPatient(second.url, first.token("cy"))
        assert "nine days" in json.dumps([reader.say("What is zorbitis rash?"), reader.state()])

    assert [event["type"] for event in receiver.events] == ["consultation.emergency"]
