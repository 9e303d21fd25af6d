import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from bench.triage import rows
from tests.support.desk import Desk
from tests.support.dialogue import REPLIES
from tests.support.processes import SHARED_DATA

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="needs ../shared/data"),
]


def cases_in(folder):
    return rows(*sorted((SHARED_DATA / folder).glob("*.jsonl")))


def runs_to_an_end(patient, case):
    events = patient.say(case["text"])
    only_answered = set(REPLIES).isdisjoint(events.kinds)
    aside = any(not one["formatted"] for one in events.of("answer"))
    ended = not (only_answered or aside) and patient.finish()["event"] in ("report", "warning")
    return ended and not patient.events.of("error")


@pytest.mark.long
def test_every_triage_case_runs_to_a_report_or_a_warning(clinic):
    cases = cases_in("triage")
    assert cases and [one["id"] for one in cases if not runs_to_an_end(Desk(clinic), one)] == []


def test_a_sample_does_so_under_a_lead_through_the_whole_stack(stack):
    cases = cases_in("triage")[::8]
    with ThreadPoolExecutor(3) as pool:
        ended = pool.map(lambda case: runs_to_an_end(stack.patient(), case), cases)
        assert cases and [one["id"] for one, ok in zip(cases, ended, strict=True) if not ok] == []


def test_real_messages_run_to_a_report_an_answer_or_a_warning(clinic):
    for case in random.Random(0).sample(cases_in("real-messages"), 60):
        patient = Desk(clinic)
        if "question" in patient.say(case["text"]).kinds:
            patient.finish()
        kinds = set(patient.events.kinds)
        assert "error" not in kinds and kinds & {"report", "answer", "warning"}, case["id"]
