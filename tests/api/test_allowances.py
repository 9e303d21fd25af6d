from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from limits import RateLimitItemPerMinute
from limits.storage import memory

from api import allowances
from api.allowances import OverLimitError, RateLimit
from tests.api.support import EMERGENCY
from tests.support.dialogue import eventually


@pytest.fixture(scope="module")
def strict(make_stack):
    with make_stack(messages_a_minute=1, upload_megabytes_a_day=1, streams_a_user=2) as stack:
        yield stack


def refusal(response):
    assert (response.status_code, int(response.headers["retry-after"]) > 0) == (429, True)
    return response.json()["detail"]


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1e6)
    clock.time = lambda: clock.now
    for module in (allowances, memory):
        monkeypatch.setattr(module, "time", clock)
    return clock


def test_a_limit_allows_a_burst_and_comes_back_when_it_says(clock):
    rate = RateLimit(RateLimitItemPerMinute(7), "too many")
    for _ in range(2):
        for _ in range(7):
            rate.spend("ann")
        clock.now += 51
        with pytest.raises(OverLimitError, match="in 9 s"):
            rate.spend("ann")
        rate.spend("bob")
        clock.now += 8
        with pytest.raises(OverLimitError, match="in 1 s"):
            rate.spend("ann")
        clock.now += 1


def test_what_is_refused_is_not_counted(clock):
    rate = RateLimit(RateLimitItemPerMinute(7), "too many")
    with pytest.raises(OverLimitError, match="in 60 s"):
        rate.spend("ann", 8)
    rate.spend("ann", 7)


def test_a_resend_and_an_emergency_pass_the_limit_on_messages(strict):
    patient = strict.patient()
    patient.send("hello", id="first")
    assert "1 a minute" in refusal(patient.post("hello again"))
    assert patient.post("hello", id="first").status_code == 202
    assert "warning" in patient.say(EMERGENCY).kinds
    assert strict.patient().post("hello").status_code == 202


def test_a_click_on_a_danger_sign_passes_it_too(strict, monkeypatch):
    patient = strict.patient()
    patient.say("I'm 30 and I have had a headache for two days")
    with monkeypatch.context() as patch:  # the yes to what was understood would spend the one
        patch.setattr("api.messages._pace", AsyncMock())
        patient.answer()
    calm, danger, *_ = patient.question["options"]
    refusal(patient.post(option=calm["id"]))
    assert "warning" in patient.say(option=danger["id"]).kinds


def test_uploads_are_limited_by_volume(strict):
    patient = strict.patient()
    patient.upload(bytes(600_000))
    second = patient.http.post("/v1/uploads", files={"file": ("f", bytes(600_000))})
    assert "1 MB a day" in refusal(second)
    patient.upload(bytes(400_000))


def test_closing_a_stream_makes_room_for_another(strict):
    patient = strict.patient()

    def stream():
        return patient.http.stream("GET", f"{patient.path}/events")

    def opens():
        with stream() as response:
            return response.is_success

    with stream():
        with stream():
            assert "open streams" in refusal(patient.http.get(f"{patient.path}/events"))
        assert eventually(opens)
