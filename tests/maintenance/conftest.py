import pytest

from huizhen.settings import Settings
from huizhen.state.events import Done, Outcome
from huizhen.state.inbox import Message
from huizhen.store.sessions import SessionName
from huizhen.store.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(Settings(data=tmp_path / "store"))


@pytest.fixture
def file_turn(clinic, desk):
    """Saves a turn as a worker would, and returns the session."""

    def save(store, state, name="first", attachments=()):
        message = Message(id=desk.next_id(), at=desk.now, text="hello", attachments=attachments)
        accepted = store.sessions.accept(SessionName("ann", name), message)
        control = state.control.changed(turn=accepted.message.after_turn + 1)
        outcome = Outcome(
            state=state.changed(control=control),
            events=[Done(turn=message.id)],
            set_aside=[],
            message_id=message.id,
            failure=None,
        )
        store.consultations.save(accepted.session, outcome, clinic.voice("en"))
        return accepted.session

    return save
