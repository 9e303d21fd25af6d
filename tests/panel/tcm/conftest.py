import json
from pathlib import Path

import pytest

from huizhen.content.loader import Content
from huizhen.knowledge.curation import CollectionEditor
from huizhen.knowledge.library import Library
from huizhen.settings import Settings

CLASSICS = Path(__file__).parents[4] / "shared/data/tcm-classics"
BOOK = """<篇名>脾胃
某（四二） 纳呆便溏。脾气不足。神倦。
脾虚之证。法当健脾益气。每服三钱。
脉弱便溏者，四君子汤主之。
"""
PAPER = {
    "id": "trial",
    "title": "健脾益气治疗脾气虚的观察",
    "text": "脾气虚患者60例，健脾益气治疗后多数症状减轻。未设对照。",
}


def stocked(folder, **collections):
    library = Library(Settings(data=folder / "data"), Content())
    for name, paths in collections.items():
        for path in paths:
            assert not CollectionEditor(library.mirror.shelves, f"tcm-{name}").add(path).problems
    return str(folder / "data")


@pytest.fixture(scope="session")
def _small_library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    book, papers = folder / "医案.txt", folder / "papers.jsonl"
    book.write_text(BOOK, encoding="utf-8")
    papers.write_text(json.dumps(PAPER), encoding="utf-8")
    return stocked(folder, classics=[book], modern=[papers])


@pytest.fixture
def library(_small_library, monkeypatch):
    monkeypatch.setenv("HUIZHEN_DATA", _small_library)


@pytest.fixture
def real_classics(tmp_path, monkeypatch):
    if not CLASSICS.is_dir():
        pytest.skip("needs ../shared/data/tcm-classics")
    monkeypatch.setenv("HUIZHEN_DATA", stocked(tmp_path, classics=sorted(CLASSICS.iterdir())))
    return CLASSICS
