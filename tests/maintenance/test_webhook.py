import base64
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from huizhen.errors import SetupError
from huizhen.settings import load_settings
from huizhen.state.consultation import Consultation, Control, Shelved, Triage
from huizhen.store import alerts, tables
from huizhen.store.alerts import Alerts, AlertScanner
from huizhen.temporal.webhook import signature
from tests.maintenance.receiver import KEY, Receiver
from tests.support.dialogue import eventually

EMERGENCY = Consultation(id="c1", triage=Triage(level="emergency"))
EARLIER = datetime.now(UTC) - timedelta(hours=1)


def news(store, *scanners):
    for one in scanners:
        one.scan()
    return sorted(alert.occasion[:2] for alert in Alerts(store.database).claim(3600))


def test_the_signature_matches_the_standards_own_example():
    key, body = base64.b64decode("MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"), b'{"test": 2432232314}'
    signed = signature(key, "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, body)
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


@pytest.mark.parametrize("secret", ["", "whsec_c2hvcnQ=", "not base64, though long enough, 密"])
def test_nothing_starts_with_a_weak_secret(monkeypatch, secret):
    monkeypatch.setenv("HUIZHEN_WEBHOOK_URL", "http://127.0.0.1/alerts")
    monkeypatch.setenv("HUIZHEN_WEBHOOK_SECRET", secret)
    with pytest.raises(SetupError, match=r"^HUIZHEN_WEBHOOK_SECRET: set it to whsec_"):
        load_settings()


def test_an_emergency_is_news_once_and_again_after_it_had_ended(store, file_turn):
    watch, alert = AlertScanner(store.database), [("c1", "consultation.emergency")]
    corrected = Consultation(id="c1", triage=Triage(level="routine"))
    for state, wanted in [(EMERGENCY, alert), (EMERGENCY, []), (corrected, []), (EMERGENCY, alert)]:
        file_turn(store, state)
        assert news(store, watch) == wanted


def test_a_consultation_that_was_set_aside_is_watched_too(store, file_turn):
    file_turn(store, Consultation(id="old"))
    with store.database.write() as connection:
        connection.execute(update(tables.consultations).values(review_due=EARLIER))
    shelf = [Shelved(id="old", title="fever", flagged_at=EARLIER)]
    current = Consultation(id="new", control=Control(shelf=shelf))
    watch = AlertScanner(store.database)

    file_turn(store, current)
    assert news(store, watch) == [("old", "consultation.silent"), ("old", "review.overdue")]
    file_turn(store, current)
    assert news(store, watch) == []


def test_one_worker_reads_each_change_once_and_nothing_old(store, file_turn, monkeypatch):
    monkeypatch.setattr(alerts, "LEASE_SECONDS", 3600)
    file_turn(store, Consultation(id="old"), "old")
    with store.database.write() as connection:
        connection.execute(update(tables.consultations).values(updated_at=EARLIER))
    file_turn(store, EMERGENCY)
    opened, open_ = [], store.keyring.open
    monkeypatch.setattr(store.keyring, "open", lambda data: opened.append(data) or open_(data))

    first, second = AlertScanner(store.database), AlertScanner(store.database)
    assert len(news(store, first, second, first, second)) == 1
    assert len(opened) == 1


def test_another_worker_takes_over_and_works_through_a_backlog(store, file_turn, monkeypatch):
    monkeypatch.setattr(alerts, "LEASE_SECONDS", -1)
    monkeypatch.setattr(alerts, "SCANNED_AT_ONCE", 2)
    file_turn(store, EMERGENCY)
    assert len(news(store, AlertScanner(store.database))) == 1
    for name in "abcde":
        file_turn(store, EMERGENCY.changed(id=name), name)
    assert [id_ for id_, _ in news(store, *[AlertScanner(store.database)] * 4)] == list("abcde")


def test_an_alert_goes_again_when_the_worker_that_claimed_it_has_died(store, file_turn):
    file_turn(store, EMERGENCY)
    AlertScanner(store.database).scan()
    outbox = Alerts(store.database)
    (first,), (second,) = outbox.claim(0), outbox.claim(0)
    assert first.id == second.id
    outbox.settle(second, again_in=None)
    assert outbox.claim(0) == []


def test_each_kind_arrives_signed_and_a_refused_one_comes_again(make_stack):
    pace = {"silence_after": 0.5, "review": "all", "review_within": 0.1}
    with Receiver(refusals=1) as receiver, make_stack(**receiver.settings, **pace) as stack:
        collapsed, silent, held = (stack.patient("ann", f"visit{n}") for n in range(3))
        collapsed.say("I have crushing chest pain and I can't breathe")
        eventually(lambda: len(receiver.deliveries) >= 2)
        silent.say("I'm 30, it burns when I pee and I have had a fever since yesterday")
        held.say("I'm 30 and have had a runny nose for two days")
        held.answer_until(lambda: held.events.of("review"))
        wanted = {
            ("consultation.emergency", collapsed.state()["id"]),
            ("consultation.silent", silent.state()["id"]),
            ("review.overdue", held.state()["id"]),
        }

        eventually(
            lambda: wanted <= {(e["type"], e["data"]["consultation"]) for e in receiver.events}
        )

    refused, *others = receiver.deliveries
    again = [one for one in others if one.headers["webhook-id"] == refused.headers["webhook-id"]]
    assert [one.body for one in again] == [refused.body]
    for headers, body in receiver.deliveries:
        id_, timestamp = headers["webhook-id"], int(headers["webhook-timestamp"])
        assert headers["webhook-signature"] == signature(KEY, id_, timestamp, body)
    assert all(event["data"].keys() == {"consultation"} for event in receiver.events)
