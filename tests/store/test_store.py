import sqlite3
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from huizhen.errors import SetupError, TransientError
from huizhen.settings import Settings
from huizhen.state.consultation import Consultation, Control
from huizhen.state.events import Done, Outcome
from huizhen.state.inbox import Message
from huizhen.store import database, tables
from huizhen.store.keys import Keyring
from huizhen.store.knowledge import metadata  # with the tables of the library
from huizhen.store.sessions import Run, SessionName
from huizhen.store.store import Store

NAME = SessionName("ann", "first")
MESSAGE = Message(id="m1", at=datetime(2027, 1, 1, tzinfo=UTC), text="hello")
OUTCOME = Outcome(
    state=Consultation(id="c1", control=Control(turn=1)),
    events=[Done(turn="m1")],
    set_aside=[],
    message_id="m1",
    failure=None,
)


@pytest.fixture
def store(tmp_path):
    return Store(Settings(data=tmp_path))


def test_the_migrations_build_exactly_the_tables(store):
    with store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_saving_a_turn_twice_writes_it_once(store, clinic):
    session = store.sessions.accept(NAME, MESSAGE).session
    assert store.sessions.awaits_handling(session, "m1")
    for _ in range(2):
        store.consultations.save(session, OUTCOME, clinic.voice("en"))
    assert [event.number for event in store.events.after(session, 0)] == [1]
    assert store.consultations.load(session) == OUTCOME.state
    assert not store.sessions.awaits_handling(session, "m1")


def test_a_turn_is_written_whole_or_not_at_all(store, clinic, monkeypatch):
    session = store.sessions.accept(NAME, MESSAGE).session
    monkeypatch.setattr(store.events, "append", None)
    with pytest.raises(TypeError):
        store.consultations.save(session, OUTCOME, clinic.voice("en"))
    assert store.consultations.load(session) is None
    assert store.sessions.awaits_handling(session, "m1")


def test_a_write_in_flight_does_not_bring_an_erased_session_back(store, clinic):
    session = store.sessions.accept(NAME, MESSAGE).session
    store.sessions.erase(session)
    store.consultations.save(session, OUTCOME, clinic.voice("en"))
    store.events.announce(session, Done(), once="late")
    assert store.consultations.load(session, "c1") is None
    assert store.events.after(session, 0) == []


def test_the_runs_of_an_erased_session_are_found_by_index_even_if_noted_late(store):
    gone, kept = (store.sessions.accept(SessionName("ann", n), MESSAGE).session for n in "ab")
    store.sessions.note_run(gone, Run(gone, "early"))
    store.sessions.note_run(kept, Run(kept, "other"))
    store.sessions.erase(gone)
    store.sessions.note_run(gone, Run(gone, "late"))
    assert {run.run_id for run in store.sessions.erased_runs()} == {"early", "late"}
    with store.database.read() as connection:
        plan = f"EXPLAIN QUERY PLAN {select(tables.runs).where(tables.ERASED)}"
        assert "USING INDEX" in connection.exec_driver_sql(plan).one().detail


def test_messages_are_listed_in_the_inboxs_order_whatever_the_clocks_say(store):
    session = store.sessions.accept(NAME, MESSAGE).session
    store.sessions.accept(NAME, Message(id="a", at=MESSAGE.at.replace(year=2026), text="next"))
    assert [one.message.id for one in store.history.messages(session)] == ["m1", "a"]


def test_a_locked_database_is_a_passing_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    store, rival = Store(Settings(data=tmp_path)), sqlite3.connect(tmp_path / "huizhen.db")
    rival.execute("BEGIN IMMEDIATE")
    with pytest.raises(TransientError):
        store.sessions.accept(NAME, MESSAGE)
    rival.close()
    assert not store.sessions.accept(NAME, MESSAGE).handled


class TestKey:
    def test_it_is_made_once_and_private(self, store, tmp_path):
        assert (tmp_path / "key").stat().st_mode & 0o077 == 0
        assert Store(Settings(data=tmp_path)).keyring.ids == store.keyring.ids

    def test_a_missing_key_is_never_replaced(self, store, tmp_path):
        (tmp_path / "key").unlink()
        with pytest.raises(SetupError, match=r"key file .* is missing"):
            Store(Settings(data=tmp_path))
        assert not (tmp_path / "key").exists()

    def test_nor_when_only_temporal_holds_data(self, tmp_path):
        (tmp_path / "temporal.db").touch()
        with pytest.raises(SetupError, match="is missing"):
            Store(Settings(data=tmp_path))

    def test_a_wrong_or_damaged_key_is_named(self, store, tmp_path):
        Keyring.create(tmp_path / "key")
        with pytest.raises(SetupError, match=f"wrong key.*{store.keyring.current_id}"):
            Store(Settings(data=tmp_path))
        (tmp_path / "key").write_text("not a key")
        with pytest.raises(SetupError, match="damaged"):
            Store(Settings(data=tmp_path))

    def test_each_ciphertext_names_its_key_so_an_older_one_still_opens(self):
        old, new = bytes(32), bytes(range(32))
        sealed = Keyring([old]).seal(b"words")
        assert Keyring([new, old]).open(sealed) == b"words"
        with pytest.raises(SetupError, match=Keyring([old]).current_id):
            Keyring([new]).open(sealed)

    @settings(derandomize=True, max_examples=50)
    @given(st.binary(), st.integers(min_value=0))
    def test_any_altered_byte_is_noticed(self, data, position):
        keyring = Keyring([bytes(32)])
        sealed = bytearray(keyring.seal(data))
        assert keyring.open(bytes(sealed)) == data
        sealed[position % len(sealed)] ^= 1
        with pytest.raises(SetupError):
            keyring.open(bytes(sealed))
