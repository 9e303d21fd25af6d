"""The store on a real PostgreSQL, under a worker and a gateway."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from huizhen.errors import TransientError
from huizhen.state.inbox import Message
from huizhen.store import expiry, tables
from tests.support.dialogue import eventually
from tests.support.postgres import postgres_server
from tests.support.records import sample_bundle

pytestmark = pytest.mark.slow
KEPT = {"installation", "keys", "knowledge_revision"}


@pytest.fixture(scope="module")
def stack(make_stack):
    with postgres_server() as url, make_stack(database_url=url) as stack:
        yield stack


def filled_tables(stack):
    with stack.store.database.read() as connection:
        return {
            name
            for name, table in tables.metadata.tables.items()
            if connection.scalar(select(func.count()).select_from(table))
        }


def test_a_consultation_with_an_upload_is_stored_and_erased(stack):
    assert stack.store.database.engine.name == "postgresql"
    patient = stack.patient()
    patient.say("我咳嗽三天了", attachments=[patient.upload(sample_bundle())])

    assert patient.finish()["event"] == "report"
    assert patient.events.of("error") == []
    assert "Metformin" in patient.report().text
    assert filled_tables(stack) >= {"sessions", "consultations", "events", "uploads", "runs"}

    assert patient.http.delete(patient.path).status_code == 204
    assert patient.http.get(patient.path).status_code == 404
    # The list of runs goes last, once a worker has deleted them in Temporal.
    eventually(lambda: filled_tables(stack) <= KEPT, seconds=60)


def test_every_wait_is_bounded(stack):
    database = stack.store.database
    assert database.engine.url.query["connect_timeout"] == "3"
    with database.write() as holder:
        assert holder.exec_driver_sql("SHOW statement_timeout").scalar() == "30s"
        holder.execute(select(tables.keys).with_for_update())
        with pytest.raises(TransientError), database.write() as rival:
            rival.execute(select(tables.keys).with_for_update())


def test_retention_waits_for_a_message_on_its_way_in(stack):
    database, sessions = stack.store.database, tables.sessions
    with database.write() as connection:
        times = {"last_turn_at": 0, "waiting_since": 0}
        connection.execute(
            sessions.insert().values(id="s", owner="a", name="a", turn=0, last_event=0, **times)
        )

    def someone_waits():
        with database.read() as connection:
            return connection.exec_driver_sql("SELECT 1 FROM pg_locks WHERE NOT granted").first()

    with ThreadPoolExecutor() as pool, database.write() as connection:
        stack.store.sessions._file(connection, "s", Message(id="m1", at=datetime.now(UTC)))
        erasing = pool.submit(
            stack.store.sessions.erase, "s", expiry.idle(datetime.now(UTC) - timedelta(days=1))
        )
        eventually(someone_waits)
    erasing.result()
    assert stack.store.history.has_message("s", "m1")
    stack.store.sessions.erase("s")
