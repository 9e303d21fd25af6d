import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import SHARED_DATA


@pytest.mark.slow
@pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="needs ../shared/data")
@pytest.mark.parametrize("fixture", ["rules_only", "stack"])
def test_every_triage_case_runs_to_a_report_or_a_warning(request, fixture):
    stack = request.getfixturevalue(fixture)
    files = sorted((SHARED_DATA / "triage").glob("*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text().split("\n") if line]

    def consult(case):
        patient = stack.patient()
        events = patient.say(case["text"])
        if "answer" in events.kinds or patient.finish()["event"] not in ("report", "warning"):
            return case["id"]
        return case["id"] if patient.events.of("error") else None

    with ThreadPoolExecutor(3) as pool:
        assert [id_ for id_ in pool.map(consult, cases) if id_] == []
    assert cases
