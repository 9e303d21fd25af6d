"""Records this version's histories and data folder anew: `python -m tests.upgrades.record`."""

import asyncio
import base64
import json
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tarfile
import tomllib
from contextlib import closing, contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZIP_LZMA, ZipFile

from google.protobuf.json_format import MessageToDict
from temporalio.api.common.v1 import Payload

from huizhen.clinic import Clinic
from huizhen.content.loader import Content
from huizhen.settings import TEMPORAL_FILE, Settings
from huizhen.store.database import DATABASE_FILE, KEY_FILE
from huizhen.temporal.client import ENCODING
from huizhen.temporal.embedded import TUNING, EmbeddedTemporal
from huizhen.temporal.logs import start_logging
from tests.support.desk import under
from tests.support.dialogue import eventually
from tests.support.model_server import ModelServer
from tests.support.processes import ROOT, Installation
from tests.support.records import sample_bundle
from tests.support.stack import Stack
from tests.upgrades import recordings
from tests.upgrades.pauses import HEADACHE, SITES, wait_for_experts

SEALED = {"encoding": base64.b64encode(ENCODING).decode()}
NO_SCANNERS = ("worker.historyScannerEnabled=false", "worker.taskQueueScannerEnabled=false")
"""They are the server's own workflows, whose histories would name the machine."""
SCRUBS = {
    DATABASE_FILE: "UPDATE knowledge_documents SET origin = name; VACUUM",
    TEMPORAL_FILE: """
        DELETE FROM cluster_metadata_info; DELETE FROM cluster_membership;
        DELETE FROM task_queues; DELETE FROM task_queues_v2; VACUUM
    """,
}
"""They take out the machine's name and paths. Temporal makes those rows anew."""


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    target = recordings.RECORDED / version
    refuse_if_released(ROOT, version)
    with TemporaryDirectory() as name:
        scratch = Path(name)
        start_logging(Settings(data=scratch))
        host = re.escape(socket.gethostname())
        traces = [rf"\d@{host}", rf"{host}:[0-9a-f]{{8}}", *map(re.escape, [str(ROOT), name])]
        with patch("socket.gethostname", return_value="recorder"):  # Temporal notes each client's
            histories, data = _histories(scratch / "histories"), _data_folder(scratch / "data")
        _refuse_traces(histories | data, traces)
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir(parents=True)
    _write_tar(target / recordings.HISTORIES, histories)
    with ZipFile(target / recordings.BACKUP, "w", ZIP_LZMA) as archive:
        for file, content in data.items():
            archive.writestr(file, content)
    print(f"Recorded {len(histories)} histories and a data folder in {target.relative_to(ROOT)}")


def refuse_if_released(repository, version):
    command = ["git", "tag", "--list", version, f"v{version}"]
    tags = subprocess.run(command, cwd=repository, capture_output=True, text=True, check=True)
    if tags.stdout:
        sys.exit(f"{version} is released, so its recordings stay. Raise the version first.")


def _histories(folder):
    found = {}
    with _temporal(folder) as address, ModelServer() as model:
        shared = {"model_url": model.url, "model": "scripted", "temporal": address}
        for number, (settings, pauses) in enumerate(SITES):
            with _stack(folder / str(number), **shared, **settings) as stack:
                for pause in pauses:
                    found |= _histories_at(pause, stack, model)
    return found


def _histories_at(pause, stack, model):
    patient = stack.patient()
    pause(stack, patient, model)
    histories = _settled(stack, patient)
    model.reset()
    wait_for_experts(patient)  # or they would take the next pause's scripted replies
    return {
        f"{pause.__name__}/{part}.json": _readable(history, stack.store.keyring)
        for part, history in histories.items()
    }


def _settled(stack, patient):
    """The histories of the consultation, and of each expert's latest start."""
    handle = stack.workflow(patient)

    def is_still():
        now = stack.call(handle.describe()).raw_description
        return not (now.pending_activities or now.HasField("pending_workflow_task"))

    eventually(is_still)
    launches = {f"expert-{id_}": one["launch"] for id_, one in patient.experts().items()}
    return {
        part: stack.call(stack.client.get_workflow_handle(id_).fetch_history())
        for part, id_ in {"consultation": handle.id, **launches}.items()
        if id_
    }


def _readable(history, keyring):
    """Decrypted, since ciphertext does not compress."""

    def opened(node):
        if node.get("metadata") != SEALED:
            return node
        return MessageToDict(Payload.FromString(keyring.open(base64.b64decode(node["data"]))))

    return json.dumps(json.loads(history.to_json(), object_hook=opened)).encode()


def _data_folder(folder):
    with _temporal(folder) as address, _stack(folder, temporal=address) as stack:
        document = folder.parent / recordings.DOCUMENT
        document.write_text("# The quiet room\n\nThe clinic's quiet room is behind the pharmacy.\n")
        Installation(folder).run("kb", "add", document).check_returncode()
        finished = stack.patient(recordings.USER, recordings.FINISHED)
        finished.say(HEADACHE)
        assert finished.finish()["event"] == "report"
        paused = stack.patient(recordings.USER, recordings.PAUSED)
        paused.say("I have a cough", attachments=[paused.upload(sample_bundle())])
        paused.reach_expert_question()
        wait_for_experts(paused)
        _settled(stack, paused)
    files = {KEY_FILE: (folder / KEY_FILE).read_bytes()}
    for name, scrub in SCRUBS.items():
        with closing(sqlite3.connect(folder / name)) as database:
            database.executescript(scrub)
            files[name] = database.serialize()  # the file alone lacks what is in its journal
    return files


@contextmanager
def _temporal(folder):
    folder.mkdir()
    server = EmbeddedTemporal(folder)
    try:
        with patch("huizhen.temporal.embedded.TUNING", (*TUNING, *NO_SCANNERS)):
            asyncio.run(server.start())
        asyncio.run(server.wait_until_ready())
        yield server.address
    finally:
        server.stop()


def _stack(folder, **chosen):
    folder.mkdir(exist_ok=True)
    (folder / KEY_FILE).write_text(recordings.TEST_KEY)
    settings = Settings(data=folder, timezone="UTC", **chosen)
    return Stack(settings, under(_clinic(), settings))


@cache
def _clinic():
    return Clinic(Content())


def _refuse_traces(files, traces):
    for name, content in files.items():
        if name.endswith(".json"):
            content += b"".join(_payloads(content))
        if found := re.search("|".join(traces).encode(), content):
            sys.exit(f"{name} holds {found[0]!r}, which belongs to this machine")


def _payloads(history):
    nodes = []
    json.loads(history, object_hook=nodes.append)
    return [base64.b64decode(node["data"]) for node in nodes if {"metadata", "data"} <= node.keys()]


def _write_tar(path, files):
    """With no owner or date, unlike files added from disk."""
    with tarfile.open(path, "w:xz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))


if __name__ == "__main__":
    main()
