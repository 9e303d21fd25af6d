import os

import pytest
from sqlalchemy import LargeBinary, select

from huizhen.cli.maintenance.key import retire, rotate
from huizhen.errors import SetupError
from huizhen.state.consultation import Consultation
from huizhen.store import rotation, tables
from huizhen.store.keys import HEADER_BYTES, Keyring
from huizhen.store.store import Store


def headers_in(store):
    with store.database.read() as connection:
        return {
            value[:HEADER_BYTES]
            for table in tables.metadata.tables.values()
            for column in table.columns
            if isinstance(column.type, LargeBinary)
            for value in connection.scalars(select(column).where(column.is_not(None)))
        }


def test_every_value_is_sealed_anew_however_many_batches_it_takes(store, file_turn, monkeypatch):
    monkeypatch.setattr(rotation, "ROWS_AT_ONCE", 3)
    monkeypatch.setattr(rotation, "BYTES_AT_ONCE", 300)
    for number in range(7):
        upload = store.uploads.add("ann", "a.txt", b"words")
        session = file_turn(store, Consultation(id=f"c{number}"), f"s{number}", [upload])

    rotation.rotate(store.database, keep_tokens=True)
    assert rotation.reseal(store.database) >= 7 * 5
    assert headers_in(store) == {store.keyring.headers[0]}
    assert rotation.reseal(store.database) == 0

    rotation.retire(store.database)
    reopened = Store(store.database.settings)
    assert len(reopened.keyring.ids) == 1
    assert reopened.consultations.load(session).id == "c6"
    assert reopened.uploads.files(session, [upload])[0].read() == b"words"


def test_a_turn_saved_during_the_resealing_is_not_undone(store, file_turn, monkeypatch):
    session = file_turn(store, Consultation(id="c1"))
    rotation.rotate(store.database, keep_tokens=True)
    other, opened = Store(store.database.settings), store.keyring.open

    def open_while_another_writes(sealed):
        file_turn(other, Consultation(id="c1"))
        return opened(sealed)

    monkeypatch.setattr(store.keyring, "open", open_while_another_writes)
    with store.database.read() as connection:
        row = connection.execute(select(tables.consultations.c.id, 0)).one()
    assert rotation._reseal(store.database, tables.consultations.c.state, [row]) == 0
    assert other.consultations.load(session).control.turn == 2


def test_a_running_process_takes_up_the_new_key_and_outlasts_a_damaged_file(store):
    other = Store(store.database.settings)
    before = other.keyring.seal(b"before")
    rotation.rotate(store.database, keep_tokens=True)
    assert other.keyring.open(store.keyring.seal(b"after")) == b"after"
    assert other.keyring.seal(b"")[:HEADER_BYTES] != before[:HEADER_BYTES]

    (store.database.settings.data / "key").write_text("half a ke")
    assert other.keyring.open(before) == b"before"


def test_an_idle_process_follows_its_own_file_and_never_a_strangers(store):
    idle = Store(store.database.settings)
    rotation.rotate(store.database, keep_tokens=False)
    rotation.retire(store.database)
    assert idle.keyring.ids == store.keyring.ids

    stranger = Keyring.create(store.database.settings.data / "key")
    assert idle.keyring.current_id != stranger.current_id


def test_tokens_outlive_rotations_and_retirement_unless_they_are_ended(store):
    secret = store.keyring.token_secret
    for _ in range(2):
        rotation.rotate(store.database, keep_tokens=True)
        rotation.retire(store.database)
    assert store.keyring.token_secret == secret
    rotation.rotate(store.database, keep_tokens=False)
    assert store.keyring.token_secret != secret


def test_the_command_retires_a_key_once_the_rotation_has_settled(store, temporal, monkeypatch):
    folder = store.database.settings.data
    monkeypatch.setenv("HUIZHEN_DATA", str(folder))
    monkeypatch.setenv("HUIZHEN_TEMPORAL", temporal)
    rotate()
    with pytest.raises(SetupError, match="only just been rotated"):
        retire()
    assert len(store.keyring.ids) == 2

    os.utime(folder / "key", (1e9, 1e9))
    retire()
    assert len(store.keyring.ids) == 1
