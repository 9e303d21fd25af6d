"""This code must go on from whatever any recorded version left. See docs/upgrading.md."""

import asyncio
import json
import subprocess
import tarfile

import pytest

from huizhen.operations.replay import replay_all
from huizhen.settings import Settings
from tests.support.http import HttpPatient
from tests.support.processes import Installation
from tests.upgrades import recordings
from tests.upgrades.pauses import SITES
from tests.upgrades.record import refuse_if_released

every_version = pytest.mark.parametrize("version", recordings.versions())


def unpacked(version, folder):
    with tarfile.open(recordings.RECORDED / version / recordings.HISTORIES) as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return [folder / name for name in files]


def mismatches(files, folder):
    async def replay():
        results = replay_all(Settings(data=folder / "data"), list(map(str, files)), False)
        return [mismatch async for _, mismatch in results]

    found = zip(files, asyncio.run(replay()), strict=True)
    return {f"{file.parent.name}/{file.stem}": mismatch for file, mismatch in found if mismatch}


@every_version
def test_every_recorded_history_replays(version, tmp_path):
    assert mismatches(unpacked(version, tmp_path), tmp_path) == {}


def test_every_kind_of_pause_is_recorded(tmp_path):
    files = [file for version in recordings.versions() for file in unpacked(version, tmp_path)]
    kinds = {pause.__name__ for _, pauses in SITES for pause in pauses}
    assert {file.parent.name for file in files} >= kinds
    assert "continuedExecutionRunId" in (
        (tmp_path / "after_continue_as_new" / "consultation.json").read_text()
    )
    assert (tmp_path / "running_experts" / "expert-neurology.json") in files


def test_a_step_added_with_no_patch_is_caught(tmp_path, monkeypatch):
    assess = ActivityServices.assess

    async def describe_first(self, state):
        await self.describe(state, "status")
        return await assess(self, state)

    monkeypatch.setattr(ActivityServices, "assess", describe_first)
    files = unpacked(recordings.versions()[-1], tmp_path)
    found = mismatches([file for file in files if file.parent.name == "intake_question"], tmp_path)
    assert found["intake_question/consultation"].startswith("first differs at event")


@every_version
@pytest.mark.parametrize("away_after", [1, 3650 * 86400], ids=["long after", "at once"])
def test_a_recorded_data_folder_opens_and_finishes(version, away_after, tmp_path):
    with Installation(tmp_path / "data", away_after=away_after) as site:
        site.run("restore", recordings.RECORDED / version / recordings.BACKUP).check_returncode()
        site.serve()
        token = site.token(recordings.USER)
        assert "headache" in HttpPatient(site.url, token, recordings.FINISHED).report().text
        found = site.run("tool", "search_knowledge", "--args", '{"query": "quiet room"}')
        assert json.loads(found.stdout)["passages"][0]["document"] == recordings.DOCUMENT

        patient = HttpPatient(site.url, token, recordings.PAUSED)
        last = patient.state()["last_event"]
        patient.read_until(lambda: len(patient.events) >= last)
        earlier = {question["text"] for question in patient.events.of("question")}
        events = patient.say(id="after", option=patient.question["options"][0]["id"])
        if events.of("question") and patient.question["kind"] == "change":
            (same,) = (one for one in patient.question["options"] if one["id"].endswith(".same"))
            events += patient.say(id="unchanged", option=same["id"])

        assert (len(events.of("report")), events.of("error")) == (1, [])
        assert not any(expert["rules_only"] for expert in patient.experts().values()), "one crashed"
        assert not earlier & {question["text"] for question in events.of("question")}
        assert "medications" in {event["name"] for event in events.of("tool")}
        assert "Metformin" in patient.report().text, "the upload was not read"


def test_the_recordings_of_a_released_version_are_kept(tmp_path):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["commit", "--allow-empty", "-m", "First"], ["tag", "v1.2.0"]):
        subprocess.run(["git", *author, *command], cwd=tmp_path, check=True, capture_output=True)
    refuse_if_released(tmp_path, "1.3.0")
    with pytest.raises(SystemExit, match="is released"):
        refuse_if_released(tmp_path, "1.2.0")
