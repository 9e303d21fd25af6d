"""However `serve` ends, the embedded Temporal ends with it."""

import os
import signal

import pytest

from tests.support.dialogue import eventually
from tests.support.processes import Installation

pytestmark = pytest.mark.slow


def test_ctrl_c_stops_everything_without_a_warning(tmp_path):
    with Installation(tmp_path / "data") as site:
        serve = site.serve(process_group=0)
        site.patient().say("I have a cough")
        said = site.log.read_text()
        os.killpg(serve.pid, signal.SIGINT)  # as a terminal does
        assert serve.wait(60) == 0
        assert site.log.read_text() == said
        assert site.processes() == []


def test_a_killed_serve_leaves_no_process_behind(tmp_path):
    with Installation(tmp_path / "data") as site:
        serve = site.serve()
        assert "temporal" in [process.name() for process in site.processes()]
        serve.kill()
        eventually(lambda: not site.processes())
