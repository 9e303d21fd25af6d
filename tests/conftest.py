import asyncio
import gc
import os

import pytest

from huizhen.clinic import Clinic
from huizhen.content.loader import BUILT_IN, Content
from huizhen.model.saved import forget
from huizhen.settings import Settings
from huizhen.temporal.embedded import EmbeddedTemporal
from huizhen.temporal.loading import loading
from tests.support.desk import Desk, under
from tests.support.dialogue import eventually
from tests.support.model_server import ModelServer
from tests.support.stack import Stack


def pytest_collection_modifyitems(items):
    """Files of slow tests go first, so that no worker is left with one at the end."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow)


@pytest.fixture(scope="session", autouse=True)
def _no_outside_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("HUIZHEN_")]:
            patch.delenv(name)
        patch.setenv("HUIZHEN_DATA", str(tmp_path_factory.mktemp("default")))
        yield


@pytest.fixture(scope="module", autouse=True)
def _no_long_pauses():
    """What earlier files have cached would make each collection outlast a heartbeat."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def clinic():
    with loading():
        return Clinic(Content())


@pytest.fixture
def desk(clinic):
    desk = Desk(clinic)
    yield desk
    assert desk.failures == []


@pytest.fixture(scope="session")
def temporal(tmp_path_factory):
    """The address of a real Temporal server."""
    server = EmbeddedTemporal(tmp_path_factory.mktemp("temporal"))
    try:
        asyncio.run(server.start())
        asyncio.run(server.wait_until_ready())
        yield server.address
    finally:
        server.stop()


@pytest.fixture(scope="session")
def _model_server():
    with ModelServer() as server:
        yield server


@pytest.fixture
def model(_model_server):
    _model_server.reset()
    yield _model_server
    _model_server.reset()


@pytest.fixture(scope="session")
def make_stack(temporal, clinic, tmp_path_factory):
    def make(**settings):
        data = tmp_path_factory.mktemp("data")
        chosen = Settings(data=data, temporal=temporal, **settings)
        return Stack(chosen, under(clinic, chosen))

    return make


@pytest.fixture(scope="session")
def rules_only(make_stack):
    with make_stack() as stack:
        yield stack


@pytest.fixture(scope="session")
def _with_model(make_stack, _model_server):
    _model_server.reset()
    with make_stack(model_url=_model_server.url, model="scripted") as stack:
        eventually(lambda: _model_server.calls_of("check"))  # or it could land in a test's log
        yield stack


@pytest.fixture
def stack(_with_model, model):
    """A stack on the scripted model, with an empty call log."""
    return _with_model


@pytest.fixture(scope="session")
def _connectable(make_stack, _model_server, tmp_path_factory):
    content = tmp_path_factory.mktemp("content")
    providers = (BUILT_IN / "providers.yaml").read_text()
    (content / "providers.yaml").write_text(
        providers.replace("http://127.0.0.1:11434/v1", _model_server.url)
    )
    with make_stack(content=content) as stack:
        yield stack


@pytest.fixture
def connectable(_connectable, model):
    """A stack with no model yet, to which the scripted one is the running Ollama."""
    yield _connectable
    forget(_connectable.settings)
