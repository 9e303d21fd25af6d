from datetime import UTC, datetime, timedelta

from sqlalchemy import select, update

from huizhen.documents.files import remembered
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation
from huizhen.state.inbox import Message
from huizhen.store import expiry, tables
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store
from huizhen.temporal.upkeep import expire
from tests.support.dialogue import eventually
from tests.support.records import sample_bundle


def kept(store, column):
    with store.database.read() as connection:
        return set(connection.scalars(select(column)))


def in_days(days):
    return datetime.now(UTC) + timedelta(days=days)


def test_by_default_only_an_unattached_upload_expires(store, file_turn):
    attached, loose = (store.uploads.add("ann", "a.txt", b"words") for _ in range(2))
    file_turn(store, Consultation(id="c1"), attachments=[attached])
    expire(store, in_days(0.9))
    assert kept(store, tables.uploads.c.id) == {attached, loose}
    expire(store, in_days(3650))
    assert kept(store, tables.uploads.c.id) == {attached}
    assert kept(store, tables.sessions.c.name) == {"first"}


def test_retention_erases_idle_sessions_but_none_that_is_owed_something(tmp_path, file_turn):
    store = Store(Settings(data=tmp_path, retention_days=30))
    for name in ["waiting", "held", *map(str, range(25))]:
        file_turn(store, Consultation(id=name), name, [store.uploads.add("ann", "a", b"words")])
    store.sessions.accept(SessionName("ann", "waiting"), Message(id="x", at=in_days(0), text="hi"))
    with store.database.write() as connection:
        held = update(tables.consultations).where(tables.consultations.c.id == "held")
        connection.execute(held.values(review_due=in_days(1)))

    expire(store, in_days(29))
    assert len(kept(store, tables.sessions.c.name)) == 27
    expire(store, in_days(31))
    assert kept(store, tables.sessions.c.name) == {"waiting", "held"}
    assert len(kept(store, tables.uploads.c.id)) == 2


def test_retention_spares_a_session_whose_message_came_after_it_was_picked(
    tmp_path, file_turn, monkeypatch
):
    store, pick = Store(Settings(data=tmp_path, retention_days=30)), expiry.idle_sessions
    session = file_turn(store, Consultation(id="c1"))

    def pick_then_receive(*arguments):
        picked = pick(*arguments)
        store.sessions.accept(SessionName("ann", "first"), Message(id="x", at=in_days(0)))
        return picked

    monkeypatch.setattr(expiry, "idle_sessions", pick_then_receive)
    expire(store, in_days(31))
    assert store.sessions.awaits_handling(session, "x")


def test_a_worker_drops_its_parsed_copies_after_an_erasure(rules_only):
    patient = rules_only.patient()
    record = patient.upload(sample_bundle())
    report = patient.upload(b"Haemoglobin 90 g/L (130-175)\nGlucose 5.4 mmol/L", "labs.txt")
    patient.send("Please look at these", attachments=[record, report])
    seen = set()
    eventually(lambda: seen.update(remembered()) or {record, report} <= seen)

    assert patient.http.delete(patient.path).status_code == 204
    eventually(lambda: not {record, report} & remembered())
