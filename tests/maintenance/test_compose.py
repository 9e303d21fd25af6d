import asyncio
import json
import re
import shutil
import subprocess

import pytest

from huizhen.programs import find_or_install
from huizhen.temporal.embedded import TUNING
from tests.support.processes import ROOT

pytestmark = pytest.mark.slow


def config(folder, settings):
    program = asyncio.run(find_or_install("docker-compose", "docker-compose"))
    shutil.copy(ROOT / "docker-compose.yml", folder)
    (folder / ".env").write_text(settings)
    command = [program, "--profile", "ollama", "config", "--format", "json"]
    return subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)


def test_there_is_no_default_password(tmp_path):
    done = config(tmp_path, "")
    assert done.returncode != 0
    assert "POSTGRES_PASSWORD" in done.stderr


def test_images_are_pinned_and_only_the_gateway_is_published(tmp_path):
    done = config(tmp_path, "POSTGRES_PASSWORD=chosen\nHUIZHEN_RETENTION_DAYS=30")
    assert done.returncode == 0, done.stderr
    stack = json.loads(done.stdout)
    services = stack["services"]

    assert all(re.search(r":\d+\.\d+", s["image"]) for s in services.values() if "build" not in s)
    ports = [(name, port) for name, s in services.items() for port in s.get("ports", [])]
    assert [name for name, port in ports if port.get("host_ip") != "127.0.0.1"] == ["gateway"]
    lasting = {name for name, s in services.items() if s["restart"] == "unless-stopped"}
    assert {name for name in lasting if "healthcheck" not in services[name]} == {"worker"}
    assert services["worker"]["environment"]["HUIZHEN_RETENTION_DAYS"] == "30"
    tuning = stack["configs"]["temporal-tuning"]["content"]
    assert all(setting.partition("=")[0] in tuning for setting in TUNING)
