"""Timers are durable: they fire after every process has died and come back."""

import pytest

from tests.support.http import HttpPatient
from tests.support.processes import Installation


@pytest.mark.slow
def test_silence_and_the_check_in_survive_a_kill(tmp_path, temporal):
    pace = {"silence_after": 3, "check_in_after": 1, "timezone": "Asia/Shanghai"}
    with Installation(tmp_path / "data", temporal=temporal, **pace) as site:
        site.serve()
        token = site.run("token", "--user", "dr", "--role", "clinician").stdout.strip()
        clinician, patient = HttpPatient(site.url, token), site.patient("ann", "first")
        patient.say("I'm 30, it burns when I pee and I have had a fever since yesterday")
        site.kill_all()
        site.serve()

        patient.read_until(lambda: patient.events.of("answer"))
        (flag,) = clinician.http.get("/v1/flags").json()
        assert (flag["user"], flag["session"], flag["urgency"]) == ("ann", "first", "urgent")
        assert patient.http.get("/v1/flags").status_code == 403

        patient.answer_until(lambda: patient.events.of("report"))
        assert "UTC+08:00" in patient.report().text
        assert patient.report("ics").text.count("BEGIN:VEVENT") == 2
        patient.read_until(lambda: patient.question["kind"] == "check_in")
        assert patient.question["turn"] is None
        patient.click("better")
        assert clinician.http.get("/v1/flags").json() == []
