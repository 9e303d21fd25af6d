"""What a user installs holds all that a consultation needs, away from the checkout."""

import subprocess
import sys
import venv

import pytest

from tests.support.processes import ROOT, Installation
from tests.support.records import sample_bundle

pytestmark = pytest.mark.slow


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--quiet"], check=True)


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    (built,) = folder.glob("huizhen-*.whl")
    return built


def git_url(_):
    """This installs the last commit, not the files as they are now."""
    return f"git+{ROOT.as_uri()}"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """One environment for both ways, since installing the dependencies takes most of the time."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=True)
    return folder / "bin"


@pytest.mark.parametrize(
    ("source", "text"),
    [(wheel, "I have a cough"), pytest.param(git_url, "我咳嗽三天了", marks=pytest.mark.long)],
    ids=["wheel", "git"],
)
def test_an_installed_copy_runs_a_consultation(programs, tmp_path, monkeypatch, source, text):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    there = ["--python", programs / "python"]
    pip(*there, "uninstall", "--yes", "huizhen")
    assert not (programs / "huizhen").exists()
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt"]
    pip(*there, *install, source(tmp_path))

    with Installation(tmp_path / "data", program=programs / "huizhen") as site:
        site.serve()
        patient = site.patient()
        patient.say(text, attachments=[patient.upload(sample_bundle())])

        assert patient.finish()["event"] == "report"
        assert patient.events.of("error") == []
        assert "Metformin" in patient.report().text
