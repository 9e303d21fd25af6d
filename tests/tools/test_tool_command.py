import json

import pytest
import typer
from typer.testing import CliRunner

from huizhen.cli.tool import tool
from huizhen.errors import InputError
from tests.support.records import sample_bundle


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("HUIZHEN_DATA", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    for number, entry in enumerate(sample_bundle()["entry"]):
        (tmp_path / f"{number}.json").write_text(json.dumps(entry["resource"]))
    app = typer.Typer()
    app.command()(tool)
    return lambda *words: CliRunner().invoke(app, words, catch_exceptions=False).stdout


def test_with_no_name_it_lists_tools_and_arguments(run):
    listing = run()
    assert "latest_observation: The latest result" in listing
    assert "  test: " in listing
    assert "medications: " in listing


def test_files_are_read_together(run):
    files = ["--file", "2.json", "--file", "1.json"]
    assert (
        json.loads(run("latest_observation", *files, "--args", '{"test": "糖化"}'))["value"] == 7.9
    )


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        (["nothing"], "the tools are latest_observation, medications"),
        (["medications"], "no record was given"),
        (["medications", "--file", "absent.json"], "cannot open absent.json"),
        (["medications", "--file", "."], "cannot open"),
        (["medications", "--args", "{test}"], "must be a JSON object"),
        (["medications", "--args", "[]"], "must be a JSON object"),
        (["medications", "--args", '{"patient": "2"}'], "no argument 'patient'"),
        (["latest_observation"], "'test' is missing"),
        (["latest_observation", "--args", '{"test": 5}'], "test: .* string"),
        (["latest_observation", "--args", '{"test": " "}'], "test: .* at least 1"),
    ],
)
def test_bad_input_is_one_clear_line(run, words, problem):
    with pytest.raises(InputError, match=f"^.*{problem}.*$"):
        run(*words)
