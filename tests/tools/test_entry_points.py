"""A site's own tool is one typed function, found through an entry point."""

import json
import os
import subprocess
import sys
from importlib import import_module

import pytest

TOOL = '''
from huizhen.schema import Strict
from huizhen.tools.base import Statement, ToolContext, ToolResult

class Arguments(Strict):
    ward: str

class Beds(ToolResult):
    free: int
    def describe(self, language, content):
        return [Statement(text=f"{self.free} beds are free.", source="beds", kind="tool")]

def free_beds(context: ToolContext, arguments: Arguments) -> Beds:
    """Counts a ward's free beds."""
    return Beds(free=len(arguments.ward))
'''


def test_an_installed_tool_is_found_and_a_broken_one_is_named(tmp_path):
    (tmp_path / "beds.py").write_text(TOOL)
    (info := tmp_path / "beds-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: beds\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[huizhen.tools]\nfree_beds = beds:free_beds\nbroken = beds:nothing\n"
    )

    def run(*arguments):
        command = [sys.executable, "-m", "huizhen.cli.main", "tool", *arguments]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    assert json.loads(run("free_beds", "--args", '{"ward": "east"}').stdout) == {"free": 4}
    broken = run("broken")
    assert (broken.returncode, "beds:nothing" in broken.stderr) == (2, True)


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("base", "Doubt File Point Series Statement ToolContext ToolResult"),
        ("labs.judgement", "Flag Judgement Range Subject judge"),
    ],
)
def test_the_names_that_plug_ins_import_stay(module, names):
    interface = import_module(f"huizhen.tools.{module}")
    assert interface.__all__ == names.split()
    assert all(hasattr(interface, name) for name in names.split())
