import json
import shutil

import pytest
from typer.testing import CliRunner

from huizhen.cli.kb import kb
from huizhen.content.loader import Content
from huizhen.knowledge.library import Library
from huizhen.settings import Settings
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import find_tool


@pytest.fixture(scope="session")
def first_run(tmp_path_factory):
    return tmp_path_factory.mktemp("first-run")


@pytest.fixture(scope="session")
def built_in(first_run):
    return Library(Settings(data=first_run), Content())


class Site:
    """A data folder, with the command and the tool that work on it."""

    def __init__(self, folder):
        self.folder = folder
        self.settings = Settings(data=folder / "data")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def rows(self, name, **texts):
        rows = [{"id": key, "title": key, "text": text} for key, text in texts.items()]
        return self.write(name, "\n".join(map(json.dumps, rows)))

    def kb(self, *arguments):
        env = {"HUIZHEN_DATA": str(self.settings.data)}
        return CliRunner().invoke(kb, list(map(str, arguments)), env=env)

    def search(self, query, **arguments):
        context = ToolContext([], Content(), settings=self.settings)
        return find_tool("search_knowledge").call(context, {"query": query, **arguments})

    def sources(self, query, **arguments):
        return [passage.source for passage in self.search(query, **arguments).passages]


@pytest.fixture
def site(tmp_path, first_run, built_in):
    shutil.copytree(first_run, tmp_path / "data")
    return Site(tmp_path)
